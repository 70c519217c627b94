import { useEffect } from 'react';
import { AboveSource, Badge, Empty, ErrorState, Icon, Link, links, Loading, OpenInEditor, PageMenu, queryClient, Segmented, setParams, shortName, SourceLink, useParam, ViewHeader } from '@/kit';
import { pickCall, replyOf, resetControls, useControls, useWorkspace, type Zoom } from './controls';
import { GumpSource } from './GumpSource';
import { Notices } from './Notices';
import { usePage, usePicture, usePreview, type Preview } from './preview';
import { Regions } from './Regions';
import { restart, setReplies, type Reply, type Request } from './request';
import { isBeyondScreen, Stage } from './Stage';
import { rememberStep } from './Trail';

export function GumpView() {
  const { request, query, preview } = usePreview();
  const { pick, showSource } = useWorkspace();
  useEffect(() => useWorkspace.setState({ pick: undefined }), [request.class, request.replies.length]);

  // A link may point out one element, by its draw call's index.
  const pointedOut = useParam('call');
  const calls = query.data?.drawCalls;
  useEffect(() => {
    if (pointedOut === '' || !calls) return;
    pickCall(calls, Number(pointedOut), true);
    setParams({ call: null });
  }, [pointedOut, calls]);

  const refresh = () => {
    resetControls();
    void queryClient.invalidateQueries({ predicate: ({ queryKey: [kind] }) => ['gump', 'gump picture', 'source'].includes(String(kind)) });
  };
  const place = pick?.file ? pick : preview;

  return (
    <>
      <ViewHeader title={shortName(request.class)} subtitle={preview && <SourceLink file={preview.file} line={preview.line}>{preview.file}</SourceLink>}>
        {query.isFetching && preview && <span className="spinner late" role="status" aria-label="Running" />}
        <Link className="button" to={links.class(preview?.class ?? request.class)}>
          Class
        </Link>
        {place && <OpenInEditor file={place.file} line={place.line} />}
        <button type="button" className="button" onClick={refresh}>
          <Icon name="refresh" />
          Refresh
        </button>
      </ViewHeader>
      {preview ? (
        <AboveSource source={showSource && <GumpSource preview={preview} />} sourceSize="29%">
          <Canvas key={request.class} request={request} preview={preview} failure={query.error?.message} />
        </AboveSource>
      ) : query.isError ? (
        <Failure request={request} error={query.error} retry={query.refetch} />
      ) : (
        <Loading label="Running the gump…" />
      )}
    </>
  );
}

function Failure({ request, error, retry }: { request: Request; error: Error; retry: () => unknown }) {
  const hasInputs = Object.keys(request.set).length > 0 || request.replies.length > 0 || request.ctor > 0;
  return <ErrorState error={error} retry={hasInputs ? () => restart(request.class, {}) : retry} action={hasInputs ? 'Try with default inputs' : undefined} />;
}

const boxOf = ({ x, y, left, top, width, height }: Preview) => ({ left: x + left, top: y + top, width, height });

function Canvas({ request, preview, failure }: { request: Request; preview: Preview; failure?: string }) {
  const page = usePage(preview);
  const [controls] = useControls(preview);
  const { query, drawn } = usePicture(preview, page, controls);
  const isBlank = preview.drawCalls.length === 0;

  const reply = (pressed: Reply) => {
    rememberStep(request, preview.shown);
    resetControls();
    setReplies([...request.replies, pressed]);
  };

  return (
    <div className="gump-part">
      <Tools preview={preview} page={page} onClose={() => reply(replyOf(0, preview.drawCalls, controls))} />
      <Notices request={request} preview={preview} failure={failure ?? query.error?.message} truncated={drawn?.picture.truncated} />
      {isBlank ? (
        <Blank request={request} preview={preview} />
      ) : (
        drawn && (
          <Stage box={boxOf(drawn.preview)} subject={drawn.preview.shown}>
            <img src={`data:image/png;base64,${drawn.picture.png}`} alt={shortName(drawn.preview.shown)} draggable={false} decoding="sync" />
            <Regions preview={drawn.preview} regions={drawn.picture.regions} onReply={reply} />
          </Stage>
        )
      )}
    </div>
  );
}

function Blank({ request, preview }: { request: Request; preview: Preview }) {
  if (preview.exception) return <Empty title="Nothing was drawn before the exception" />;
  if (request.replies.length === 0 || preview.shown) return <Empty title="This gump draws nothing">Other inputs, or another constructor, may.</Empty>;
  return (
    <Empty title="The gump closed, and no other was sent">
      <button type="button" className="button" autoFocus onClick={() => setReplies(request.replies.slice(0, -1))}>
        <Icon name="back" /> One step back
      </button>
    </Empty>
  );
}

const zooms: [Zoom, string][] = [
  ['fit', 'Fit'],
  [1, '1×'],
  [2, '2×'],
];

function Tools({ preview, page, onClose }: { preview: Preview; page: number; onClose: () => void }) {
  const { zoom, mode, showSource } = useWorkspace();
  const set = useWorkspace.setState;
  return (
    <div className="row gump-tools">
      <Segmented
        label="What a click on a control does"
        value={mode}
        options={[
          ['play', 'Play'],
          ['inspect', 'Inspect'],
        ]}
        onChange={(mode) => set({ mode })}
      />
      <Segmented label="Zoom" value={zoom} options={zooms} onChange={(zoom) => set({ zoom })} />
      <PageMenu pages={preview.pages} page={page} onChange={(page) => setParams({ page })} />
      {isBeyondScreen(boxOf(preview)) && (
        <Badge tone="warn" title="Part of this gump lies outside an 800×600 window. Scroll, or choose Fit, to see it.">
          Past the edge
        </Badge>
      )}
      <span className="grow" />
      {preview.shown && preview.closable && !preview.exception && (
        <button type="button" className="button small quiet" title="Send reply 0, as a right click does in the game" onClick={onClose}>
          <Icon name="close" />
          Close gump
        </button>
      )}
      <button type="button" className="button small" aria-pressed={showSource} onClick={() => set({ showSource: !showSource })}>
        <Icon name="code" />
        Source
      </button>
    </div>
  );
}
