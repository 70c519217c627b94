// What clicks and drags mean. That depends on whether an item is held, or a target cursor waits.
import type { PointerEvent as ReactPointerEvent } from 'react';
import { act, canAct, lastScene } from './playthrough';
import { pick, setScreen, useScreen } from './screen';
import type { Entity, Point } from './types';

/** Puts down the held item, with the step that `step` makes of its ref. It returns false if none is held. */
export function putDown(step: (ref: string) => string): boolean {
  const { held } = useScreen.getState();
  if (!held) return false;
  setScreen({ held: undefined });
  const whole = step(held.entity.ref);
  const { entity, amount } = held;
  act(amount && whole.startsWith('drop') ? step(`${entity.ref} ${amount}`) : whole);
  return true;
}

/** A click on an object. It returns whether that did more than pick it. */
export function touch(entity: Entity): boolean {
  if (useScreen.getState().held?.entity.serial === entity.serial) setScreen({ held: undefined });
  else if (putDown((ref) => `drop ${ref} on ${entity.ref}`)) return true;
  else if (lastScene()?.cursor) act(`target ${entity.ref}`);
  else {
    pick(entity);
    return false;
  }
  return true;
}

/** A click on the tile that is this far from the player's. */
export function touchGround({ x, y }: Point): void {
  if (putDown((ref) => `drop ${ref} on ground ${x},${y}`)) return;
  if (lastScene()?.cursor) act(`target ground ${x},${y}`);
}

/** What Escape does: it lets go of the held item, or else cancels the cursor or the prompt. */
export function cancel(): void {
  const scene = lastScene();
  if (useScreen.getState().held) setScreen({ held: undefined });
  else if (scene?.cursor) act('target none');
  else if (scene?.hasPrompt) act('answer none');
}

const dragThreshold = 5;

/** Follows a press of the main button. Once it has moved a little, it is a drag, and the callbacks are called. */
export function followDrag(
  press: ReactPointerEvent,
  onMove: (at: Point, by: Point) => void,
  onDrop?: (at: Point) => void,
): void {
  if (press.button !== 0) return;
  const { clientX, clientY } = press;
  const listening = new AbortController();
  let isDrag = false;
  const move = (event: PointerEvent) => {
    const by = { x: event.clientX - clientX, y: event.clientY - clientY };
    isDrag ||= Math.hypot(by.x, by.y) > dragThreshold;
    if (isDrag) onMove({ x: event.clientX, y: event.clientY }, by);
  };
  const end = (event: PointerEvent) => {
    listening.abort();
    if (isDrag) onDrop?.({ x: event.clientX, y: event.clientY });
  };
  window.addEventListener('pointermove', move, { signal: listening.signal });
  window.addEventListener('pointerup', end, { signal: listening.signal });
  window.addEventListener('pointercancel', end, { signal: listening.signal });
}

/** Drags an item. Letting go is a click on the `data-drop` under the pointer, as when the item is moved by menu. */
export function dragItem(press: ReactPointerEvent, entity: Entity): void {
  if (entity.isMobile || !canAct() || lastScene()?.cursor || useScreen.getState().held) return;
  let isLifted = false;
  const move = (at: Point) => {
    // Escape may have let go of it.
    if (!isLifted || useScreen.getState().held) setScreen({ held: { entity, at }, hover: undefined });
    isLifted = true;
  };
  followDrag(press, move, ({ x, y }) => {
    const place = useScreen.getState().held && document.elementFromPoint(x, y)?.closest('[data-drop]');
    place?.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1, clientX: x, clientY: y }));
    setScreen({ held: undefined });
  });
}
