import { useEffect, useState, type KeyboardEvent } from 'react';
import { tabs, type Tab } from '@/kit/feature';
import { ViewStateContext, type ViewState } from '@/kit/viewState';
import { navigate, useLocation } from '@/kit';
import { Boundary } from './Boundary';

const lastViews = new Map<string, { href: string; entryKey: string }>();

function open(tab: Tab): void {
  const last = lastViews.get(tab.id);
  navigate(last?.href ?? tab.home, { entryKey: last?.entryKey });
}

/** The tabs and the active tab's list. The route selects the tab; a route without one keeps the previous tab. */
export function BrowsePane({ routeTab, startTab }: { routeTab?: string; startTab: string }) {
  const { href, entryKey } = useLocation();
  const [viewStates] = useState(() => new Map<Tab, ViewState>(tabs().map((tab) => [tab, new Map()])));
  const [kept, setKept] = useState(startTab);
  if (routeTab && routeTab !== kept) setKept(routeTab);
  useEffect(() => {
    if (routeTab) lastViews.set(routeTab, { href, entryKey });
  }, [routeTab, href, entryKey]);

  const all = tabs();
  const active = all.find((tab) => tab.id === (routeTab ?? kept)) ?? all[0];
  const primary = all.filter((tab) => !tab.secondary);
  const secondary = all.filter((tab) => tab.secondary);

  const onKeyDown = (event: KeyboardEvent<HTMLButtonElement>) => {
    const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = event.currentTarget;
    const next = { ArrowLeft, ArrowRight }[event.key];
    if (next instanceof HTMLElement && !event.altKey) next.focus();
  };

  return (
    <nav className="pane browse" aria-label="Browse">
      <div className="tabs">
        {primary.map((tab) => (
          <button
            key={tab.id}
            type="button"
            data-tab={tab.id}
            aria-current={tab === active}
            onClick={() => open(tab)}
            onKeyDown={onKeyDown}
          >
            {tab.label}
          </button>
        ))}
        {secondary.length > 0 && (
          <select
            aria-label="More tabs"
            aria-current={active?.secondary}
            value={active?.secondary ? active.id : ''}
            onChange={(event) => secondary.filter((tab) => tab.id === event.target.value).forEach(open)}
          >
            <option value="" hidden>
              More
            </option>
            {secondary.map((tab) => (
              <option key={tab.id} value={tab.id}>
                {tab.label}
              </option>
            ))}
          </select>
        )}
      </div>
      {active && (
        <Boundary resetKey={active.id}>
          <ViewStateContext value={viewStates.get(active)}>
            <active.Browse key={active.id} />
          </ViewStateContext>
        </Boundary>
      )}
    </nav>
  );
}
