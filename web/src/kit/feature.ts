// A feature is the default export of src/features/NAME/index.tsx. That file is loaded at start,
// so it should name its components with lazyParts.
import type { ComponentType } from 'react';

export type AssetKind = 'static' | 'land' | 'gump' | 'body' | 'multi' | 'hue' | 'cliloc' | 'font' | 'sound';

/** The tabs of the top bar that hold several lists. */
export const groupLabels = { world: 'World', art: 'Art', server: 'Server' };

/** A tab of the top bar, or one list of a group. */
export interface Tab {
  id: string;
  label: string;
  /** Home 0, Gumps 10, Play 20, Scripts 30, Problems 40, World from 50, Art from 60, Server from 70. */
  order: number;
  /** The first of a group opens with it, so it must start nothing costly. */
  group?: keyof typeof groupLabels;
  /** The address that the tab opens the first time; later it returns to its last view. */
  home: string;
  Browse?: ComponentType;
}

/** A view, with what the inspect pane shows beside it. */
export interface Route {
  path: string;
  /** The tab that it belongs to. Without one, the browse pane stays as it was. */
  tab?: string;
  /** The view also fills the browse pane's space. */
  isWide?: boolean;
  View: ComponentType;
  /** Without one, the view also fills the inspect pane's space. */
  Inspect?: ComponentType;
}

/** One result of Ctrl+K. */
export interface SearchResult {
  label: string;
  detail?: string;
  href: string;
  /** The address of a thumbnail. */
  image?: string;
  /** The search text is unambiguous, such as a path, so this result is listed first. */
  isExact?: boolean;
  /** Offered for any search text, so listed last. */
  isFallback?: boolean;
}

/** Supplies one group of Ctrl+K results. The search text is never empty. */
export interface SearchProvider {
  heading: string;
  order: number;
  find: (text: string, signal: AbortSignal) => Promise<SearchResult[]>;
}

/** The slots where a feature can add a section to another's view, with the props of each. */
export interface Slots {
  config: object;
  class: { name: string; isGump: boolean; isItem: boolean; isMobile: boolean };
  asset: { kind: AssetKind; id: number };
  /** A summary of an item or mobile class. */
  summary: { name: string };
  /** Bars under the panes, on every tab. */
  foot: object;
}

export interface Feature {
  tabs?: Tab[];
  routes?: Route[];
  searchProviders?: SearchProvider[];
  sections?: { [Slot in keyof Slots]?: ComponentType<Slots[Slot]> };
  /** The position of its sections among those of other features. The default is 0. */
  sectionOrder?: number;
}

let registered: Feature[] = [];

export function registerFeatures(all: Feature[]): void {
  registered = all.toSorted((a, b) => (a.sectionOrder ?? 0) - (b.sectionOrder ?? 0));
}

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;

export const features = () => registered;
export const tabs = () => registered.flatMap((feature) => feature.tabs ?? []).sort(byOrder);
export const searchProviders = () => registered.flatMap((feature) => feature.searchProviders ?? []).sort(byOrder);
export const findRoute = (path: string) =>
  registered.flatMap((feature) => feature.routes ?? []).find((route) => route.path === path);
