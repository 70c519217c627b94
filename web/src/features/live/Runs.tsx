import { useState } from 'react';
import { Badge, count, Dialog, Empty, Loaded, Section, shortName, type Schemas } from '@/kit';
import { ActionNotices } from './ActionNotices';
import { sendAction, useActions } from './actions';
import { ConnectionSection } from './Connection';
import { describePlace } from './draft';
import { useCanAct, useGateway, type Owned } from './gateway';
import { Picture } from './Picture';

type OwnedObject = Schemas['ProtocolObject'];

export function Runs() {
  const canAct = useCanAct();
  const outcome = useActions(({ outcomes }) => outcomes.remove);
  return (
    <>
      <ActionNotices kind="remove" />
      {outcome && !outcome.failed && (
        <p className="notice" role="status">
          {outcome.text}
        </p>
      )}
      {canAct ? <RunList /> : <ConnectionSection />}
    </>
  );
}

function RunList() {
  return (
    <Loaded query={useGateway<Owned>('/runs', true)}>
      {({ objects }) =>
        objects.length === 0 ? (
          <Empty title="No runs">What a run places is listed here.</Empty>
        ) : (
          [...new Set(objects.map(({ run }) => run))].map((run) => (
            <Run key={run} run={run} objects={objects.filter((object) => object.run === run)} />
          ))
        )
      }
    </Loaded>
  );
}

function Run({ run, objects }: { run: string; objects: OwnedObject[] }) {
  const busy = useActions((actions) => actions.busy);
  const [asking, setAsking] = useState(false);
  const end = () => {
    setAsking(false);
    void sendAction({ kind: 'remove', run, title: `Ending ${run}` });
  };
  const ask = (
    <button type="button" className="button small" disabled={busy} onClick={() => setAsking(true)}>
      End run
    </button>
  );
  return (
    <Section title={run} actions={ask}>
      <ul className="plain">
        {objects.map((object) => (
          <Row key={object.serial} object={object} busy={busy} />
        ))}
      </ul>
      {asking && (
        <Dialog label={`End ${run}?`} onClose={() => setAsking(false)}>
          <div className="stack pad live-question">
            <h2>End {run}?</h2>
            <p>
              This deletes {count(objects.filter(({ state }) => state === 'present').length, 'object')} from the world,
              and cannot be undone. What players have tamed or taken stays theirs.
            </p>
            <div className="row">
              <button type="button" className="button" onClick={() => setAsking(false)}>
                Keep it
              </button>
              <button type="button" className="button primary" disabled={busy} onClick={end}>
                End the run
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </Section>
  );
}

function Row({ object, busy }: { object: OwnedObject; busy: boolean }) {
  const { run, serial, place, deadline, state } = object;
  const name = object.name ?? shortName(object.type);
  const details = [place && describePlace(place), deadline && `until ${new Date(deadline).toLocaleString()}`]
    .filter(Boolean)
    .join(' · ');
  const remove = () => void sendAction({ kind: 'remove', run, serial, title: `Removing ${name} from ${run}` });
  return (
    <li className="live-owned">
      <Picture appearance={object} size={36} />
      <div className="grow">
        <div className="clip">{name}</div>
        <div className="soft clip live-caption" title={details}>
          {details}
        </div>
      </div>
      {state !== 'present' && <Badge tone={state === 'gone' ? 'bad' : 'warn'}>{state}</Badge>}
      <button
        type="button"
        className="button small quiet"
        aria-label={`Remove ${name}`}
        disabled={busy}
        onClick={remove}
      >
        Remove
      </button>
    </li>
  );
}
