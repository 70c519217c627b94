import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useViewOptions } from '../viewOptions';
import { apply, arrange, elementPast, reorder, type Order } from './actions';
import { align, distribute, type Axis } from './arrange';
import { redo, stepsQuery, undo } from './edits';
import { placesOf, useDesign, useSelection, type Scene } from './state';
import { useKeys } from './useKeys';

const alignments: [label: string, axis: Axis, fraction: number, outline: string][] = [
  ['Align left edges', 'x', 0, 'M2.5 2v12M5 5.5h8M5 10.5h5'],
  ['Align centres', 'x', 0.5, 'M8 2v12M3 5.5h10M5 10.5h6'],
  ['Align right edges', 'x', 1, 'M13.5 2v12M3 5.5h8M6 10.5h5'],
  ['Align tops', 'y', 0, 'M2 2.5h12M5.5 5v8M10.5 5v5'],
  ['Align middles', 'y', 0.5, 'M2 8h12M5.5 3v10M10.5 5v6'],
  ['Align bottoms', 'y', 1, 'M2 13.5h12M5.5 3v8M10.5 6v5'],
];

const distributions: [label: string, axis: Axis, outline: string][] = [
  ['Distribute across', 'x', 'M2.5 2v12M8 5v6M13.5 2v12'],
  ['Distribute down', 'y', 'M2 2.5h12M5 8h6M2 13.5h12'],
];

const orders: [label: string, order: Order, keys: string, outline: string][] = [
  ['Send to the back', 'back', '{', 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11'],
  ['Send backward', 'backward', '[', 'M8 3v10M4 9l4 4 4-4'],
  ['Bring forward', 'forward', ']', 'M8 13V3M4 7l4-4 4 4'],
  ['Bring to the front', 'front', '}', 'M8 14V6M4.5 9 8 5.5 11.5 9M2.5 2.5h11'],
];

const outlines = {
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H6',
  redo: 'm10.5 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h4',
  duplicate: 'M5.5 5.5h8v8h-8zM3 10.5h-.5v-8h8V3',
  delete: 'M2.5 4.5h11M6 4.5v-2h4v2m-6 0 .7 9h6.6l.7-9',
};

interface ToolProps {
  label: string;
  keys?: string;
  outline: string;
  isEnabled: boolean;
  onClick: () => void;
}

function Tool({ label, keys, outline, isEnabled, onClick }: ToolProps) {
  return (
    <button
      type="button"
      className="button small quiet"
      aria-label={label}
      title={keys ? `${label} (${keys})` : label}
      // It keeps the focus when it turns off, so that the keys go on working.
      aria-disabled={!isEnabled}
      onClick={isEnabled ? onClick : undefined}
    >
      <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
        <path d={outline} />
      </svg>
    </button>
  );
}

/** The row of tools above the picture in Design mode. */
export function DesignTools({ scene }: { scene: Scene }) {
  const selection = useSelection(scene.preview);
  useKeys(scene, selection);
  // The changes are shown beside the source, also after a reload.
  useEffect(() => useViewOptions.setState({ showSource: true }), []);
  // Leaving the gump drops a question about it.
  useEffect(
    () => () => {
      useDesign.getState().question?.answer();
      useDesign.setState({ refusal: undefined, draft: undefined });
    },
    [],
  );
  const chosen = placesOf(scene).filter(({ element }) => selection.includes(element));
  const [only] = selection.length === 1 ? selection : [];
  const isAny = selection.length > 0;
  return (
    <div className="row design-tools" role="group" aria-label="Design tools">
      <History name={scene.preview.class} />
      <span className="tool-group">
        {alignments.map(([label, axis, fraction, outline]) => (
          <Tool
            key={label}
            {...{ label, outline }}
            isEnabled={chosen.length > 1}
            onClick={() => arrange(scene, align(chosen, axis, fraction))}
          />
        ))}
        {distributions.map(([label, axis, outline]) => (
          <Tool
            key={label}
            {...{ label, outline }}
            isEnabled={chosen.length > 2}
            onClick={() => arrange(scene, distribute(chosen, axis))}
          />
        ))}
      </span>
      <span className="tool-group">
        {orders.map(([label, order, keys, outline]) => (
          <Tool
            key={label}
            {...{ label, keys, outline }}
            isEnabled={only !== undefined && elementPast(scene, only, order) !== undefined}
            onClick={() => reorder(scene, selection, order)}
          />
        ))}
      </span>
      <span className="tool-group">
        <Tool
          label="Duplicate"
          keys="Ctrl+D"
          outline={outlines.duplicate}
          isEnabled={isAny}
          onClick={() => apply(scene, 'duplicate', selection)}
        />
        <Tool
          label="Delete"
          keys="Del"
          outline={outlines.delete}
          isEnabled={isAny}
          onClick={() => apply(scene, 'delete', selection)}
        />
      </span>
      <Snapping />
    </div>
  );
}

function History({ name }: { name: string }) {
  const steps = useQuery(stepsQuery(name)).data ?? [];
  const has = (isUndone: boolean) => steps.some(({ undone }) => undone === isUndone);
  return (
    <span className="tool-group" data-repeats>
      <Tool label="Undo" keys="Ctrl+Z" outline={outlines.undo} isEnabled={has(false)} onClick={() => undo(name)} />
      <Tool label="Redo" keys="Ctrl+Y" outline={outlines.redo} isEnabled={has(true)} onClick={() => redo(name)} />
    </span>
  );
}

function Snapping() {
  const grid = useDesign((state) => state.grid);
  const snapsToNeighbours = useDesign((state) => state.snapsToNeighbours);
  return (
    <>
      <button
        type="button"
        className="button small"
        aria-pressed={snapsToNeighbours}
        title="Snap to the edges and middles of other elements. Hold Alt to drag freely."
        onClick={() => useDesign.setState({ snapsToNeighbours: !snapsToNeighbours })}
      >
        Snap
      </button>
      <select
        aria-label="Grid"
        value={grid}
        onChange={({ target }) => useDesign.setState({ grid: Number(target.value) })}
      >
        {[0, 2, 4, 5, 10, 20].map((size) => (
          <option key={size} value={size}>
            {size ? `Grid ${size}` : 'No grid'}
          </option>
        ))}
      </select>
    </>
  );
}
