import { useEffect, useMemo, useState } from 'react';
import { hex, Section, setParams, useClient, VirtualGrid } from '@/kit';
import { hueValue, useHoveredHue } from './state';

const hover = (hue?: number) => useHoveredHue.setState({ hue });

interface Props {
  hue?: number;
  /** The address holds an invalid hue. */
  isInvalid: boolean;
  /** Why the hue changes nothing. */
  note?: string;
}

/** Every hue as a swatch. Pointing at one tries it on the picture, and a click keeps it. */
export function HuePicker({ hue = 0, isInvalid, note }: Props) {
  const colours = useClient().data?.hues;
  const swatches = useMemo(() => (colours ?? []).map((colour, index) => ({ colour, hue: index + 1 })), [colours]);
  const [typed, setTyped] = useState<string>();
  useEffect(() => () => hover(), []);
  if (!colours) return null;

  const choose = (chosen: number) => setParams({ hue: chosen || null });
  const type = (text: string) => {
    setTyped(text);
    const value = hueValue(text.trim() || '0');
    if (value !== undefined) choose(value);
  };
  // Invalid text stays in the box after it loses focus, beside its error.
  const isWrong = typed === undefined ? isInvalid : hueValue(typed.trim() || '0') === undefined;
  const pick = (chosen: number) => {
    setTyped(undefined);
    choose(chosen);
  };
  const problem = isWrong
    ? 'A hue is a number from 0 to 65535, or 0x0 to 0xFFFF.'
    : note && `${note.replace(/^h/, 'H')}.`;

  return (
    <Section title="Hue">
      <div className="stack">
        <div className="row">
          <input
            className="grow mono"
            aria-label="Hue"
            aria-invalid={isWrong}
            placeholder="1153 or 0x481"
            value={typed ?? (hue || '')}
            onChange={(event) => type(event.target.value)}
            onBlur={() => !isWrong && setTyped(undefined)}
          />
          <button type="button" className="button" disabled={hue === 0 && !isWrong} onClick={() => pick(0)}>
            None
          </button>
        </div>
        <div className="hue-picker" hidden={swatches.length === 0} onPointerLeave={() => hover()}>
          <VirtualGrid
            label="Hues"
            items={swatches}
            cellWidth={14}
            cellHeight={14}
            isSelected={(swatch) => swatch.hue === hue}
            onOpen={(swatch) => pick(swatch.hue)}
          >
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
        {problem && (
          <p className={isWrong ? 'notice bad' : 'notice'} role="alert">
            {problem}
          </p>
        )}
      </div>
    </Section>
  );
}
