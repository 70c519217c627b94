// What the views that run a script share: a gump's preview and a method's trace.
import { queryOptions } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { api, unwrap, type Schemas } from './api';
import { setParams, useParam } from './router';

export type Preset = NonNullable<Schemas['PreviewRequest']['preset']>;

const presets: Record<Preset, string> = {
  player: 'Player',
  gamemaster: 'Game master',
  administrator: 'Administrator',
  dead: 'Dead',
};

/** Chooses the stand-in player's preset, which is kept in the address. */
export function PresetMenu() {
  return (
    <select
      name="preset"
      value={useParam('preset') || 'player'}
      onChange={({ target }) => setParams({ preset: target.value === 'player' ? null : target.value })}
    >
      {Object.entries(presets).map(([preset, label]) => (
        <option key={preset} value={preset}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Renders a gump's layout. Every click renders another picture, so they are cached only briefly. */
export const gumpPictureQuery = (body: Schemas['PictureRequest']) =>
  queryOptions({
    queryKey: ['gump picture', body],
    queryFn: ({ signal }) => unwrap(api.POST('/api/gump/picture', { body, signal })),
    gcTime: 5000,
  });

/** Chooses among a gump's pages, if it has several. */
export function PageMenu({
  pages,
  page,
  onChange,
}: {
  pages: readonly number[];
  page: number;
  onChange: (page: number) => void;
}) {
  const offered = [...new Set([1, page, ...pages])].sort((a, b) => a - b);
  if (offered.length < 2) return null;
  return (
    <select aria-label="Page" value={page} onChange={({ target }) => onChange(Number(target.value))}>
      {offered.map((number) => (
        <option key={number} value={number}>
          Page {number}
        </option>
      ))}
    </select>
  );
}

/** A vertical split, with the children on top and the source, if any, below. */
export function AboveSource({
  source,
  sourceSize,
  children,
}: {
  source: ReactNode;
  sourceSize: string;
  children: ReactNode;
}) {
  return (
    <Group orientation="vertical" className="above-source">
      <Panel id="result" minSize={160}>
        {children}
      </Panel>
      {source && (
        <>
          <Separator className="divider" aria-label="Height of the source" />
          <Panel id="source" defaultSize={sourceSize} minSize={80}>
            {source}
          </Panel>
        </>
      )}
    </Group>
  );
}
