// Every request that changes the world goes through here. One is in flight at a time, and each keeps its
// Idempotency-Key until the shard has answered it, so that sending it again cannot act twice.
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { count, queryClient, type Schemas } from '@/kit';
import { callGateway, connectionKey, GatewayError, runPath, type Owned } from './gateway';

/** A placement has a body. A removal takes one serial away, or else the whole run. */
export interface ActionRequest {
  kind: 'place' | 'remove';
  run: string;
  serial?: number;
  body?: string;
  /** Such as "Placing Orc at Felucca 10, 20". */
  title: string;
}

export interface Action extends ActionRequest {
  key: string;
  /** The address of the gateway that it was meant for. */
  gateway?: string;
  /** Why no answer came. */
  cause?: string;
}

export interface Outcome {
  text: string;
  failed?: boolean;
}

interface Actions {
  /** The key of the action in flight. */
  sending?: string;
  busy: boolean;
  /** Actions that were sent and may have run. They are kept across a reload. */
  unanswered: Action[];
  outcomes: Partial<Record<ActionRequest['kind'], Outcome>>;
}

export const useActions = create<Actions>()(
  persist((): Actions => ({ busy: false, unanswered: [], outcomes: {} }), {
    name: 'asw.live.actions',
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ unanswered }) => ({ unanswered }),
  }),
);

/** The buttons stay disabled for at least this long, since a shard can answer between the clicks of a double click. */
const holdMilliseconds = 600;

export const showOutcome = (kind: ActionRequest['kind'], outcome?: Outcome) =>
  useActions.setState(({ outcomes }) => ({ outcomes: { ...outcomes, [kind]: outcome } }));

const forgetAll = (matches: (action: Action) => boolean) =>
  useActions.setState(({ unanswered }) => ({ unanswered: unanswered.filter((action) => !matches(action)) }));

export const forget = ({ key }: Action) => forgetAll((action) => action.key === key);

const sameRun = (a: Action, b: Action) => a.gateway === b.gateway && a.run === b.run;

/** Sends a request. A repeat of an unanswered one reuses its key. It does nothing while another is in flight. */
export async function sendAction(request: ActionRequest): Promise<void> {
  const { busy, unanswered } = useActions.getState();
  if (busy) return;
  const gateway = queryClient.getQueryData<Schemas['LiveConnection']>(connectionKey)?.url;
  const fresh: Action = { ...request, gateway, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  const earlier = unanswered.find(
    (other) => sameRun(other, fresh) && other.body === fresh.body && other.serial === fresh.serial,
  );
  const action = earlier ?? fresh;
  useActions.setState({ busy: true, sending: action.key, unanswered: earlier ? unanswered : [...unanswered, action] });
  showOutcome(action.kind, undefined);

  const held = new Promise((done) => setTimeout(done, holdMilliseconds));
  await send(action).then(
    (answer) => succeed(action, answer),
    (error: unknown) => fail(action, error, earlier !== undefined),
  );
  useActions.setState({ sending: undefined });
  void queryClient.invalidateQueries({ queryKey: ['live', '/runs'] });
  await held;
  useActions.setState({ busy: false });
}

async function send({ kind, run, serial, body, key }: Action): Promise<Owned> {
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': key };
  if (kind === 'place') return callGateway(`${runPath(run)}/objects`, { method: 'POST', headers, body });
  return callGateway(runPath(run) + (serial === undefined ? '' : `/objects/${serial}`), { method: 'DELETE', headers });
}

/** Such as "3 removed, 1 gone". */
function summarize({ objects }: Owned): string {
  const counts = ['removed', 'released', 'gone'].map(
    (outcome) => [objects.filter((object) => object.outcome === outcome).length, outcome] as const,
  );
  return (
    counts.flatMap(([number, outcome]) => (number > 0 ? `${number} ${outcome}` : [])).join(', ') || 'nothing was left'
  );
}

const endsRun = ({ kind, serial }: Action) => kind === 'remove' && serial === undefined;

function succeed(action: Action, answer: Owned): void {
  forget(action);
  // Drop older keys when a run ends, or gains objects after ending: replaying them would return a stale answer.
  forgetAll((other) => sameRun(other, action) && (endsRun(action) || (action.kind === 'place' && endsRun(other))));
  if (action.kind === 'remove') showOutcome('place', undefined);
  const text =
    action.kind === 'place'
      ? `Placed ${count(answer.objects.length, 'object')}.`
      : `${action.run}: ${summarize(answer)}`;
  showOutcome(action.kind, { text });
}

/**
 * Whether an error proves that the action had no effect. For a repeat, only the shard's own refusal does, since the
 * first attempt may have run.
 */
export function hadNoEffect(error: unknown, isRepeat: boolean): boolean {
  if (!(error instanceof GatewayError)) return false;
  const shardRefused = error.status === 422 || ['failed', 'not_owned', 'events_disabled'].includes(error.code);
  return shardRefused || (!isRepeat && (error.status < 500 || error.code === 'busy'));
}

function fail(action: Action, error: unknown, isRepeat: boolean): void {
  const cause = error instanceof Error ? error.message : String(error);
  if (hadNoEffect(error, isRepeat)) {
    forget(action);
    showOutcome(action.kind, { text: action.kind === 'place' ? cause : `${action.run}: ${cause}`, failed: true });
  } else {
    useActions.setState(({ unanswered }) => ({
      unanswered: unanswered.map((other) => (other.key === action.key ? { ...other, cause } : other)),
    }));
  }
}
