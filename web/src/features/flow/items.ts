// The tree as both the graph and the outline show it: columns of items, each of which may open into another column.
// A chain of else-ifs stays in one column, as it does in the source.
import { useMemo } from 'react';
import { create } from 'zustand';
import { canOpen, isWithin, openCut, subjectOf, type Branch, type FlowNode, type Request } from './trace';

export interface Item {
  id: string;
  /** A picture is the gump of its node; an arm is a branch of its node; an end is the break or continue of a branch. */
  role: 'node' | 'arm' | 'end' | 'picture';
  node: FlowNode;
  label: string;
  taken: boolean;
  level: number;
  /** It is in the traced method's own file. */
  isNearby: boolean;
  /** It runs in place of the item before it. */
  isAlternative: boolean;
  /** What leads into its body. */
  wire?: string;
  /** How many items its body has. */
  size: number;
  isOpen: boolean;
  body: Item[];
}

interface Look {
  form: 'graph' | 'outline';
  onlyTaken: boolean;
  showOperands: boolean;
  showSource: boolean;
}

export const useLook = create<Look>(() => ({ form: 'graph', onlyTaken: false, showOperands: false, showSource: false }));

interface Folding {
  /** Whether items are open, where the user has not said; undefined leaves it to each. */
  all?: boolean;
  toggled: Record<string, boolean>;
}

/** By traced method, so that Back finds a trace as it was left. */
const useFoldings = create<Partial<Record<string, Folding>>>(() => ({}));
const untouched: Folding = { toggled: {} };

export function foldAll(request: Request, all: boolean): void {
  useFoldings.setState({ [subjectOf(request)]: { all, toggled: {} } });
}

export function setOpen(request: Request, id: string, isOpen: boolean): void {
  const subject = subjectOf(request);
  const { all, toggled } = useFoldings.getState()[subject] ?? untouched;
  useFoldings.setState({ [subject]: { all, toggled: { ...toggled, [id]: isOpen } } });
}

export const canToggle = (item: Item) => item.size > 0 || (item.role === 'node' && canOpen(item.node));

export function toggle(request: Request, item: Item): void {
  if (item.size === 0) openCut(item.id);
  setOpen(request, item.id, !item.isOpen);
}

/** How many calls deep an item is, and whether it is part of making a gump. */
interface Place {
  level: number;
  calls: number;
  inGump: boolean;
}

/** The most steps that open by themselves, off the path; and the most cases of a switch that do. */
const opensUpTo = { branch: 6, callback: 14, cases: 8 };

const addsSomething = (node: FlowNode) =>
  !node.isInline || node.children.length > 0 || !!node.asset || !!node.throws || (!!node.cut && node.cut !== 'core');

/** How many steps a body has, with those in its branches. */
const weightOf = (nodes: FlowNode[]): number =>
  nodes.reduce((sum, node) => sum + Number(addsSomething(node)) + weightOf(node.branches?.flatMap((branch) => branch.children) ?? []), 0);

const isDeferred = (node: FlowNode) => node.kind === 'callback' && node.detail !== undefined;

/** Whether a step on the path leads to something that the player would notice, or to an exception. */
function isEventful(node: FlowNode): boolean {
  if (isDeferred(node)) return true;
  if (!node.taken) return false;
  if (node.kind === 'send' || node.throws || /^Send\w*Message$/.test(node.callee?.method ?? '')) return true;
  return [node, ...(node.branches ?? [])].some((holder) => holder.children.some(isEventful));
}

function opensByItself(node: FlowNode, { calls, inGump }: Place, isAlone: boolean): boolean {
  if (node.throws) return true;
  if (inGump) return false;
  if (node.kind === 'send') return node.taken;
  if (isDeferred(node)) return node.taken || weightOf(node.children) <= opensUpTo.callback;
  if (!node.taken) return calls === 0 && node.children.some(isDeferred);
  return isEventful(node) || (calls === 0 && (isAlone || node.label.startsWith('base.')));
}

