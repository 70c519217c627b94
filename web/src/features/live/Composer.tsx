import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { ApiError, count, deferred, Empty, queryClient, Section, Segmented, ViewHeader } from '@/kit';
import { WithGateway } from './Connection';
import { fields, toRequest, typeField, useDraft, type Draft } from './draft';
import { callGateway, runPath, type Owned } from './gateway';
import { TypePicker } from './TypePicker';

const PlacePicker = deferred(() => import('../atlas/PlacePicker'));

const kinds = [
  ['creature', 'Creatures'],
  ['boss', 'Boss'],
  ['oracle', 'Oracle'],
  ['gate', 'Gate'],
  ['decoration', 'Decoration'],
] as const;

export function Composer() {
  return (
    <WithGateway scope="world">
      {({ hello }) =>
        hello?.eventsEnabled ? (
          <SpawnForm />
        ) : (
          <Empty title="World events are off">
            Set <code>EventsEnabled=True</code> in the shard’s <code>Config/Bridge.cfg</code>, then type <code>[bridge reload</code> in the game.
          </Empty>
        )
      }
    </WithGateway>
  );
}

/** Sends the draft. A request that got no answer is sent again under the same key, so that it cannot spawn twice. */
function useSpawn() {
  const unanswered = useRef<{ request: string; key: string }>(undefined);
  return useMutation({
    mutationFn: (draft: Draft) => {
      const [path, body] = [`${runPath(draft.run.trim())}/objects`, JSON.stringify(toRequest(draft))];
      if (unanswered.current?.request !== path + body) unanswered.current = { request: path + body, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
      return callGateway<Owned>(path, { method: 'POST', body, headers: { 'Content-Type': 'application/json', 'Idempotency-Key': unanswered.current.key } });
    },
    onSettled: (_, error) => {
      if (!(error instanceof ApiError) || (error.status > 0 && error.status < 500)) unanswered.current = undefined;
      return queryClient.invalidateQueries({ queryKey: ['live', '/runs'] });
    },
  });
}

function SpawnForm() {
  const draft = useDraft();
  const spawn = useSpawn();
  const { what } = draft;
  const typed = typeField(what);
  return (
    <form
      className="live-composer"
      onSubmit={(event) => {
        event.preventDefault();
        spawn.mutate(draft);
      }}
    >
      <ViewHeader title="World events" subtitle="A run places things, and takes away exactly those">
        <Segmented label="What to place" value={what} options={kinds} onChange={(chosen) => useDraft.setState({ what: chosen })} />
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
            .map(({ name, label, hint, text, requiredFor }) => (
              <label key={name} className={text ? 'live-field wide' : 'live-field'}>
                {label}
                <input
                  name={name}
                  value={draft.values[name] ?? ''}
                  placeholder={hint}
                  required={requiredFor === what}
                  onChange={(event) => useDraft.setState({ values: { ...draft.values, [name]: event.target.value } })}
                />
              </label>
            ))}
        </div>
      </div>
      {spawn.error && (
        <p className="notice bad" role="alert">
          {spawn.error.message}
        </p>
      )}
      <div className="row live-submit">
        <label className="row">
          Run
          <input name="run" value={draft.run} required maxLength={64} placeholder="such as orc-raid" onChange={(event) => useDraft.setState({ run: event.target.value })} />
        </label>
        <button className="button primary" disabled={spawn.isPending}>
          Place in the world
        </button>
        <span className="soft" role="status">
          {spawn.data && `Placed ${count(spawn.data.objects.length, 'object')}.`}
        </span>
      </div>
    </form>
  );
}

function MapSection({ title, field }: { title: string; field: 'place' | 'destination' }) {
  const place = useDraft((draft) => draft[field]);
  return (
    <Section title={title}>
      <div className="live-picker" data-picks={field}>
        <PlacePicker value={place} onChange={({ facet, x, y }) => useDraft.setState({ [field]: { facet, x, y } })} />
      </div>
    </Section>
  );
}

function Topics() {
  const topics = useDraft((draft) => draft.topics);
  const change = (at: number, edit: Partial<Draft['topics'][number]>) =>
    useDraft.setState({ topics: topics.map((topic, index) => (index === at ? { ...topic, ...edit } : topic)) });
  const add = (
    <button type="button" className="button small" onClick={() => useDraft.setState({ topics: [...topics, { keywords: '', reply: '' }] })}>
      Add a topic
    </button>
  );
  return (
    <Section title="Topics" actions={add}>
      <div className="stack">
        {topics.map(({ keywords, reply }, at) => (
          <div key={at} className="card stack">
            <input aria-label={`Keywords of topic ${at + 1}`} placeholder="Keywords, with commas between" value={keywords} onChange={(event) => change(at, { keywords: event.target.value })} />
            <input aria-label={`Reply of topic ${at + 1}`} placeholder="What the oracle replies" value={reply} onChange={(event) => change(at, { reply: event.target.value })} />
          </div>
        ))}
      </div>
    </Section>
  );
}
