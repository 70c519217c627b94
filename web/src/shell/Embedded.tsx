// The page inside an editor: one view, without the tabs, whose links to source lead to the editor's own.
import { useEffect, useEffectEvent, useState, type ComponentType, type MouseEvent } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { Empty, Icon, isEmbedded, navigate, useEdits, useLocation } from '@/kit';
import { tellEditor } from '@/kit/embedding';
import { useConnected } from '@/kit/events';
import { findRoute, tabs } from '@/kit/feature';
import { Boundary } from './Boundary';
import { InspectPane, ViewPane } from './Panes';

type Side = 'inspect' | 'browse';

/** From this width on, the side pane is beside the view and not under it. */
const wideWindow = 900;

function showInEditor(event: MouseEvent): void {
  const address = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
  if (!address || !address.startsWith('#/source?')) return;
  event.preventDefault();
  const params = new URLSearchParams(address.slice(address.indexOf('?')));
  tellEditor({ kind: 'show', file: params.get('file') ?? '', line: Number(params.get('line')) || undefined });
}

/** The editor gets no key that is pressed in the frame, so those for saving and for its commands are passed on. */
function useEditorKeys(): void {
  const edits = useEdits();
  const save = useEffectEvent(() => tellEditor({ kind: 'save', files: edits.flatMap(({ files }) => files) }));
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
      if (letter === 's') save();
      else if (event.key === 'F1' || (letter === 'p' && event.shiftKey)) tellEditor({ kind: 'palette' });
      else return;
      event.preventDefault();
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

function useIsWide(): boolean {
  const [isWide, setWide] = useState(window.innerWidth >= wideWindow);
  useEffect(() => {
    const measure = () => setWide(window.innerWidth >= wideWindow);
    window.addEventListener('resize', measure);
    return () => window.removeEventListener('resize', measure);
  }, []);
  return isWide;
}

/** The frame shares its history with the editor's window, so Back keeps its own list and never leaves the page. */
const visited: string[] = [];
useLocation.subscribe((now, before) => {
  if (isEmbedded && now.entryKey !== before.entryKey) visited.push(before.href);
});

function goBack(): void {
  navigate(visited.pop() ?? window.location.hash, { replace: true });
}

export function Embedded() {
  const { path, href } = useLocation();
  const route = findRoute(path);
  const isConnected = useConnected();
  const isWide = useIsWide();
  const [side, setSide] = useState<Side | undefined>('inspect');
  useEditorKeys();
  useEffect(() => tellEditor({ kind: 'remember', address: href }), [href]);

  // A playthrough's journal is in its tab's own pane.
  const Journal = path === '/play' ? tabs().find(({ id }) => id === route?.tab)?.Browse : undefined;
  const panes: [Side, string, ComponentType | undefined][] = [
    ['browse', 'Journal', Journal],
    ['inspect', 'Details', route?.Inspect],
  ];
  const SidePane = side && (panes.find(([id]) => id === side)?.[2] ?? route?.Inspect);

  return (
    <div className="app embedded" onClickCapture={showInEditor}>
      <nav className="row embedded-bar" aria-label="Panel">
        <button type="button" className="button small quiet" disabled={visited.length === 0} onClick={goBack}>
          <Icon name="back" /> Back
        </button>
        <span className="grow clip soft" role="status">
          {!isConnected && 'asw does not answer'}
        </span>
        {panes.map(
          ([id, label, Pane]) =>
            Pane && (
              <button
                key={id}
                type="button"
                className="button small"
                aria-pressed={Pane === SidePane}
                onClick={() => setSide(Pane === SidePane ? undefined : id)}
              >
                {label}
              </button>
            ),
        )}
      </nav>
      <Group className="panes" orientation={isWide ? 'horizontal' : 'vertical'}>
        <Panel id="view" minSize={200}>
          <ViewPane>
            <Boundary resetKey={href}>{route ? <route.View /> : <Empty title="There is no such page" />}</Boundary>
          </ViewPane>
        </Panel>
        {SidePane && (
          <>
            <Separator className="divider" aria-label="Size of the details" />
            <Panel id="side" defaultSize="28%" minSize={100}>
              <InspectPane>
                <Boundary resetKey={href}>
                  <SidePane />
                </Boundary>
              </InspectPane>
            </Panel>
          </>
        )}
      </Group>
    </div>
  );
}
