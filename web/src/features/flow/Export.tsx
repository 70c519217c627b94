import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, CopyButton, Dialog, Icon, Loaded, unwrap } from '@/kit';
import { flatten, useLook, type Item } from './items';
import type { FlowNode } from './trace';

/** A tree without the bodies of its closed calls, and with only what a chart needs of the rest. */
function prune(root: Item, onlyTaken: boolean): FlowNode {
  const open = new Set(flatten([root]).flatMap((item) => (item.isOpen ? [item.id] : [])));
  const kept = <T extends { taken: boolean }>(list: T[]) => list.filter((each) => each.taken || !onlyTaken);
  const copy = (node: FlowNode): FlowNode => {
    const { type, kind, label, taken, cut, detail } = node;
    const children = type === 'condition' || open.has(node.id) ? kept(node.children).map(copy) : [];
    const branches = node.branches && kept(node.branches).map((branch) => ({ ...branch, id: '', children: kept(branch.children).map(copy) }));
    const isInline = node.isInline && node.children.length === 0 && !node.asset;
    return { id: '', file: '', line: 0, type, kind, label, taken, cut, detail, isInline, children, branches };
  };
  return copy(root.node);
}

/** What the view shows, as a Mermaid flowchart. */
export function Export({ root, name, onClose }: { root: Item; name: string; onClose: () => void }) {
  const onlyTaken = useLook((look) => look.onlyTaken);
  const body = useMemo(() => prune(root, onlyTaken), [root, onlyTaken]);
  const query = useQuery({ queryKey: ['flow chart', body], queryFn: ({ signal }) => unwrap(api.POST('/api/flow/mermaid', { body, signal })), gcTime: 0 });
  return (
    <Dialog label="Export as Mermaid" onClose={onClose}>
      <div className="stack pad flow-export">
        <Loaded query={query}>
          {({ mermaid }) => (
            <>
              <div className="row">
                <h2 className="grow">Mermaid, with the calls that are open</h2>
                <CopyButton text={mermaid} />
                <a className="button small" href={`data:text/plain;charset=utf-8,${encodeURIComponent(mermaid)}`} download={`${name}.mmd`}>
                  <Icon name="download" />
                  Save
                </a>
                <button type="button" className="button small quiet" aria-label="Close" onClick={onClose}>
                  <Icon name="close" />
                </button>
              </div>
              <pre tabIndex={0}>{mermaid}</pre>
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
