import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useWorkspace } from './controls';

/** The smallest game window. */
const screen = { width: 800, height: 600 };
const margin = 16;

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export const isBeyondScreen = (box: Box) =>
  box.left < 0 || box.top < 0 || box.left + box.width > screen.width || box.top + box.height > screen.height;

/** The game window with a gump in it. What lies beyond the window's edge is shown too, in shade. */
export function Stage({ box: placed, subject, children }: { box: Box; subject: string; children: ReactNode }) {
  const zoom = useWorkspace((workspace) => workspace.zoom);
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(screen);
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setRoom({ width: element.offsetWidth - 2 * margin, height: element.offsetHeight - 2 * margin }));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  // A gump that a script puts far away is brought to just outside the window.
  const near = (start: number, size: number, limit: number) => Math.max(-size - margin, Math.min(start, limit + margin));
  const box = { ...placed, left: near(placed.left, placed.width, screen.width), top: near(placed.top, placed.height, screen.height) };
  const left = Math.min(0, box.left);
  const top = Math.min(0, box.top);
  const width = Math.max(screen.width, box.left + box.width) - left;
  const height = Math.max(screen.height, box.top + box.height) - top;
  const scale = zoom === 'fit' ? Math.max(0.05, Math.min(room.width / width, room.height / height, 2)) : zoom;

  const reveal = useEffectEvent(() => {
    const element = stage.current;
    if (!element) return;
    const offset = (start: number, size: number, view: number) => Math.min(start * scale + margin / 2, (start + size) * scale + 2 * margin - view);
    element.scrollTo(offset(box.left - left, box.width, element.clientWidth), offset(box.top - top, box.height, element.clientHeight));
    const picked = element.querySelector('.picked');
    if (picked && picked.clientHeight * scale < room.height) picked.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
  useEffect(() => reveal(), [subject, zoom, room.width, room.height]);

  return (
    <div className="stage" ref={stage} role="group" aria-label="The game window, 800 by 600" tabIndex={0}>
      <div className="stage-room" style={{ width: width * scale, height: height * scale, padding: margin }}>
        <div className={Number.isInteger(scale) ? 'stage-world pixels' : 'stage-world'} style={{ width, height, scale }}>
          <div className="screen" style={{ ...screen, left: -left, top: -top }} />
          <div className="gump" style={{ ...box, left: box.left - left, top: box.top - top }}>
            {children}
          </div>
          <div className="screen-edge" style={{ ...screen, left: -left, top: -top }} />
        </div>
      </div>
    </div>
  );
}
