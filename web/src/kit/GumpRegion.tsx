import type { HTMLAttributes, MouseEvent } from 'react';
import type { Schemas } from './api';
import { isChecked, textOf, toggled, type Controls } from './gumpControls';

type DrawCall = Schemas['GumpDrawCall'];

export const isControl = ({ type }: DrawCall) => ['button', 'checkbox', 'radio', 'text_entry'].includes(type);

interface Props extends HTMLAttributes<HTMLElement> {
  region: Schemas['RenderRegion'];
  calls: DrawCall[];
  controls: Controls;
  change: (changes: Controls) => void;
  /** Controls are plain areas, like the other elements. */
  isInert?: boolean;
  /** The next picture is loading, so a click would reply to a gump that the user has not seen. */
  isStale: boolean;
  onPress: () => void;
}

/**
 * An invisible element laid over a gump's picture, within an element of class `gump`.
 * The server draws every state; this only takes the input.
 */
export function GumpRegion({ region, calls, controls, change, isInert, isStale, onPress, ...rest }: Props) {
  const index = region.call;
  const call = calls[index];
  const area = {
    className: 'region',
    style: { left: region.x, top: region.y, width: region.w, height: region.h },
    ...rest,
  };
  const control = (act?: () => void) => ({
    ...area,
    'aria-label': region.name,
    onClick: (event: MouseEvent<HTMLElement>) => {
      rest.onClick?.(event);
      act?.();
    },
  });
  const release = () => controls.pressed !== undefined && change({ pressed: undefined });

  switch (!isInert && call?.type) {
    case 'button':
      return (
        <button
          type="button"
          aria-disabled={isStale}
          {...control(isStale ? undefined : onPress)}
          onPointerDown={(event) => event.button === 0 && change({ pressed: index })}
          onPointerUp={release}
          onPointerLeave={release}
        />
      );
    case 'checkbox':
    case 'radio':
      return (
        <button
          type="button"
          role={call?.type}
          aria-checked={isChecked(calls, index, controls)}
          {...control(() => change(toggled(calls, index, controls)))}
        />
      );
    case 'text_entry':
      return (
        <input
          {...control()}
          value={textOf(calls, index, controls)}
          maxLength={call?.limit}
          spellCheck={false}
          onChange={(event) => change({ texts: { ...controls.texts, [index]: event.target.value } })}
          onFocus={() => change({ focus: index })}
          // The picture shows the caret at the end, so that is where a click puts it.
          onMouseUp={({ currentTarget: entry }) => entry.setSelectionRange(entry.value.length, entry.value.length)}
        />
      );
    case 'html':
      if (!region.maxScroll) break;
      return (
        <div
          {...area}
          role="group"
          aria-label={region.name}
          tabIndex={0}
          ref={(text) => void (text && !controls.scroll?.[index] && (text.scrollTop = 0))}
          onScroll={(event) =>
            change({ scroll: { ...controls.scroll, [index]: Math.round(event.currentTarget.scrollTop) } })
          }
        >
          <div style={{ height: region.h + region.maxScroll }} />
        </div>
      );
  }
  return <div {...area} data-name={region.name} />;
}
