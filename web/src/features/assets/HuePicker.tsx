import { useEffect, useMemo, useState } from 'react';
import { hex, Section, setParams, useClient, VirtualGrid } from '@/kit';
import { useHoveredHue, wholeNumber } from './state';

const largestHueValue = 0xffff;

const hover = (hue?: number) => useHoveredHue.setState({ hue });

/** Every hue as a swatch. Pointing at one tries it on the picture, and a click keeps it. */
export function HuePicker({ hue = 0 }: { hue?: number }) {
  const colours = useClient().data?.hues;
  const swatches = useMemo(() => (colours ?? []).map((colour, index) => ({ colour, hue: index + 1 })), [colours]);
  const [typed, setTyped] = useState<string>();
  useEffect(() => () => hover(), []);
  if (swatches.length === 0) return null;

  const choose = (chosen: number) => setParams({ hue: chosen || null });
  const type = (text: string) => {
    setTyped(text);
    const value = text === '' ? 0 : wholeNumber(text);
    if (value !== undefined && value <= largestHueValue) choose(value);
  };

  return (
    <Section title="Hue">
      <div className="stack">
        <div className="row">
          <input className="grow mono" aria-label="Hue" placeholder="1153 or 0x481" value={typed ?? (hue || '')} onChange={(event) => type(event.target.value)} onBlur={() => setTyped(undefined)} />
          <button type="button" className="button" disabled={hue === 0} onClick={() => choose(0)}>
            None
          </button>
        </div>
        <div className="hue-picker" onPointerLeave={() => hover()}>
          <VirtualGrid label="Hues" items={swatches} cellWidth={14} cellHeight={14} isSelected={(swatch) => swatch.hue === hue} onOpen={(swatch) => choose(swatch.hue)}>
            {(swatch) => (
              <span
                role="img"
                aria-label={`Hue ${swatch.hue}`}
                title={`${swatch.hue} · ${hex(swatch.hue)}`}
                style={{ background: swatch.colour }}
                onPointerEnter={() => hover(swatch.hue)}
              />
            )}
          </VirtualGrid>
        </div>
      </div>
    </Section>
  );
}
