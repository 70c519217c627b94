import { useEffect, useState } from 'react';
import { findRoute, tabs } from '@/kit/feature';
import { Empty, navigate, useLocation } from '@/kit';
import { Boundary } from './Boundary';
import { BrowsePane } from './BrowsePane';
import { Palette } from './Palette';
import { Panes } from './Panes';
import { TopBar } from './TopBar';
import './shell.css';

const startTab = 'gumps';

export function App() {
  const { path, href } = useLocation();
  const [finding, setFinding] = useState(false);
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
      <Panes
        browse={<BrowsePane routeTab={route?.tab} startTab={startTab} />}
        view={
          <main className="pane view">
            <Boundary resetKey={href}>
              {route ? <route.View /> : path !== '/' && <Empty title="There is no such page">Pick a tab on the left.</Empty>}
            </Boundary>
          </main>
        }
        inspect={
          route?.Inspect && (
            <aside className="pane inspect" aria-label="Inspect" tabIndex={0}>
              <Boundary resetKey={href}>
                <route.Inspect />
              </Boundary>
            </aside>
          )
        }
      />
      {finding && <Palette onClose={() => setFinding(false)} />}
    </div>
  );
}
