import type { ReactNode } from 'react';
import { Empty, ErrorState, Icon, Segmented, setParams } from '@/kit';
import { kinds, type AssetRecord, type Kind } from './kinds';
import { useHoveredHue, useSelection, type RenderOptions } from './state';

const zooms = [
  [0.5, '½'],
  [1, '1×'],
  [2, '2×'],
  [3, '3×'],
  [4, '4×'],
  [8, '8×'],
] as const;

export function useZoom(kind: Kind): number {
  const { zoom } = useSelection(kind);
  return zooms.find(([offered]) => offered === zoom)?.[0] ?? kinds[kind].zoom;
}

/** The chosen render options, with the hovered hue in place of the chosen one. */
export function useShownOptions(kind: Kind): RenderOptions {
  const { options } = useSelection(kind);
  return { ...options, hue: useHoveredHue().hue ?? options.hue };
}

/** A picture centred in a scrolling area, under its controls and the zoom. */
export function Stage({ kind, picture, children }: { kind: Kind; picture: ReactNode; children?: ReactNode }) {
  return (
    <>
      <div className="row asset-controls">
        {children}
        <Segmented label="Zoom" value={useZoom(kind)} options={zooms} onChange={(zoom) => setParams({ zoom })} />
      </div>
      <div className="asset-stage pixels" role="group" aria-label="Picture" tabIndex={0}>
        {picture}
      </div>
    </>
  );
}

export function NoPicture({ record }: { record: AssetRecord }) {
  return record.error ? <ErrorState error={record.error} /> : <Empty title="No picture">{record.note}</Empty>;
}

export function SaveButton({ url, name, label = 'Save PNG' }: { url: string; name: string; label?: string }) {
  return (
    <a className="button small" href={url} download={`${name}.png`}>
      <Icon name="download" /> {label}
    </a>
  );
}
