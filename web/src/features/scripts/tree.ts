// The script tree as data: built from the flat list of classes, and flattened again into the rows that are open.
import { fileName, links, qualifier, shortName, type Schemas } from '@/kit';

export type Class = Schemas['IndexClass'];
export type Method = Schemas['BrowseMethod'];
export type Grouping = 'namespace' | 'folder';

export interface TreeNode {
  id: string;
  label: string;
  kind: 'namespace' | 'folder' | 'file' | 'class' | 'method';
  href?: string;
  type?: Class;
  method?: Method;
  parent?: TreeNode;
  children: TreeNode[];
}

export interface Tree {
  root: TreeNode;
  byId: Map<string, TreeNode>;
}

export const methodId = (owner: string, method: { name: string; line: number }) =>
  `${owner}(${method.name}:${method.line})`;

/** A constructor goes by its class's name. */
export const methodLabel = (owner: string, name: string) => (name === '.ctor' ? shortName(owner) : name);

export const collator = new Intl.Collator('en', { numeric: true });
const isGroup = (node: TreeNode) => Number(node.kind === 'namespace' || node.kind === 'folder');

/** Groups classes. The id of a class or namespace is its full name, and that of a file or folder is / and its path. */
export function buildTree(classes: readonly Class[], grouping: Grouping): Tree {
  const root: TreeNode = { id: '', label: '', kind: 'namespace', children: [] };
  const byId = new Map([['', root]]);
  const add = (parent: TreeNode, fields: Omit<TreeNode, 'children'>) => {
    const node = { ...fields, parent, children: [] };
    parent.children.push(node);
    byId.set(node.id, node);
    return node;
  };
  const namespace = (id: string): TreeNode =>
    byId.get(id) ?? add(namespace(qualifier(id)), { id, label: shortName(id), kind: 'namespace' });
  const above = (id: string) => folder(id.slice(0, id.lastIndexOf('/')));
  const folder = (id: string): TreeNode => byId.get(id) ?? add(above(id), { id, label: fileName(id), kind: 'folder' });
  const file = (path: string) =>
    byId.get(`/${path}`) ??
    add(above(`/${path}`), { id: `/${path}`, label: fileName(path), kind: 'file', href: links.source(path) });

  for (const type of classes) {
    const outer = qualifier(type.name);
    const parent =
      grouping === 'namespace' ? namespace(outer) : ((type.isNested ? byId.get(outer) : undefined) ?? file(type.file));
    add(parent, { id: type.name, label: shortName(type.name), kind: 'class', type });
  }
  for (const node of byId.values()) {
    node.children.sort((a, b) => isGroup(b) - isGroup(a) || collator.compare(a.label, b.label));
  }
  return { root, byId };
}

export interface Row {
  node: TreeNode;
  level: number;
}

/** The visible rows. Methods come from the server when their class is opened. */
export function openRows(roots: TreeNode[], open: ReadonlySet<string>, methods: ReadonlyMap<string, Method[]>): Row[] {
  const rows: Row[] = [];
  const visit = (node: TreeNode, level: number) => {
    rows.push({ node, level });
    if (!open.has(node.id)) return;
    for (const child of node.children) visit(child, level + 1);
    for (const method of (node.type && methods.get(node.id)) ?? []) {
      const href = links.method(node.id, method.name, method.line);
      const label = methodLabel(node.id, method.name);
      rows.push({
        node: { id: methodId(node.id, method), label, kind: 'method', href, method, children: [] },
        level: level + 1,
      });
    }
  };
  for (const node of roots) visit(node, 0);
  return rows;
}
