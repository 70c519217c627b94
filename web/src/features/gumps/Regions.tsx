// Invisible controls laid over the picture. The server draws every state; these only take the input.
import { useLayoutEffect, useRef, useState, type HTMLAttributes, type MouseEvent } from 'react';
import { createPortal } from 'react-dom';
import { fileName, setParams, type Schemas } from '@/kit';
import { isChecked, replyOf, textOf, toggled, useControls } from './controls';
import { pickCall, usePick } from './pick';
import type { DrawCall, Preview } from './preview';
import type { Reply } from './request';
import { useViewOptions } from './viewOptions';

type Region = Schemas['RenderRegion'];

interface Props {
  preview: Preview;
  regions: Region[];
  /** The next picture is loading, so a click would reply to a gump that the user has not seen. */
  isStale: boolean;
  onReply: (reply: Reply) => void;
}

export function Regions({ preview, regions, isStale, onReply }: Props) {
  const calls = preview.drawCalls;
  const [controls, change] = useControls(preview);
  const { mode } = useViewOptions();
  const [hover, setHover] = useState<Hover>();
  const picked = new Set(usePick(preview)?.elements);
  const hovered = regions.find((region) => region.call === hover?.call);

  const press = (call: DrawCall) => {
    if (isStale) return;
    if (call.action === 'reply') onReply(replyOf(call.buttonId ?? 0, calls, controls));
    else setParams({ page: call.toPage });
  };

  const element = (region: Region) => {
    const index = region.call;
    const call = calls[index];
    if (!call) return null;
    const inspect = (event: MouseEvent) => {
      event.preventDefault();
      pickCall(preview, index, true);
    };
    const common: HTMLAttributes<HTMLElement> = {
      className: picked.has(index) ? 'region picked' : 'region',
      style: { left: region.x, top: region.y, width: region.w, height: region.h },
      onMouseMove: (event) => setHover({ call: index, x: event.clientX, y: event.clientY }),
      onMouseLeave: () => setHover(undefined),
      onContextMenu: inspect,
      onClick: inspect,
    };
    const control = (act?: () => void): HTMLAttributes<HTMLElement> => ({
      ...common,
      'aria-label': region.name,
      onClick: () => {
        pickCall(preview, index, false);
        act?.();
      },
      onFocus: ({ currentTarget }) => {
        const { left, bottom } = currentTarget.getBoundingClientRect();
        if (currentTarget.matches('button:focus-visible')) setHover({ call: index, x: left, y: bottom });
      },
      onBlur: () => setHover(undefined),
    });
    const release = () => controls.pressed !== undefined && change({ pressed: undefined });

    switch (mode === 'play' && call.type) {
      case 'button':
        return (
          <button
            key={index}
            type="button"
            aria-disabled={isStale}
            {...control(() => press(call))}
            onPointerDown={(event) => event.button === 0 && change({ pressed: index })}
            onPointerUp={release}
            onPointerLeave={release}
          />
        );
      case 'checkbox':
      case 'radio':
        return (
          <button
            key={index}
            type="button"
            role={call.type}
            aria-checked={isChecked(calls, index, controls)}
            {...control(() => change(toggled(calls, index, controls)))}
          />
        );
      case 'text_entry':
        return (
          <input
            key={index}
            {...control()}
            value={textOf(calls, index, controls)}
            maxLength={call.limit}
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
            key={index}
            {...common}
            role="group"
            aria-label={region.name}
            tabIndex={0}
            ref={(area) => void (area && !controls.scroll?.[index] && (area.scrollTop = 0))}
            onScroll={(event) =>
              change({ scroll: { ...controls.scroll, [index]: Math.round(event.currentTarget.scrollTop) } })
            }
          >
            <div style={{ height: region.h + region.maxScroll }} />
          </div>
        );
    }
    return <div key={index} {...common} data-name={region.name} />;
  };

  return (
    <>
      {regions.map(element)}
      {hover && hovered && createPortal(<Tip hover={hover} region={hovered} call={calls[hover.call]} />, document.body)}
    </>
  );
}

interface Hover {
  call: number;
  x: number;
  y: number;
}

/** The game's tooltip, if there is one, above the element's name and line. */
function Tip({ hover, region, call }: { hover: Hover; region: Region; call?: DrawCall }) {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = tip.current;
    if (!element) return;
    const above = hover.y - element.offsetHeight - 8;
    const below = hover.y + 20;
    element.style.left = `${Math.min(hover.x + 14, window.innerWidth - element.offsetWidth - 4)}px`;
    element.style.top = `${below + element.offsetHeight > window.innerHeight ? above : below}px`;
  });
  return (
    <div className="gump-tip" role="tooltip" ref={tip}>
      {region.tooltip && <p>{region.tooltip}</p>}
      <code>
        {region.name}
        {region.missing && ' (no art)'}
        {call?.file && ` · ${fileName(call.file)}:${call.line}`}
      </code>
    </div>
  );
}
