// Virtualized lists and grids. Only the visible rows exist, so the focus stays on the list itself and a cursor moves
// within it (aria-activedescendant).
import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { useScrollRestoration, useViewState } from './viewState';

interface ItemsProps<T> {
  label: string;
  items: readonly T[];
  children: (item: T, index: number) => ReactNode;
  /** Called on a click, Enter or Space. */
  onOpen: (item: T, index: number) => void;
  /** The selected item is highlighted and scrolled into view. */
  isSelected?: (item: T) => boolean;
  /** Called when the last rows become visible, to load more. */
  onEnd?: () => void;
  /** The list goes back to its top when this changes: pass the filter. */
  resetKey?: string;
}

interface ListProps<T> extends ItemsProps<T> {
  rowHeight?: number;
  /** Makes the list a tree: Right opens a row, and Left closes it or goes to its parent. */
  tree?: { level: (item: T) => number; expanded: (item: T) => boolean | undefined; toggle: (item: T) => void };
}

/** A list that fills its flex parent. */
export function VirtualList<T>(props: ListProps<T>) {
  return <Virtual {...props} />;
}

/** A grid that fills its flex parent, with as many columns as fit. */
export function VirtualGrid<T>({ cellHeight, ...rest }: ItemsProps<T> & { cellWidth: number; cellHeight: number }) {
  return <Virtual {...rest} rowHeight={cellHeight} />;
}

function Virtual<T>(props: ListProps<T> & { cellWidth?: number }) {
  const { label, items, children, onOpen, isSelected, onEnd, resetKey, tree, rowHeight = 28, cellWidth } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(1);
  const [wanted, setCursor] = useState(0);
  const cursor = Math.max(0, Math.min(wanted, items.length - 1));
  const rowCount = Math.ceil(items.length / columns);
  const rows = useVirtualizer({
    count: rowCount,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: cellWidth ? 2 : 8,
  });

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !cellWidth) return;
    const fit = () => setColumns(Math.max(1, Math.floor(element.clientWidth / cellWidth)));
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [cellWidth]);

  useLayoutEffect(() => rows.measure(), [rows, rowHeight]);

  useLayoutEffect(() => {
    setCursor(0);
    scroller.current?.scrollTo(0, 0);
  }, [resetKey]);

  const name = `${label} ${resetKey ?? ''}`;
  useScrollRestoration(`scroll of ${name}`, scroller);

  // After Back, the list keeps its scroll position unless the selection has changed.
  const viewState = useViewState();
  const selected = isSelected ? items.findIndex(isSelected) : -1;
  const restoredSelection = useRef<unknown>(undefined);
  useEffect(() => {
    restoredSelection.current = viewState.get(`selection of ${name}`);
  }, [viewState, name]);
  useEffect(() => {
    if (selected < 0) return;
    if (selected !== restoredSelection.current) restoredSelection.current = undefined;
    viewState.set(`selection of ${name}`, selected);
  }, [viewState, name, selected]);

  useEffect(() => {
    const element = scroller.current;
    // Do not scroll a focused list: opening a branch above the selection would make it jump.
    if (!element || element === document.activeElement) return;
    setCursor(Math.max(selected, 0));
    const top = Math.floor(Math.max(selected, 0) / columns) * rowHeight;
    const isInView = top >= element.scrollTop && top + rowHeight <= element.scrollTop + element.clientHeight;
    if (selected >= 0 && selected !== restoredSelection.current && !isInView) {
      element.scrollTop = top - element.clientHeight / 3;
    }
  }, [selected, columns, rowHeight, resetKey]);

  const visible = rows.getVirtualItems();
  const atEnd = visible.at(-1)?.index === rowCount - 1;
  useEffect(() => {
    if (atEnd) onEnd?.();
  }, [atEnd, onEnd]);

  const moveTo = (index: number) => {
    const next = Math.max(0, Math.min(index, items.length - 1));
    setCursor(next);
    rows.scrollToIndex(Math.floor(next / columns));
  };

  const sideways = (item: T, step: 1 | -1) => {
    if (!tree) return cellWidth ? moveTo(cursor + step) : undefined;
    const expanded = tree.expanded(item);
    if (expanded === step < 0) return tree.toggle(item);
    if (step > 0) return expanded ? moveTo(cursor + 1) : undefined;
    const parent = items.findLastIndex((other, index) => index < cursor && tree.level(other) < tree.level(item));
    if (parent >= 0) moveTo(parent);
  };

  const onKeyDown = (event: KeyboardEvent<HTMLDivElement>) => {
    const item = items[cursor];
    if (item === undefined || event.altKey || event.target !== event.currentTarget) return;
    const page = columns * Math.max(1, Math.floor(event.currentTarget.clientHeight / rowHeight) - 1);
    const actions: Record<string, () => void> = {
      ArrowDown: () => moveTo(cursor + columns),
      ArrowUp: () => moveTo(cursor - columns),
      ArrowRight: () => sideways(item, 1),
      ArrowLeft: () => sideways(item, -1),
      PageDown: () => moveTo(cursor + page),
      PageUp: () => moveTo(cursor - page),
      Home: () => moveTo(0),
      End: () => moveTo(items.length - 1),
      Enter: () => onOpen(item, cursor),
      ' ': () => onOpen(item, cursor),
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };

  const roleOf = (item: T, index: number): HTMLAttributes<HTMLElement> =>
    tree
      ? { role: 'treeitem', 'aria-level': tree.level(item) + 1, 'aria-expanded': tree.expanded(item) }
      : { role: 'option', 'aria-posinset': index + 1, 'aria-setsize': items.length };

  const cursorExists = visible.some((row) => row.index === Math.floor(cursor / columns));
  return (
    <div
      ref={scroller}
      className={cellWidth ? 'virtual grid' : 'virtual'}
      role={items.length === 0 ? 'group' : tree ? 'tree' : 'listbox'}
      aria-label={label}
      aria-activedescendant={cursorExists ? `${id}-${cursor}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div role="presentation" style={{ height: rows.getTotalSize() }}>
        {visible.flatMap((row) =>
          items.slice(row.index * columns, (row.index + 1) * columns).map((item, column) => {
            const index = row.index * columns + column;
            return (
              <div
                key={index}
                id={`${id}-${index}`}
                className={index === cursor ? 'virtual-item cursor' : 'virtual-item'}
                {...roleOf(item, index)}
                aria-selected={index === selected}
                style={{
                  top: row.start,
                  height: rowHeight,
                  left: `${(100 * column) / columns}%`,
                  width: `${100 / columns}%`,
                }}
                onClick={() => {
                  setCursor(index);
                  onOpen(item, index);
                }}
              >
                {children(item, index)}
              </div>
            );
          }),
        )}
      </div>
    </div>
  );
}
