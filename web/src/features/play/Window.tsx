import { useEffect, useRef, type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { Icon } from '@/kit';
import { followDrag } from './pointer';
import { raise, setScreen, useScreen } from './screen';
import type { Point } from './types';

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -20, y: 0 },
  ArrowRight: { x: 20, y: 0 },
  ArrowUp: { x: 0, y: -20 },
  ArrowDown: { x: 0, y: 20 },
};

/** How much of a moved window stays on the screen. */
const keptInView = 80;

interface Props {
  /** Windows of one id open where the last one was put. */
  id: string;
  title: string;
  /** Where it is until it is moved. */
  home: CSSProperties;
  /** It comes to the front whenever this changes. */
  raisedBy?: unknown;
  /** It has no frame of ours, since its art has one. */
  isBare?: boolean;
  /** Only its title moves it. */
  isFixed?: boolean;
  actions?: ReactNode;
  onClose?: () => void;
  children: ReactNode;
}

/** A window on the game's screen. A drag moves it, and a right click closes it. */
export function Window({ id, title, home, raisedBy, isBare, isFixed, actions, onClose, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const place = useScreen((screen) => screen.places[id]);
  const zIndex = useScreen((screen) => screen.order.indexOf(id) + 3);
  useEffect(() => {
    if (raisedBy !== undefined) raise(id);
  }, [id, raisedBy]);

  const corner = () => ({ x: element.current?.offsetLeft ?? 0, y: element.current?.offsetTop ?? 0 });
  const move = (from: Point, by: Point) => {
    const to = { x: Math.max(0, from.x + by.x), y: Math.max(0, from.y + by.y) };
    setScreen(({ places }) => ({ places: { ...places, [id]: to } }));
  };
  const onPointerDown = (event: PointerEvent) => {
    const target = event.target as Element;
    const isHandle = !isFixed && !target.closest('button, a, input, [tabindex]:not(.game)');
    const from = corner();
    if (isHandle || target.closest('.window-title')) followDrag(event, (_, by) => move(from, by));
  };
  const onTitleKey = (event: KeyboardEvent) => {
    const by = arrows[event.key];
    if (!by || event.altKey) return;
    event.preventDefault();
    move(corner(), by);
  };
  const within = (pixels: number) => `min(${pixels}px, 100% - ${keptInView}px)`;

  return (
    <div
      ref={element}
      className={isBare ? 'window bare' : 'window'}
      role="group"
      aria-label={title}
      style={{ ...(place ? { left: within(place.x), top: within(place.y) } : home), zIndex }}
      onPointerDownCapture={() => raise(id)}
      onFocus={() => raise(id)}
      onPointerDown={onPointerDown}
      onContextMenu={(event) => {
        if (event.target instanceof HTMLInputElement) return;
        event.preventDefault();
        onClose?.();
      }}
    >
      <div className="window-head">
        <button
          type="button"
          className="window-title clip"
          title="Drag it, or press the arrow keys, to move the window"
          onKeyDown={onTitleKey}
        >
          {title}
        </button>
        {actions}
        {onClose && (
          <button type="button" className="tool" aria-label={`Close ${title}`} onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {children}
    </div>
  );
}
