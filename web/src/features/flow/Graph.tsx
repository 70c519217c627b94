import {
  MiniMap,
  Panel,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  ViewportPortal,
  type Viewport,
} from '@xyflow/react';
import { useEffect, useEffectEvent, useMemo, useRef, type KeyboardEvent } from 'react';
import { useRestoredState } from '@/kit';
import { Card, ToggleContext, type CardNode } from './Card';
import { toggle, type Item } from './items';
import { layOut, type Box } from './layout';
import { isWithin, pick, type Request } from './trace';

interface Props {
  request: Request;
  root: Item;
  picked: string;
}

const nodeTypes = { card: Card };
const margin = 28;
const start = { x: margin, y: 20, zoom: 1 };
const readableZoom = 0.85;
const zoomRange = { minZoom: 0.1, maxZoom: 2 };
/** With more cards than this, the graph gets a minimap. */
const minimapThreshold = 30;

export function Graph(props: Props) {
  return (
    <ReactFlowProvider>
      <Canvas {...props} />
    </ReactFlowProvider>
  );
}

/** How far a range must move to lie within the view. If it does not fit, its start is shown. */
const shift = (from: number, size: number, view: number) =>
  Math.max(margin - from, Math.min(0, view - margin - from - size));

function Canvas({ request, root, picked }: Props) {
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const opened = useRef('');
  const [savedViewport, saveViewport] = useRestoredState<Viewport | undefined>('viewport', undefined);
  const { cards, edges, captions } = useMemo(() => layOut(root), [root]);
  const nodes = useMemo(
    () =>
      cards.map(({ item, x, y, width, height }): CardNode => {
        const data = { item, width, isPicked: item.id === picked, isForced: (item.node.inputKey ?? '') in request.set };
        return { id: item.id, type: 'card', position: { x, y }, width, height, handles: [], data };
      }),
    [cards, picked, request.set],
  );

  const reveal = useEffectEvent((ids: (string | undefined)[]) => {
    const boxes: Box[] = cards.filter((card) => ids.includes(card.item.id));
    const [first, last] = [boxes[0], boxes.at(-1)];
    if (!first || !last || !frame.current) return;
    const { x, y, zoom } = flow.getViewport();
    const across = shift(x + last.x * zoom, last.width * zoom, frame.current.clientWidth);
    const down = shift(y + first.y * zoom, last.height * zoom, frame.current.clientHeight);
    const isInView = Math.abs(across) <= margin && Math.abs(down) <= margin;
    if (!isInView) void flow.setViewport({ x: x + across, y: y + down, zoom }, { duration: 200 });
  });
  /** Pans to the start, and zooms out a little if that shows another column. */
  const toStart = () => {
    const width = cards.reduce((most, card) => Math.max(most, card.x + card.width), 0);
    const zoom = ((frame.current?.clientWidth ?? Infinity) - 2 * margin) / width;
    void flow.setViewport({ ...start, zoom: Math.max(readableZoom, Math.min(1, zoom)) });
  };
  const begin = useEffectEvent(() => {
    if (savedViewport) return;
    toStart();
    reveal([picked]);
  });
  useEffect(() => {
    if (flow.viewportInitialized) begin();
  }, [flow.viewportInitialized]);
  const revealed = useRef(picked);
  useEffect(() => {
    if (picked !== revealed.current) reveal([picked]);
    revealed.current = picked;
  }, [picked]);
  useEffect(() => {
    const first = cards.find((card) => card.item.id === opened.current)?.item.body[0];
    if (!first) return;
    reveal([opened.current, first.id]);
    opened.current = '';
  }, [cards]);

  const onToggle = (item: Item) => {
    opened.current = item.isOpen ? '' : item.id;
    if (item.isOpen && isWithin(picked, item.id)) pick(item.id);
    toggle(request, item);
  };

  const pan = (event: KeyboardEvent) => {
    const step = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
    if (!step || event.target instanceof HTMLSelectElement) return;
    const { x, y, zoom } = flow.getViewport();
    void flow.setViewport({ x: x + 80 * (step[0] ?? 0), y: y + 80 * (step[1] ?? 0), zoom });
  };

  return (
    <div
      className="flow-graph"
      ref={frame}
      role="group"
      aria-label="The flow as a graph. Arrow keys pan it."
      tabIndex={0}
      onKeyDown={pan}
    >
      <ToggleContext value={onToggle}>
        <ReactFlow
          nodes={nodes}
          nodeTypes={nodeTypes}
          defaultViewport={savedViewport ?? start}
          onMoveEnd={(_, viewport) => saveViewport(viewport)}
          {...zoomRange}
          panOnScroll
          zoomOnDoubleClick={false}
          nodesDraggable={false}
          nodesConnectable={false}
          nodesFocusable={false}
          elementsSelectable={false}
          onlyRenderVisibleElements
          onNodeClick={(_, { data: { item } }) => pick(item.role === 'arm' ? item.id : item.node.id)}
          onPaneClick={() => pick(null)}
        >
          <ViewportPortal>
            <svg className="flow-edges" aria-hidden="true">
              <path d={edges.untaken} />
              <path d={edges.taken} className="taken" />
              {captions.map(({ x, y, text, taken }) => (
                <text key={`${x} ${y}`} x={x} y={y} className={taken ? 'taken' : undefined}>
                  {text}
                </text>
              ))}
            </svg>
          </ViewportPortal>
          <Panel position="top-right" className="segmented flow-zoom" data-repeats>
            <button type="button" aria-label="Zoom out" onClick={() => void flow.zoomOut()}>
              −
            </button>
            <button type="button" aria-label="Zoom in" onClick={() => void flow.zoomIn()}>
              +
            </button>
            <button type="button" onClick={() => void flow.fitView({ maxZoom: 1 })}>
              Fit
            </button>
            <button type="button" title="Back to the start" onClick={toStart}>
              Start
            </button>
          </Panel>
          {cards.length > minimapThreshold && (
            <MiniMap<CardNode>
              pannable
              zoomable
              nodeClassName={({ data }) => (data.item.taken ? 'taken' : '')}
              style={{ width: 110, height: 150 }}
            />
          )}
        </ReactFlow>
      </ToggleContext>
    </div>
  );
}
