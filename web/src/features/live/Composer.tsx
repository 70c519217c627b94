import { useEffect } from 'react';
import { Empty, lazyComponent, Section, Segmented, ViewHeader } from '@/kit';
import { ActionNotices } from './ActionNotices';
import { sendAction, showOutcome, useActions } from './actions';
import { WithGateway } from './Connection';
import { describePlace, DraftError, fields, setValue, toActionRequest, typeField, useDraft, type Draft } from './draft';
import { useCanAct } from './gateway';
import { TypePicker } from './TypePicker';

const PlacePicker = lazyComponent(() => import('../atlas/PlacePicker'));

const kinds = [
  ['creature', 'Creatures'],
  ['boss', 'Boss'],
  ['oracle', 'Oracle'],
  ['gate', 'Gate'],
  ['decoration', 'Decoration'],
] as const;

/** It is not a form, so that Enter in a field places nothing. */
export function Composer() {
  const canAct = useCanAct();
  return (
    <div className="live-composer">
      <WithGateway scope="world">
        {({ hello }) =>
          hello?.eventsEnabled ? (
            <DraftFields />
          ) : (
            <Empty title="World events are off">
              Set <code>EventsEnabled=True</code> in the shard’s <code>Config/Bridge.cfg</code>, then type{' '}
              <code>[bridge reload</code> in the game.
            </Empty>
          )
        }
      </WithGateway>
      <ActionNotices kind="place" />
      {canAct && <PlaceBar />}
    </div>
  );
}

function DraftFields() {
  const { what, values } = useDraft();
  const typed = typeField(what);
  return (
    <>
      <ViewHeader title="World events" subtitle="A run places things, and takes away exactly those">
        <Segmented
          label="What to place"
          value={what}
          options={kinds}
          onChange={(chosen) => useDraft.setState({ what: chosen })}
        />
      </ViewHeader>
      <div className="scroll pad">
        <div className="live-pickers">
          {typed && <TypePicker key={typed} family={typed} />}
          {what === 'oracle' && <Topics />}
          <MapSection title="Place" field="place" />
          {what === 'gate' && <MapSection title="Destination" field="destination" />}
        </div>
        <div className="live-fields">
          {fields
            .filter((field) => field.kinds.includes(what))
            .map(({ name, label, hint, type, requiredFor }) => (
              <label key={name} className={type === 'text' ? 'live-field wide' : 'live-field'}>
                {label}
                <input
                  name={name}
                  value={values[what]?.[name] ?? ''}
                  placeholder={hint}
                  aria-required={requiredFor === what}
                  onChange={(event) => setValue(what, name, event.target.value)}
                />
              </label>
            ))}
        </div>
      </div>
    </>
  );
}

function placeDraft() {
  try {
    void sendAction(toActionRequest(useDraft.getState()));
  } catch (error) {
    if (!(error instanceof DraftError)) throw error;
    showOutcome('place', { text: error.message, failed: true });
    if (error.input) document.querySelector<HTMLElement>(`.live-composer [name=${error.input}]`)?.focus();
  }
}

function dropRefusal() {
  if (useActions.getState().outcomes.place?.failed) showOutcome('place', undefined);
}

function PlaceBar() {
  useEffect(() => useDraft.subscribe(dropRefusal), []); // it was about the draft as it stood
  const { run, place } = useDraft();
  const { busy, outcomes } = useActions();
  return (
    <div className="row live-submit">
      <label className="row">
        Run
        <input
          name="run"
          value={run}
          aria-required
          placeholder="such as orc-raid"
          onChange={(event) => useDraft.setState({ run: event.target.value })}
        />
      </label>
      <button type="button" className="button primary" disabled={busy} onClick={placeDraft}>
        Place in the world
      </button>
      <span className="soft grow clip">{place && `at ${describePlace(place)}`}</span>
      <span role="status">{!outcomes.place?.failed && outcomes.place?.text}</span>
    </div>
  );
}

function MapSection({ title, field }: { title: string; field: 'place' | 'destination' }) {
  const place = useDraft((draft) => draft[field]);
  return (
    <Section title={title}>
      <div className="live-picker" data-picks={field}>
        <PlacePicker initial={place} onChange={(picked) => useDraft.setState({ [field]: picked })} />
      </div>
    </Section>
  );
}

function Topics() {
  const topics = useDraft((draft) => draft.topics);
  const change = (at: number, edit: Partial<Draft['topics'][number]>) =>
    useDraft.setState({ topics: topics.map((topic, index) => (index === at ? { ...topic, ...edit } : topic)) });
  const add = (
    <button
      type="button"
      className="button small"
      onClick={() => useDraft.setState({ topics: [...topics, { keywords: '', reply: '' }] })}
    >
      Add a topic
    </button>
  );
  return (
    <Section title="Topics" actions={add}>
      <div className="stack">
        {topics.map(({ keywords, reply }, at) => (
          <div key={at} className="card stack">
            <input
              aria-label={`Keywords of topic ${at + 1}`}
              placeholder="Keywords, with commas between"
              value={keywords}
              onChange={(event) => change(at, { keywords: event.target.value })}
            />
            <input
              aria-label={`Reply of topic ${at + 1}`}
              placeholder="What the oracle replies"
              value={reply}
              onChange={(event) => change(at, { reply: event.target.value })}
            />
          </div>
        ))}
      </div>
    </Section>
  );
}
