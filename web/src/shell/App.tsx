import { useEffect, useState } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { findRoute, tabs } from '@/kit/feature';
import { Empty, navigate, useLocation } from '@/kit';
import { Boundary } from './Boundary';
import { BrowsePane } from './BrowsePane';
import { Palette } from './Palette';
import { TopBar } from './TopBar';
import './shell.css';

const startTab = 'gumps';

/** A side pane that keeps its width in pixels, also from one launch to the next. */
function sidePane(id: string, width: number) {
  const key = `asw.width.${id}`;
  return {
    id,
    defaultSize: Number(localStorage.getItem(key)) || width,
    minSize: 200,
    maxSize: '45%',
    groupResizeBehavior: 'preserve-pixel-size' as const,
    onResize: ({ inPixels }: { inPixels: number }) => localStorage.setItem(key, String(Math.round(inPixels))),
  };
}

export function App() {
  const { path, href } = useLocation();
  const [finding, setFinding] = useState(false);
  const [browse] = useState(() => sidePane('browse', 280));
  const [inspect] = useState(() => sidePane('inspect', 320));
  const route = findRoute(path);

  useEffect(() => {
    const home = (tabs().find((tab) => tab.id === startTab) ?? tabs()[0])?.home;
    if (path === '/' && home) navigate(home, { replace: true });
  }, [path]);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setFinding((open) => !open);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <div className="app">
      <TopBar onFind={() => setFinding(true)} />
      <Group className="panes">
        <Panel {...browse}>
          <BrowsePane routeTab={route?.tab} startTab={startTab} />
        </Panel>
        <Separator className="divider" aria-label="Width of the browse pane" />
        <Panel id="view" minSize={320}>
          <main className="pane view">
            <Boundary resetKey={href}>
              {route ? <route.View /> : path !== '/' && <Empty title="There is no such page">Pick a tab on the left.</Empty>}
            </Boundary>
          </main>
        </Panel>
        {route?.Inspect && (
          <>
            <Separator className="divider" aria-label="Width of the inspect pane" />
            <Panel {...inspect}>
              <aside className="pane inspect" aria-label="Inspect" tabIndex={0}>
                <Boundary resetKey={href}>
                  <route.Inspect />
                </Boundary>
              </aside>
            </Panel>
          </>
        )}
      </Group>
      {finding && <Palette onClose={() => setFinding(false)} />}
    </div>
  );
}
