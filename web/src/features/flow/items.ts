// The tree that both the graph and the outline show: columns of items, each of which may open into another column. A
// chain of else-ifs stays in one column, as it does in the source.
import { useMemo } from 'react';
import { create } from 'zustand';
import { canOpen, isWithin, methodKeyOf, openCut, type Branch, type FlowNode, type Request } from './trace';

export interface Item {
  id: string;
  /** A picture is the gump that the node sends, an arm is a branch, and an end is a branch's break or continue. */
  role: 'node' | 'arm' | 'end' | 'picture';
  node: FlowNode;
  label: string;
  taken: boolean;
  level: number;
  /** It is in the traced method's own file. */
  isInRootFile: boolean;
  /** It runs in place of the item before it. */
  isAlternative: boolean;
  /** The label of the edge into its body. */
  edge?: string;
  /** How many items its body has. */
  size: number;
  isOpen: boolean;
  body: Item[];
}

export interface ViewOptions {
  form: 'graph' | 'outline';
  onlyTaken: boolean;
  showOperands: boolean;
  showSource: boolean;
}

export const useViewOptions = create<ViewOptions>(() => ({
  form: 'graph',
  onlyTaken: false,
  showOperands: false,
  showSource: false,
}));

interface Folding {
  /** Set by "Open all" and "Close all". It applies to the items that are not in `toggled`. */
  all?: boolean;
  toggled: Record<string, boolean>;
}

/** Keyed by traced method, so that Back restores what was open. */
const useFoldings = create<Partial<Record<string, Folding>>>(() => ({}));
const defaultFolding: Folding = { toggled: {} };

export function foldAll(request: Request, all: boolean): void {
  useFoldings.setState({ [methodKeyOf(request)]: { all, toggled: {} } });
}

export function setOpen(request: Request, id: string, isOpen: boolean): void {
  const methodKey = methodKeyOf(request);
  const { all, toggled } = useFoldings.getState()[methodKey] ?? defaultFolding;
  useFoldings.setState({ [methodKey]: { all, toggled: { ...toggled, [id]: isOpen } } });
}

export const canToggle = (item: Item) => item.size > 0 || (item.role === 'node' && canOpen(item.node));

export function toggle(request: Request, item: Item): void {
  if (item.size === 0) openCut(item.id);
  setOpen(request, item.id, !item.isOpen);
}

/** An item's indentation and call depth, and whether it is inside a gump's construction. */
interface Nesting {
  level: number;
  calls: number;
  inGump: boolean;
}

/** The largest untaken branch, untaken callback and switch that start open. */
const opensUpTo = { branch: 6, callback: 14, cases: 8 };

const isSignificant = (node: FlowNode) =>
  !node.isInline || node.children.length > 0 || !!node.asset || !!node.throws || (!!node.cut && node.cut !== 'core');

/** How many steps a body has, with those in its branches. */
function stepCount(nodes: FlowNode[]): number {
  const inBranches = (node: FlowNode) => node.branches?.flatMap((branch) => branch.children) ?? [];
  return nodes.reduce((sum, node) => sum + Number(isSignificant(node)) + stepCount(inBranches(node)), 0);
}

const isDeferred = (node: FlowNode) => node.kind === 'callback' && node.detail !== undefined;

/** Whether a taken step leads to something that the player would notice, or to an exception. */
function hasVisibleEffect(node: FlowNode): boolean {
  if (isDeferred(node)) return true;
  if (!node.taken) return false;
  if (node.kind === 'send' || node.throws || /^Send\w*Message$/.test(node.callee?.method ?? '')) return true;
  return [node, ...(node.branches ?? [])].some((holder) => holder.children.some(hasVisibleEffect));
}

function opensByDefault(node: FlowNode, { calls, inGump }: Nesting, isAlone: boolean): boolean {
  if (node.throws) return true;
  if (inGump) return false;
  if (node.kind === 'send') return node.taken;
  if (isDeferred(node)) return node.taken || stepCount(node.children) <= opensUpTo.callback;
  if (!node.taken) return calls === 0 && node.children.some(isDeferred);
  return hasVisibleEffect(node) || (calls === 0 && (isAlone || node.label.startsWith('base.')));
}

