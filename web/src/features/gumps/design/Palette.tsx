import { useState } from 'react';
import { Section } from '@/kit';
import { freePlace } from './arrange';
import { amendmentsOf, submit } from './edits';
import { useDesign, type Scene } from './state';

const kinds: [label: string, kind: string][] = [
  ['Label', 'label'],
  ['Cropped label', 'cropped_label'],
  ['HTML', 'html'],
  ['Cliloc', 'localized_html'],
  ['Text entry', 'text_entry'],
  ['Reply button', 'button'],
  ['Page button', 'page_button'],
  ['Item button', 'item_button'],
  ['Checkbox', 'checkbox'],
  ['Radio', 'radio'],
  ['Background', 'background'],
  ['Image', 'image'],
  ['Tiled image', 'tiled_image'],
  ['Sprite', 'sprite_image'],
  ['Item', 'item'],
  ['Alpha region', 'alpha_region'],
];

/** Adds elements and pages. */
export function Palette({ scene, selection }: { scene: Scene; selection: readonly number[] }) {
  const { pages } = scene.preview;
  const [isOnAll, setOnAll] = useState(false);
  const isPaged = pages.includes(scene.page);
  const add = (kind: string) => {
    const toPage = pages.find((page) => page > scene.page) ?? pages.findLast((page) => page < scene.page) ?? 2;
    const isTurn = kind === 'page_button';
    const shown = scene.preview.drawCalls.filter(({ page }) => page === 0 || page === scene.page);
    const puts = amendmentsOf([0], { ...freePlace(scene.preview, shown), ...(isTurn && { action: 'page', toPage }) });
    submit(scene, { op: 'add', kind: isTurn ? 'button' : kind, puts, page: isPaged && !isOnAll ? scene.page : 0 });
  };
  const onAll = isPaged && (
    <label className="soft">
      <input type="checkbox" checked={isOnAll} onChange={({ target }) => setOnAll(target.checked)} /> On every page
    </label>
  );
  return (
    <Section title="Add" actions={onAll}>
      <div className="design-palette">
        {kinds.map(([label, kind]) => (
          <button key={kind} type="button" className="button small" onClick={() => add(kind)}>
            {label}
          </button>
        ))}
        <button type="button" className="button small" onClick={() => submit(scene, { op: 'add', kind: 'page' })}>
          Page
        </button>
        <button
          type="button"
          className="button small"
          disabled={selection.length !== 1}
          title="Give the selected element a tooltip"
          onClick={() => useDesign.setState({ gallery: 'tooltip' })}
        >
          Tooltip
        </button>
      </div>
    </Section>
  );
}
