import { useMemo, useState } from 'react';
import {
  AboveSource,
  Code,
  CompileNotice,
  Empty,
  ErrorState,
  href,
  Icon,
  Link,
  links,
  Loaded,
  Loading,
  navigate,
  OpenInEditor,
  Segmented,
  shortName,
  SourceLink,
  SyntaxNotice,
  useParam,
  useSource,
  ViewHeader,
} from '@/kit';
import { Export } from './Export';
import { Graph } from './Graph';
import { foldAll, useItems, useViewOptions } from './items';
import { Outline } from './Outline';
import {
  allNodes,
  hasChoices,
  methodKeyOf,
  namesTarget,
  pick,
  setInput,
  usePicked,
  usePinnedOverload,
  useRequest,
  useTrace,
  type Request,
  type Trace,
} from './trace';

export function FlowView() {
  if (namesTarget(useRequest())) return <Traced />;
  return <Empty title="Nothing to trace">Pick a hook or a method under Scripts, and press Trace.</Empty>;
}

function Traced() {
  const { request, query, trace } = useTrace();
  usePinnedOverload(request, query.data);
  const name = request.steps?.at(-1) ?? `${shortName(request.class)}.${request.method.replace(/^\./, '')}`;
  const canReset = !request.steps && hasChoices(request);
  const startOver = () =>
    navigate(
      href('/flow', { class: request.class, method: request.method, line: request.line, signature: request.signature }),
    );
  const { root } = trace ?? {};
  return (
    <>
      <ViewHeader
        title={name}
        subtitle={
          root && (
            <SourceLink file={root.file} line={root.line}>
              {root.file}
            </SourceLink>
          )
        }
      >
        {query.isFetching && trace && <span className="spinner late" role="status" aria-label="Running" />}
        {(trace?.class || request.class) && (
          <Link className="button" to={links.class(trace?.class ?? request.class)}>
            Class
          </Link>
        )}
        {trace && <Editor trace={trace} />}
      </ViewHeader>
      {trace ? (
        <Flow key={methodKeyOf(request)} name={name} request={request} trace={trace} failure={query.error?.message} />
      ) : query.isError ? (
        <ErrorState
          error={query.error}
          retry={canReset ? startOver : query.refetch}
          action={canReset ? 'Try with default inputs' : undefined}
        />
      ) : (
        <Loading label="Tracing…" />
      )}
    </>
  );
}

function Editor({ trace }: { trace: Trace }) {
  const { file, line } = usePicked(trace)?.node ?? trace.root;
  return <OpenInEditor file={file} line={line} />;
}

const forms = [
  ['graph', 'Graph'],
  ['outline', 'Outline'],
] as const;

const switches = [
  ['onlyTaken', 'Path only', 'Hide what the run did not take'],
  ['showOperands', 'Operands', 'Also show the small calls and reads within expressions'],
  ['showSource', 'Source', 'Show the source of the picked step'],
] as const;

function Flow({ name, request, trace, failure }: { name: string; request: Request; trace: Trace; failure?: string }) {
  const options = useViewOptions();
  const picked = useParam('node');
  const root = useItems(request, trace.root, picked);
  const [isExporting, setExporting] = useState(false);
  const Form = options.form === 'graph' ? Graph : Outline;
  return (
    <>
      <div className="row flow-tools">
        <Segmented
          label="Form"
          value={options.form}
          options={forms}
          onChange={(form) => useViewOptions.setState({ form })}
        />
        <button type="button" className="button small quiet" onClick={() => foldAll(request, true)}>
          Open all
        </button>
        <button type="button" className="button small quiet" onClick={() => foldAll(request, false)}>
          Close all
        </button>
        <span className="grow" />
        {switches.map(([key, label, title]) => (
          <button
            key={key}
            type="button"
            className="button small"
            title={title}
            aria-pressed={options[key]}
            onClick={() => useViewOptions.setState({ [key]: !options[key] })}
          >
            {label}
          </button>
        ))}
        <button type="button" className="button small" onClick={() => setExporting(true)}>
          <Icon name="download" />
          Mermaid
        </button>
      </div>
      <Notices trace={trace} failure={failure} />
      <AboveSource source={options.showSource && <Source trace={trace} />} sourceSize="35%">
        <div className="flow-part">
          {trace.root.children.length === 0 ? (
            <Empty title="This method does nothing">It makes no call and sets nothing.</Empty>
          ) : (
            <Form request={request} root={root} picked={picked} />
          )}
        </div>
      </AboveSource>
      {isExporting && <Export root={root} name={name} onClose={() => setExporting(false)} />}
    </>
  );
}

function Notices({ trace: { syntaxErrors, exception, notes, root }, failure }: { trace: Trace; failure?: string }) {
  const files = syntaxErrors.length > 0 ? [...allNodes(root)].map((node) => node.file) : [];
  const [frame] = exception?.stack ?? [];
  const thrower = exception && [...allNodes(root)].findLast((node) => node.throws);
  const nullInput = exception?.nullInput;
  const { steps } = useRequest();
  return (
    <>
      <SyntaxNotice errors={syntaxErrors} files={files} result="trace" />
      <CompileNotice notes={notes} />
      {failure && (
        <p className="notice bad" role="alert">
          {failure} <span className="soft">— this is the last good trace.</span>
        </p>
      )}
      {exception && (
        <div className="notice bad row" role="alert">
          <span className="grow">
            {steps ? 'The step throws ' : 'With these inputs it throws '}
            <code title={exception.message}>{shortName(exception.type)}</code>
            {frame && (
              <>
                {' at '}
                <SourceLink file={frame.file} line={frame.line} />
              </>
            )}
          </span>
          {nullInput && (
            <button type="button" className="button small" onClick={() => setInput(nullInput, '?')}>
              Use a stand-in for <code>{nullInput}</code>
            </button>
          )}
          {thrower && (
            <button type="button" className="button small" onClick={() => pick(thrower.id)}>
              Show where
            </button>
          )}
        </div>
      )}
    </>
  );
}

/** The source of the picked step. The lines that the run took are marked, and picking a line picks its step. */
function Source({ trace }: { trace: Trace }) {
  const { file, line } = usePicked(trace)?.node ?? trace.root;
  const picked = useParam('node');
  const query = useSource(file);
  const steps = useMemo(() => [...allNodes(trace.root)].filter((node) => node.file === file), [trace, file]);
  const lineClasses = useMemo(
    () => new Map(steps.filter((node) => node.taken).map((node) => [node.line, 'code-draws'])),
    [steps],
  );
  const pickLine = (wanted: number) => {
    const there = steps.filter((node) => node.line === wanted);
    const step = there.find((node) => node.taken && !node.isInline) ?? there.find((node) => !node.isInline) ?? there[0];
    if (step && wanted !== line) pick(step.id);
  };
  return (
    <div className="flow-part">
      <Loaded query={query}>
        {({ text }) => (
          <Code label={file} text={text} line={line} revealKey={picked} lineClasses={lineClasses} onLine={pickLine} />
        )}
      </Loaded>
    </div>
  );
}
