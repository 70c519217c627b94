import { forget, sendAction, useActions, type ActionRequest } from './actions';
import { useCanQuery, useConnection } from './gateway';

/** The actions of one kind that were refused or got no answer. They stay visible while the shard is disconnected. */
export function ActionNotices({ kind }: { kind: ActionRequest['kind'] }) {
  const { busy, sending, unanswered, outcomes } = useActions();
  const gateway = useConnection().data?.url;
  const canQuery = useCanQuery('world');
  const outcome = outcomes[kind];
  return (
    <>
      {unanswered
        .filter((action) => action.kind === kind && action.key !== sending)
        .map((action) => (
          <div key={action.key} className="notice bad stack" role="alert">
            <p>
              {action.title} may have run: no answer came{action.cause && ` (${action.cause})`}. Sending it again is
              safe, since the shard carries it out only once.
            </p>
            <div className="row">
              <button
                type="button"
                className="button small"
                disabled={busy || !canQuery || action.gateway !== gateway}
                onClick={() => void sendAction(action)}
              >
                Send again
              </button>
              <button type="button" className="button small quiet" disabled={busy} onClick={() => forget(action)}>
                Forget it
              </button>
            </div>
          </div>
        ))}
      {outcome?.failed && (
        <p className="notice bad" role="alert">
          {outcome.text}
        </p>
      )}
    </>
  );
}
