import { flatten, type Item } from './items';
import type { FlowNode } from './trace';

/** The tree for a Mermaid chart: without the bodies of closed calls, and with only the fields that a chart needs. */
export function prune(root: Item, onlyTaken: boolean): FlowNode {
  const open = new Set(flatten([root]).flatMap((item) => (item.isOpen ? [item.id] : [])));
  const kept = <T extends { taken: boolean }>(list: T[]) => list.filter((each) => each.taken || !onlyTaken);
  const copy = (node: FlowNode): FlowNode => {
    const { type, kind, label, taken, cut, detail } = node;
    const children = type === 'condition' || open.has(node.id) ? kept(node.children).map(copy) : [];
    const branches =
      node.branches &&
      kept(node.branches).map((branch) => ({ ...branch, id: '', children: kept(branch.children).map(copy) }));
    const isInline = node.isInline && node.children.length === 0 && !node.asset;
    return { id: '', file: '', line: 0, type, kind, label, taken, cut, detail, isInline, children, branches };
  };
  return copy(root.node);
}
