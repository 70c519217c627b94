import { useQueries } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { ClassRow, count, Empty, filterClasses, Icon, links, navigate, useLocation, VirtualList } from '@/kit';
import { classQuery, useMethod, useMethodName } from './queries';
import { buildTree, methodId, openRows, type Class, type Grouping, type Row, type TreeNode } from './tree';

export type Kind = 'all' | 'isGump' | 'isMobile' | 'isItem';

/** The ids of the open nodes. */
const useOpen = create<ReadonlySet<string>>(() => new Set(['Server', '/Scripts']));

function setOpen(ids: string[], isOpen: boolean): void {
  const open = new Set(useOpen.getState());
  for (const id of ids) open[isOpen ? 'add' : 'delete'](id);
  useOpen.setState(open, true);
}

const canOpen = (node: TreeNode) =>
  node.children.length > 0 || (node.type !== undefined && !['enum', 'delegate'].includes(node.type.kind));

/** The id of the node that the view shows. */
function useSelection(): string {
  const { path, params } = useLocation();
  const { class: owner, method, line } = useMethodName();
  const found = useMethod(path === '/method').data;
  if (path === '/source') return `/${params.get('file')}`;
  return method ? methodId(owner, found ?? { name: method, line }) : owner;
}

export function ScriptTree({
  classes,
  grouping,
  kind,
  filter,
}: {
  classes: Class[];
  grouping: Grouping;
  kind: Kind;
  filter: string;
}) {
  const open = useOpen();
  const selection = useSelection();
  const { class: owner, method } = useMethodName();
  const ofKind = useMemo(() => (kind === 'all' ? classes : classes.filter((type) => type[kind])), [classes, kind]);
  const tree = useMemo(() => buildTree(ofKind, grouping), [ofKind, grouping]);
  const isFiltered = filter.trim() !== '';
  const roots = useMemo(
    () =>
      isFiltered ? filterClasses(ofKind, filter).flatMap(({ name }) => tree.byId.get(name) ?? []) : tree.root.children,
    [isFiltered, ofKind, filter, tree],
  );

  useEffect(() => {
    const above = method ? [owner] : [];
    for (let node = tree.byId.get(owner || selection)?.parent; node; node = node.parent) above.push(node.id);
    setOpen(above, true);
  }, [tree, owner, method, selection]);

  const opened = [...open].filter((id) => tree.byId.get(id)?.type);
  const details = useQueries({ queries: opened.map((name) => classQuery(name)) });
  const methods = new Map(details.map(({ data }) => [data?.name ?? '', data?.constructors.concat(data.methods) ?? []]));
  const rows = openRows(roots, open, methods);
  const selected = rows.some(({ node }) => node.id === selection) ? selection : owner;

  const toggle = ({ node }: Row) => setOpen([node.id], !open.has(node.id));
  const activate = (row: Row) => {
    const { id, type, href = type && links.class(id) } = row.node;
    if (href) navigate(href);
    if (canOpen(row.node) && (!href || id === selection || !open.has(id))) toggle(row);
  };

  return (
    <>
      {rows.length === 0 ? (
        <Empty title="No class matches" />
      ) : (
        <VirtualList
          label="Scripts"
          items={rows}
          rowHeight={26}
          resetKey={`${grouping} ${kind} ${filter}`}
          isSelected={({ node }) => node.id === selected}
          onOpen={activate}
          tree={{
            level: (row) => row.level,
            expanded: ({ node }) => (canOpen(node) ? open.has(node.id) : undefined),
            toggle,
          }}
        >
          {(row) => (
            <TreeRow
              row={row}
              isOpen={open.has(row.node.id)}
              qualified={isFiltered && row.level === 0}
              onToggle={() => toggle(row)}
            />
          )}
        </VirtualList>
      )}
      <p className="pane-foot">
        {isFiltered && `${roots.length.toLocaleString('en-US')} of `}
        {count(ofKind.length, 'type')}
      </p>
    </>
  );
}

/** An icon for a gump, mobile, item, folder or file, and a letter for anything else. */
function Glyph({ node: { kind, type } }: { node: TreeNode }) {
  const meaning = type?.isGump ? 'gump' : type?.isMobile ? 'mobile' : type?.isItem ? 'item' : (type?.kind ?? kind);
  const icon = (['gump', 'mobile', 'item', 'folder', 'file'] as const).find((name) => name === meaning);
  const letter = kind === 'method' ? 'ƒ' : kind === 'namespace' ? '{}' : meaning.charAt(0).toUpperCase();
  return (
    <span className="glyph" data-letter={icon ? '' : letter} data-meaning={meaning} title={meaning} aria-hidden="true">
      {icon && <Icon name={icon === 'gump' ? 'window' : icon} />}
    </span>
  );
}

function TreeRow({
  row: { node, level },
  isOpen,
  qualified,
  onToggle,
}: {
  row: Row;
  isOpen: boolean;
  qualified: boolean;
  onToggle: () => void;
}) {
  return (
    <>
      <span
        className="twisty"
        style={{ marginLeft: level * 12 - 10 }}
        onClick={(event) => {
          if (!canOpen(node)) return;
          event.stopPropagation();
          onToggle();
        }}
      >
        {canOpen(node) && <Icon name={isOpen ? 'down' : 'forward'} />}
      </span>
      <Glyph node={node} />
      {qualified ? (
        <ClassRow name={node.id} />
      ) : (
        <span className="clip" title={node.label + (node.method?.signature ?? '')}>
          {node.label}
          <span className="soft">{node.method?.signature}</span>
        </span>
      )}
      {node.method?.callsGump && <Icon name="window" />}
    </>
  );
}
