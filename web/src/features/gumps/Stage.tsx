import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { layOutStage, margin, screen, type Box } from './geometry';
import { useViewOptions } from './viewOptions';

/** The game window with a gump in it. What lies beyond the window's edge is shown too, in shade. */
export function Stage({ box: placed, subject, children }: { box: Box; subject: string; children: ReactNode }) {
  const zoom = useViewOptions((options) => options.zoom);
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(screen);
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setRoom({ width: element.offsetWidth - 2 * margin, height: element.offsetHeight - 2 * margin }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const { box, left, top, width, height, scale } = layOutStage(placed, room, zoom);

  const reveal = useEffectEvent(() => {
    const element = stage.current;
    if (!element) return;
    const offset = (start: number, size: number, view: number) =>
      Math.min(start * scale + margin / 2, (start + size) * scale + 2 * margin - view);
    element.scrollTo(
      offset(box.left - left, box.width, element.clientWidth),
      offset(box.top - top, box.height, element.clientHeight),
    );
    const picked = element.querySelector('.picked');
    if (picked && picked.clientHeight * scale < room.height) {
      picked.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  });
  useEffect(() => reveal(), [subject, zoom, room.width, room.height]);

  return (
    <div className="stage" ref={stage} role="group" aria-label="The game window, 800 by 600" tabIndex={0}>
      <div className="stage-room" style={{ width: width * scale, height: height * scale, padding: margin }}>
        <div
          className={Number.isInteger(scale) ? 'stage-world pixels' : 'stage-world'}
          style={{ width, height, scale }}
        >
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