function arrange(root: FlowNode, folding: Folding, { onlyTaken, showOperands }: Look, picked: string): Item {
  const shown = (nodes: FlowNode[]) => nodes.filter((node) => (node.taken || !onlyTaken) && (showOperands || addsSomething(node) || node.id === picked));
  const isWrapper = weightOf(root.children) <= 2;
  const leaf = (role: Item['role'], node: FlowNode, place: Place): Item => ({
    id: node.id, role, node, label: node.label, taken: node.taken, level: place.level,
    isNearby: node !== root && node.file === root.file, isAlternative: false, size: 0, isOpen: false, body: [],
  });
  const fill = (item: Item, size: number, byItself: boolean, bodyId: string, body: () => Item[]): Item => {
    const holdsPicked = picked !== bodyId && isWithin(picked, bodyId);
    const isOpen = size > 0 && (folding.toggled[item.id] ?? folding.all ?? (byItself || holdsPicked));
    return { ...item, size, isOpen, body: isOpen ? body() : [] };
  };

  const withBranch = (item: Item, branch: Branch | undefined, place: Place): Item => {
    if (!branch || (onlyTaken && !branch.taken)) return item;
    const inner = { ...place, level: place.level + 1 };
    const nodes = shown(branch.children);
    const jump = /^(break|continue|goto)/.test(branch.ends ?? '') ? branch.ends : undefined;
    const end = jump ? [{ ...leaf('end', item.node, inner), id: `${branch.id}e`, label: jump, taken: branch.taken }] : [];
    const byItself = branch.taken || (weightOf(nodes) <= opensUpTo.branch && (item.node.branches?.length ?? 0) <= opensUpTo.cases);
    return fill(item, nodes.length + end.length, byItself, branch.id, () => [...column(nodes, inner), ...end]);
  };

  const arm = (node: FlowNode, branch: Branch, label: string, place: Place): Item[] => {
    const item = withBranch({ ...leaf('arm', node, place), id: branch.id, label, taken: branch.taken, isAlternative: true }, branch, place);
    return (onlyTaken && !branch.taken) || (item.size === 0 && label === 'else') ? [] : [item];
  };

  const condition = (node: FlowNode, place: Place): Item[] => {
    const [first, ...rest] = node.branches ?? [];
    const before = column(shown(node.children), place);
    const head = leaf('node', node, place);
    if (node.kind === 'switch') return [...before, head, ...(node.branches ?? []).flatMap((branch) => arm(node, branch, branch.label, place))];
    const items = [...before, withBranch({ ...head, wire: node.kind === 'loop' ? 'each' : node.kind === 'try' ? undefined : 'true' }, first, place)];
    if (node.kind === 'try') return [...items, ...rest.flatMap((branch) => arm(node, branch, branch.label, place))];
    const [otherwise] = rest;
    if (node.kind === 'loop' || !otherwise) return items;
    const [next, ...more] = shown(otherwise.children);
    if (next?.kind !== node.kind || more.length > 0) return [...items, ...arm(node, otherwise, 'else', place)];
    const chained = condition(next, place).map((item) => ({ ...item, isAlternative: true, label: item.id === next.id ? `else ${item.label}` : item.label }));
    return [...items, ...chained];
  };

  const call = (node: FlowNode, place: Place): Item => {
    const isSend = node.kind === 'send';
    const inner = { level: place.level + 1, calls: place.calls + 1, inGump: place.inGump || isSend };
    const nodes = shown(node.children);
    const picture = isSend ? [{ ...leaf('picture', node, inner), id: `${node.id}p`, label: node.gump ?? '' }] : [];
    return fill(leaf('node', node, place), picture.length + nodes.length, opensByItself(node, place, isWrapper), node.id, () => [...picture, ...column(nodes, inner)]);
  };

  const column = (nodes: FlowNode[], place: Place): Item[] => nodes.flatMap((node) => (node.type === 'condition' ? condition(node, place) : call(node, place)));

  const top = { level: 0, calls: 0, inGump: false };
  const body = column(shown(root.children), top);
  return { ...leaf('node', root, top), size: body.length, isOpen: true, body };
}

/** The root's item, with all that is open under it. */
export function useItems(request: Request, root: FlowNode, picked: string): Item {
  const subject = subjectOf(request);
  const folding = useFoldings((foldings) => foldings[subject] ?? untouched);
  const look = useLook();
  return useMemo(() => arrange(root, folding, look, picked), [root, folding, look, picked]);
}

export const flatten = (items: Item[]): Item[] => items.flatMap((item) => [item, ...flatten(item.body)]);
