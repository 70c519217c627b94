import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { Dialog, gumpPictureQuery, Link, links, Loading, PageMenu, shortName } from '@/kit';
import { fetchTrace, find, useRequest, type FlowNode } from './trace';

/** The layout of a send. If the run did not come there, another does, with the conditions on the way forced. */
function useLayout(node: FlowNode) {
  const request = { ...useRequest(), reach: node.id };
  const detour = useQuery({
    queryKey: ['flow gump', request],
    queryFn: async ({ signal }) => {
      const { root, exception } = await fetchTrace(request, signal);
      return { layout: find(root, node.id)?.node.layout, exception };
    },
    enabled: !node.taken,
    placeholderData: keepPreviousData,
  });
  if (node.taken) return { layout: node.layout, problem: 'The run stopped before the gump was laid out.' };
  const thrown = detour.data?.exception;
  const problem = thrown ? `On the way here, the run throws ${shortName(thrown.type)}.` : 'Forcing conditions does not bring the run here.';
  return { layout: detour.data?.layout, problem: detour.error?.message ?? (detour.data && problem) };
}

/** A gump as this very call sends it. */
export function GumpPicture({ node }: { node: FlowNode }) {
  const { layout, problem } = useLayout(node);
  const [wanted, setPage] = useState(1);
  const [isLarge, setLarge] = useState(false);
  const pages = layout?.pages ?? [];
  const page = pages.includes(wanted) ? wanted : 1;
  const body = { commands: layout?.commands ?? [], strings: layout?.strings ?? [], page };
  const picture = useQuery({ ...gumpPictureQuery(body), enabled: !!layout?.width, placeholderData: keepPreviousData });
  const gump = node.gump ?? '';
  const image = !!layout?.width && picture.data && <img src={`data:image/png;base64,${picture.data.png}`} alt={shortName(gump)} draggable={false} />;
  const absence = picture.error?.message ?? (layout ? layout.width === 0 && 'With these inputs the gump draws nothing.' : problem);

  return (
    <div className="flow-gump">
      {image ? (
        <button type="button" className="flow-gump-image" title="Show it at full size" onClick={() => setLarge(true)}>
          {image}
        </button>
      ) : (
        <div className="flow-gump-image soft">{absence || <Loading label="Drawing…" />}</div>
      )}
      <div className="flow-gump-foot">
        <Link to={links.gump(gump)} className="clip" title={`Open ${gump} in the gump view`}>
          {shortName(gump)}
        </Link>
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
