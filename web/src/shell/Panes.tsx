// react-resizable-panels stores a layout for each set of panels, in percent. Each group here always has the same set,
// so a pane's width is the same in every view.
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useScrollRestoration } from '@/kit/viewState';
import { anchorScroll } from './scrollAnchor';

const minSideWidth = 200;
const minViewWidth = 320;

/** A side pane that keeps its width in pixels, also from one launch to the next. */
function SidePane({ id, width, children }: { id: string; width: number; children: ReactNode }) {
  const key = `asw.width.${id}`;
  const [size] = useState(() => Number(localStorage.getItem(key)) || width);
  return (
    <Panel
      id={id}
      defaultSize={size}
      minSize={minSideWidth}
      maxSize="50%"
      groupResizeBehavior="preserve-pixel-size"
      onResize={({ inPixels }) => localStorage.setItem(key, String(Math.round(inPixels)))}
    >
      {children}
    </Panel>
  );
}

export function ViewPane({ children }: { children: ReactNode }) {
  const pane = useRef<HTMLElement>(null);
  useScrollRestoration('scroll of the view', pane);
  return (
    <main ref={pane} className="pane view">
      {children}
    </main>
  );
}

export function InspectPane({ children }: { children: ReactNode }) {
  const pane = useRef<HTMLElement>(null);
  useScrollRestoration('scroll of the inspect pane', pane);
  useEffect(() => (pane.current ? anchorScroll(pane.current) : undefined), []);
  return (
    <aside ref={pane} className="pane inspect" aria-label="Inspect" tabIndex={0}>
      {children}
    </aside>
  );
}

/** The three panes and their dividers. Without an inspect pane, the view fills its space. */
export function Panes({ browse, view, inspect }: { browse: ReactNode; view: ReactNode; inspect?: ReactNode }) {
  return (
    <Group className="panes">
      <SidePane id="browse" width={280}>
        {browse}
      </SidePane>
      <Separator className="divider" aria-label="Width of the browse pane" />
      <Panel id="rest" minSize={minViewWidth + minSideWidth}>
        {inspect ? (
          <Group>
            <Panel id="view" minSize={minViewWidth}>
              {view}
            </Panel>
            <Separator className="divider" aria-label="Width of the inspect pane" />
            <SidePane id="inspect" width={320}>
              {inspect}
            </SidePane>
          </Group>
        ) : (
          view
        )}
      </Panel>
    </Group>
  );
}
