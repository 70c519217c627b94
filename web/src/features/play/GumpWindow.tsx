import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState, type MouseEvent } from 'react';
import { create } from 'zustand';
import {
  fileName,
  gumpPictureQuery,
  GumpRegion,
  hex,
  Icon,
  Link,
  links,
  navigate,
  shortName,
  Tip,
  type Controls,
  type Schemas,
} from '@/kit';
import { useAddress } from './address';
import { act, useCanAct } from './playthrough';
import { setScreen } from './screen';
import { urlOf } from './sprites';
import { replyStep } from './steps';
import type { Gump, Point } from './types';
import { Window } from './Window';

type Region = Schemas['RenderRegion'];
type State = Controls & { page?: number };

const untouched: State = {};
const maxKept = 50;
const headHeight = 20;

/** What the user has done to each gump. It outlives the gump, so that an undo brings back what was typed. */
const useStates = create<ReadonlyMap<string, State>>(() => new Map());

useAddress.subscribe(({ steps }) => steps.length === 0 && useStates.setState(new Map(), true));

function useGumpState({ serial, class: name, drawCalls }: Gump) {
  // The key leaves out positions and texts, so that an edit of those keeps the page and what was typed.
  const key = useMemo(() => [serial, name, ...drawCalls.map(({ type }) => type)].join(), [serial, name, drawCalls]);
  const change = (changes: State) =>
    useStates.setState((all) => new Map([...all].slice(-maxKept)).set(key, { ...all.get(key), ...changes }), true);
  return [useStates((all) => all.get(key) ?? untouched), change] as const;
}

function boundsOf(regions: readonly Region[]) {
  const edge = (pickOne: (a: number, b: number) => number, of: (region: Region) => number) =>
    regions.length > 0 ? regions.map(of).reduce((a, b) => pickOne(a, b)) : 0;
  const [left, top] = [edge(Math.min, ({ x }) => x), edge(Math.min, ({ y }) => y)];
  return {
    left,
    top,
    width: edge(Math.max, ({ x, w }) => x + w) - left,
    height: edge(Math.max, ({ y, h }) => y + h) - top,
  };
}

/** An open gump. It is where the server put it, or as near as the screen has room for. */
export function GumpWindow({ gump, id }: { gump: Gump; id: string }) {
  const { commands, strings, drawCalls } = gump;
  const [state, change] = useGumpState(gump);
  const query = useQuery({ ...gumpPictureQuery({ commands, strings, ...state }), placeholderData: keepPreviousData });
  // Regions belong to the layout that was drawn, so the old one stays until the new picture is here.
  const [drawn, setDrawn] = useState(gump);
  if (!query.isPlaceholderData && drawn !== gump) setDrawn(gump);
  const isStale = !useCanAct() || drawn !== gump;
  const [hover, setHover] = useState<Point & { call: number }>();
  if (query.isPending) return null;

  const regions = query.data?.regions ?? [];
  const box = boundsOf(regions);
  const isOutlined = regions.some(({ missing }) => missing);
  const name = shortName(gump.class) || 'A gump';
  const reply = (button: number) => act(replyStep(button, gump, state));
  const fit = (start: number, size: number) => `max(0px, min(${start}px, 100% - ${size}px))`;
  const home = {
    left: fit(gump.x + gump.left + box.left, box.width),
    top: fit(gump.y + gump.top + box.top - headHeight, box.height + headHeight),
  };
  const origin = drawCalls.find((call) => call.file);
  const source = origin && (
    <Link className="tool" to={links.source(origin.file, origin.line)} aria-label={`Source of ${name}`} title="Source">
      <Icon name="code" />
    </Link>
  );

  const element = (region: Region) => {
    const call = drawn.drawCalls[region.call];
    if (!call) return null;
    const onMouseMove = ({ clientX: x, clientY: y }: MouseEvent) => {
      const serial = call.itemProperty;
      if (serial) setScreen({ hover: { ref: hex(serial >>> 0), serial, name: region.tooltip ?? '', x, y } });
      else setHover({ call: region.call, x, y });
    };
    const showSource = (event: MouseEvent) => {
      if (!event.altKey || !call.file) return;
      event.stopPropagation();
      navigate(links.source(call.file, call.line));
    };
    return (
      <GumpRegion
        key={region.call}
        region={region}
        calls={drawn.drawCalls}
        controls={state}
        change={change}
        isStale={isStale}
        onPress={() => (call.action === 'reply' ? reply(call.buttonId ?? 0) : change({ page: call.toPage }))}
        onClickCapture={showSource}
        onMouseMove={onMouseMove}
        onMouseLeave={() => {
          setHover(undefined);
          setScreen({ hover: undefined });
        }}
      />
    );
  };
  const hovered = regions.find((region) => region.call === hover?.call && region.tooltip);
  const hoveredCall = hovered && drawn.drawCalls[hovered.call];

  return (
    <Window
      id={id}
      title={name}
      home={home}
      raisedBy={gump.serial}
      isBare
      isFixed={!gump.movable}
      actions={source}
      onClose={gump.closable ? () => reply(0) : undefined}
    >
      {query.error && <p className="notice bad">{query.error.message}</p>}
      <div className={isOutlined ? 'play-gump outlined' : 'play-gump'} style={{ width: box.width, height: box.height }}>
        <div className="gump" style={{ left: -box.left, top: -box.top }}>
          {query.data && <img src={urlOf(query.data)} alt={name} draggable={false} decoding="sync" />}
          {regions.map(element)}
        </div>
      </div>
      {hover && hovered && (
        <Tip x={hover.x} y={hover.y}>
          <p>{hovered.tooltip}</p>
          {hoveredCall?.file && <code>{`${fileName(hoveredCall.file)}:${hoveredCall.line}`}</code>}
        </Tip>
      )}
    </Window>
  );
}
