// Which tab is active, and where each one was left.
import { useEffect, useState } from 'react';
import { groupLabels, tabs, type Route, type Tab } from '@/kit/feature';
import { navigate, useLocation } from '@/kit';

/** The list beside a view that belongs to no tab, when no other was open. */
const defaultTab = 'scripts';

const lastViews = new Map<string, { href: string; entryKey: string }>();
const lastOfGroups = new Map<string, Tab>();

export function openTab(tab: Tab): void {
  const last = lastViews.get(tab.id);
  navigate(last?.href ?? tab.home, { entryKey: last?.entryKey });
}

/** The id of the top bar's entry that holds a tab. */
export const entryOf = (tab: Tab) => tab.group ?? tab.id;

/** The top bar's entries. A group opens the list at which it was left. */
export function topEntries(): { id: string; label: string; open: () => void }[] {
  return tabs()
    .filter((tab, index, all) => all.findIndex((other) => entryOf(other) === entryOf(tab)) === index)
    .map((first) => ({
      id: entryOf(first),
      label: first.group ? groupLabels[first.group] : first.label,
      open: () => openTab(lastOfGroups.get(entryOf(first)) ?? first),
    }));
}

/** The route selects the tab. A route without one keeps the previous list, unless it is wide and shows none. */
export function useActiveTab(route?: Route): Tab | undefined {
  const { href, entryKey } = useLocation();
  const [kept, setKept] = useState(defaultTab);
  const hasList = route !== undefined && !route.isWide;
  const toKeep = hasList ? (route.tab ?? kept) : defaultTab;
  if (toKeep !== kept) setKept(toKeep);
  const own = tabs().find(({ id }) => id === route?.tab);
  useEffect(() => {
    if (!own) return;
    lastViews.set(own.id, { href, entryKey });
    lastOfGroups.set(entryOf(own), own);
  }, [own, href, entryKey]);
  return hasList ? tabs().find(({ id }) => id === toKeep) : own;
}
