import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** A tooltip beside a point of the window, kept on the screen. */
export function Tip({ x, y, children }: { x: number; y: number; children: ReactNode }) {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = tip.current;
    if (!element) return;
    const above = Math.max(0, y - element.offsetHeight - 8);
    const below = y + 20;
    element.style.left = `${Math.min(x + 14, window.innerWidth - element.offsetWidth - 4)}px`;
    element.style.top = `${below + element.offsetHeight > window.innerHeight ? above : below}px`;
  });
  return createPortal(
    <div className="gump-tip" role="tooltip" ref={tip}>
      {children}
    </div>,
    document.body,
  );
}
