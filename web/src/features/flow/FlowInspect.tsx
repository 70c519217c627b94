import { Fragment, useMemo } from 'react';
import {
  count,
  Exactness,
  href,
  Icon,
  Inputs,
  navigate,
  Notes,
  PresetMenu,
  refusedInput,
  Section,
  setParams,
} from '@/kit';
import { Label } from './Label';
import { PickedStep } from './PickedStep';
import {
  allNodes,
  defaultDepth,
  hasChoices,
  inputsToOffer,
  isForcedKey,
  methodKeyOf,
  namesTarget,
  pick,
  resetInputs,
  setInput,
  useDefaultTrace,
  usePicked,
  useRequest,
  useTrace,
  type Request,
  type Trace,
} from './trace';

export function FlowInspect() {
  return namesTarget(useRequest()) ? <Traced /> : null;
}

function Traced() {
  const { request, query, trace } = useTrace();
  const byDefault = useDefaultTrace(request, hasChoices(request) && query.isError && !trace);
  const known = trace ?? byDefault;
  if (!known) return null;
  return (
    <Fragment key={methodKeyOf(request)}>
      {trace && <Outcome request={request} trace={trace} isOutOfDate={query.isError} />}
      {!request.steps && <Controls request={request} trace={known} error={query.error} />}
    </Fragment>
  );
}

function Outcome({ request, trace, isOutOfDate }: { request: Request; trace: Trace; isOutOfDate: boolean }) {
  const picked = usePicked(trace);
  const nodes = useMemo(() => [...allNodes(trace.root)], [trace]);
  return (
    <>
      {picked ? (
        <PickedStep key={(picked.branch ?? picked.node).id} request={request} trace={trace} {...picked} />
      ) : (
        <Section title="Step">
          <p className="soft">
            Pick a step for its values.{' '}
            {request.steps
              ? 'This is the run of the playthrough itself, so it has no inputs.'
              : 'A condition offers the inputs that decide it, and can be forced.'}
          </p>
        </Section>
      )}
      <Section title="Result" actions={<Exactness exact={trace.exact} isOutOfDate={isOutOfDate} />}>
        <p className="soft">
          The run took {nodes.filter((node) => node.taken).length.toLocaleString('en-US')} of{' '}
          {count(nodes.length, 'step')}
          {trace.messages.length > 0 ? ', and told the player:' : '.'}
        </p>
        <ul className="plain flow-messages">
          {trace.messages.slice(0, maxMessages).map((message, index) => (
            <li key={index}>{message.text}</li>
          ))}
          {trace.messages.length > maxMessages && <li>and {trace.messages.length - maxMessages} more</li>}
        </ul>
        <Notes notes={trace.notes} />
      </Section>
    </>
  );
}

function Controls({ request, trace, error }: { request: Request; trace: Trace; error: Error | null }) {
  const nodes = useMemo(() => [...allNodes(trace.root)], [trace]);
  const given = Object.fromEntries(Object.entries(request.set).filter(([key]) => !isForcedKey(key)));
  const forced = Object.keys(request.set).filter(isForcedKey);
  const blamed = refusedInput(error, given) ?? trace.exception?.nullInput;
  return (
    <>
      {forced.length > 0 && (
        <Section title="Forced" actions={<Reset label="Release all" request={request} keys={forced} />}>
          <ul className="plain flow-forced">
            {forced.map((key) => {
              const node =
                nodes.find((each) => each.inputKey === key && each.taken) ??
                nodes.find((each) => each.inputKey === key);
              return (
                <li key={key}>
                  <button
                    type="button"
                    className="clip mono"
                    title={key}
                    disabled={!node}
                    onClick={() => node && pick(node.id)}
                  >
                    {node ? <Label text={node.label} /> : 'Not in this trace'}
                  </button>
                  <span className="flow-mark forced">{node?.kind === 'callback' ? 'run' : request.set[key]}</span>
                  <button
                    type="button"
                    className="button small quiet"
                    aria-label={`Release ${node?.label ?? key}`}
                    onClick={() => setInput(key, null)}
                  >
                    <Icon name="close" />
                  </button>
                </li>
              );
            })}
          </ul>
        </Section>
      )}
      <Section title="Inputs" actions={<Reset label="Reset" request={request} keys={Object.keys(given)} />}>
        <div className="stack">
          <Choices request={request} trace={trace} />
          <Inputs
            inputs={inputsToOffer(trace)}
            set={given}
            blamed={blamed}
            isRefused={error !== null}
            onChange={setInput}
          />
        </div>
      </Section>
    </>
  );
}

const maxMessages = 12;

function Reset({ label, request, keys }: { label: string; request: Request; keys: string[] }) {
  return (
    <button
      type="button"
      className="button small"
      disabled={keys.length === 0}
      onClick={() => resetInputs(request, keys)}
    >
      {label}
    </button>
  );
}

const depths = [1, 2, 3, 4, 6, defaultDepth, 12, 16, 32];

function Choices({ request, trace }: { request: Request; trace: Trace }) {
  const depth = request.depth ?? defaultDepth;
  return (
    <div className="flow-choices">
      {trace.overloads.length > 1 && (
        <label className="wide">
          Overload
          <select
            name="overload"
            value={trace.root.line}
            onChange={({ target }) =>
              navigate(href('/flow', { class: request.class, method: request.method, line: target.value }))
            }
          >
            {trace.overloads.map(({ line, signature }) => (
              <option key={signature} value={line}>
                {signature}
              </option>
            ))}
          </select>
        </label>
      )}
      <label>
        Who
        <PresetMenu />
      </label>
      <label>
        Depth
        <select name="depth" value={depth} onChange={({ target }) => setParams({ depth: target.value })}>
          {[...new Set([...depths, depth])].map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      </label>
    </div>
  );
}
