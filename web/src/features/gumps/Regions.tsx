import { useState, type HTMLAttributes, type MouseEvent } from 'react';
import { fileName, GumpRegion, isControl, replyOf, setParams, Tip, type Schemas } from '@/kit';
import { useControls } from './controls';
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
      onMouseMove: (event) => setHover({ call: index, x: event.clientX, y: event.clientY }),
      onMouseLeave: () => setHover(undefined),
      onContextMenu: inspect,
      onClick: inspect,
    };
    const control: HTMLAttributes<HTMLElement> = {
      ...common,
      onClick: () => pickCall(preview, index, false),
      onFocus: ({ currentTarget }) => {
        const { left, bottom } = currentTarget.getBoundingClientRect();
        if (currentTarget.matches('button:focus-visible')) setHover({ call: index, x: left, y: bottom });
      },
      onBlur: () => setHover(undefined),
    };
    return (
      <GumpRegion
        key={index}
        region={region}
        calls={calls}
        controls={controls}
        change={change}
        isInert={mode !== 'play'}
        isStale={isStale}
        onPress={() => press(call)}
        {...(mode === 'play' && isControl(call) ? control : common)}
      />
    );
  };

  const origin = hovered && calls[hovered.call];
  return (
    <>
      {regions.map(element)}
      {hover && hovered && (
        <Tip x={hover.x} y={hover.y}>
          {hovered.tooltip && <p>{hovered.tooltip}</p>}
          <code>
            {hovered.name}
            {hovered.missing && ' (no art)'}
            {origin?.file && ` · ${fileName(origin.file)}:${origin.line}`}
          </code>
        </Tip>
      )}
    </>
  );
}

interface Hover {
  call: number;
  x: number;
  y: number;
}
