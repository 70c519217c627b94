import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { Dialog, gumpPictureQuery, Link, links, Loading, PageMenu, shortName } from '@/kit';
import { fetchTrace, find, useRequest, type FlowNode } from './trace';

/**
 * The layout of a sent gump, and the address of its preview with the same inputs. If the run did not reach the call, a
 * second run forces the conditions on the way.
 */
function useSent(node: FlowNode) {
  const request = { ...useRequest(), reach: node.id };
  const forcedRun = useQuery({
    queryKey: ['flow gump', request],
    queryFn: async ({ signal }) => {
      const { root, exception } = await fetchTrace(request, signal);
      return { sent: find(root, node.id)?.node, exception };
    },
    enabled: !node.taken && !request.steps,
    placeholderData: keepPreviousData,
  });
  const sent = node.taken ? node : forcedRun.data?.sent;
  const gump = sent?.gump ?? node.gump ?? '';
  const address = links.gump(gump, sent?.preview?.set, sent?.preview?.ctor, request.preset);
  if (node.taken) {
    return { gump, address, layout: node.layout, problem: 'The run stopped before the gump was laid out.' };
  }
  if (request.steps) return { gump, address, layout: undefined, problem: 'The step did not send this gump.' };
  const thrown = forcedRun.data?.exception;
  const problem = thrown
    ? `On the way here, the run throws ${shortName(thrown.type)}.`
    : 'Forcing conditions does not bring the run here.';
  return { gump, address, layout: sent?.layout, problem: forcedRun.error?.message ?? (forcedRun.data && problem) };
}

export function GumpLink({ node }: { node: FlowNode }) {
  const { gump, address } = useSent(node);
  return (
    <Link to={address} className="clip" title={`Open ${gump} in the gump view, with these inputs`}>
      {shortName(gump)}
    </Link>
  );
}

/** The gump as this call sends it. */
export function GumpPicture({ node }: { node: FlowNode }) {
  const { gump, layout, problem } = useSent(node);
  const [wanted, setPage] = useState(1);
  const [isLarge, setLarge] = useState(false);
  const pages = layout?.pages ?? [];
  const page = pages.includes(wanted) ? wanted : 1;
  const body = { commands: layout?.commands ?? [], strings: layout?.strings ?? [], page };
  const picture = useQuery({ ...gumpPictureQuery(body), enabled: !!layout?.width, placeholderData: keepPreviousData });
  const image = !!layout?.width && picture.data && (
    <img src={`data:image/png;base64,${picture.data.png}`} alt={shortName(gump)} draggable={false} />
  );
  const placeholder =
    picture.error?.message ?? (layout ? layout.width === 0 && 'With these inputs the gump draws nothing.' : problem);

  return (
    <div className="flow-gump">
      {image ? (
        <button type="button" className="flow-gump-image" title="Show it at full size" onClick={() => setLarge(true)}>
          {image}
        </button>
      ) : (
        <div className="flow-gump-image soft">{placeholder || <Loading label="Drawing…" />}</div>
      )}
      <div className="flow-gump-foot">
        <GumpLink node={node} />
        <span className="detail clip">{layout && !node.taken && 'if the run came here'}</span>
        <PageMenu pages={pages} page={page} onChange={setPage} />
      </div>
      {isLarge &&
        createPortal(
          <Dialog label={shortName(gump)} onClose={() => setLarge(false)}>
            <div className="flow-gump-large" tabIndex={0}>
              {image}
            </div>
          </Dialog>,
          document.body,
        )}
    </div>
  );
}