/** Builds the item tree. Only open items get a body. */
export function arrange(root: FlowNode, folding: Folding, options: ViewOptions, picked: string): Item {
  const { onlyTaken, showOperands } = options;
  const shown = (nodes: FlowNode[]) =>
    nodes.filter((node) => (node.taken || !onlyTaken) && (showOperands || isSignificant(node) || node.id === picked));
  const isWrapper = stepCount(root.children) <= 2;
  const leaf = (role: Item['role'], node: FlowNode, nesting: Nesting): Item => ({
    id: node.id,
    role,
    node,
    label: node.label,
    taken: node.taken,
    level: nesting.level,
    isInRootFile: node !== root && node.file === root.file,
    isAlternative: false,
    size: 0,
    isOpen: false,
    body: [],
  });
  const fill = (item: Item, size: number, byDefault: boolean, bodyId: string, body: () => Item[]): Item => {
    const holdsPicked = picked !== bodyId && isWithin(picked, bodyId);
    const isOpen = size > 0 && (folding.toggled[item.id] ?? folding.all ?? (byDefault || holdsPicked));
    return { ...item, size, isOpen, body: isOpen ? body() : [] };
  };

  const withBranch = (item: Item, branch: Branch | undefined, nesting: Nesting): Item => {
    if (!branch || (onlyTaken && !branch.taken)) return item;
    const inner = { ...nesting, level: nesting.level + 1 };
    const nodes = shown(branch.children);
    const jump = /^(break|continue|goto)/.test(branch.ends ?? '') ? branch.ends : undefined;
    const end = jump
      ? [{ ...leaf('end', item.node, inner), id: `${branch.id}e`, label: jump, taken: branch.taken }]
      : [];
    const byDefault =
      branch.taken || (stepCount(nodes) <= opensUpTo.branch && (item.node.branches?.length ?? 0) <= opensUpTo.cases);
    return fill(item, nodes.length + end.length, byDefault, branch.id, () => [...column(nodes, inner), ...end]);
  };

  const arm = (node: FlowNode, branch: Branch, label: string, nesting: Nesting): Item[] => {
    const head = { ...leaf('arm', node, nesting), id: branch.id, label, taken: branch.taken, isAlternative: true };
    const item = withBranch(head, branch, nesting);
    return (onlyTaken && !branch.taken) || (item.size === 0 && label === 'else') ? [] : [item];
  };

  const condition = (node: FlowNode, nesting: Nesting): Item[] => {
    const [first, ...rest] = node.branches ?? [];
    const before = column(shown(node.children), nesting);
    const head = leaf('node', node, nesting);
    const arms = (branches: Branch[]) => branches.flatMap((branch) => arm(node, branch, branch.label, nesting));
    if (node.kind === 'switch') return [...before, head, ...arms(node.branches ?? [])];
    const edge = node.kind === 'loop' ? 'each' : node.kind === 'try' ? undefined : 'true';
    const items = [...before, withBranch({ ...head, edge }, first, nesting)];
    if (node.kind === 'try') return [...items, ...arms(rest)];
    const [otherwise] = rest;
    if (node.kind === 'loop' || !otherwise) return items;
    const [next, ...more] = shown(otherwise.children);
    if (next?.kind !== node.kind || more.length > 0) return [...items, ...arm(node, otherwise, 'else', nesting)];
    const chained = condition(next, nesting).map((item) => ({
      ...item,
      isAlternative: true,
      label: item.id === next.id ? `else ${item.label}` : item.label,
    }));
    return [...items, ...chained];
  };

  const call = (node: FlowNode, nesting: Nesting): Item => {
    const isSend = node.kind === 'send';
    const inner = { level: nesting.level + 1, calls: nesting.calls + 1, inGump: nesting.inGump || isSend };
    const nodes = shown(node.children);
    const picture = isSend ? [{ ...leaf('picture', node, inner), id: `${node.id}p`, label: node.gump ?? '' }] : [];
    const byDefault = opensByDefault(node, nesting, isWrapper);
    const body = () => [...picture, ...column(nodes, inner)];
    return fill(leaf('node', node, nesting), picture.length + nodes.length, byDefault, node.id, body);
  };

  const column = (nodes: FlowNode[], nesting: Nesting): Item[] =>
    nodes.flatMap((node) => (node.type === 'condition' ? condition(node, nesting) : call(node, nesting)));

  const top = { level: 0, calls: 0, inGump: false };
  const body = column(shown(root.children), top);
  return { ...leaf('node', root, top), size: body.length, isOpen: true, body };
}

/** The root's item, with all that is open under it. */
export function useItems(request: Request, root: FlowNode, picked: string): Item {
  const methodKey = methodKeyOf(request);
  const folding = useFoldings((foldings) => foldings[methodKey] ?? defaultFolding);
  const options = useViewOptions();
  return useMemo(() => arrange(root, folding, options, picked), [root, folding, options, picked]);
}

export const flatten = (items: Item[]): Item[] => items.flatMap((item) => [item, ...flatten(item.body)]);
