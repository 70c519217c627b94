import type { CSSProperties, KeyboardEvent, MouseEvent, ReactNode } from 'react';
import { Icon, shortName } from '@/kit';
import { act, lastScene, useCanAct } from './playthrough';
import { dragItem, touch } from './pointer';
import { setScreen, useScreen } from './screen';
import { lookOf, stackSize, urlOf, useSprite, type Look } from './sprites';
import type { Entity, Sprite } from './types';

export const nameOf = (entity: Entity) => entity.name.trim() || shortName(entity.class);

/** A picture from the client, or an outline. */
export function Art({ look }: { look: Look }) {
  const sprite = useSprite(look);
  if (sprite === null) return <Icon name={look.kind === 'item' ? 'item' : 'mobile'} />;
  return sprite && <img src={urlOf(sprite)} alt="" width={sprite.width} height={sprite.height} draggable={false} />;
}

/** The first click of a double click has targeted or dropped, so the second must not use. */
let hasClickActed = false;

interface Props {
  entity: Entity;
  /** `row` has its name beside it, and `slot` is a small square. */
  form: 'free' | 'row' | 'slot';
  place?: (sprite: Sprite | null) => CSSProperties;
  children?: ReactNode;
}

/** An item or a mobile that can be picked, used, targeted, dragged and dropped on. */
export function Thing({ entity, form, place, children }: Props) {
  const look = lookOf(entity);
  const sprite = useSprite(look);
  const isPicked = useScreen((screen) => screen.picked === entity.serial);
  const isHeld = useScreen((screen) => screen.held?.entity.serial === entity.serial);
  const isReady = useCanAct();
  if (sprite === undefined && form === 'free') return null;

  const name = nameOf(entity);
  const amount = stackSize(entity)?.toLocaleString('en-US');
  const hover = (x: number, y: number) => setScreen({ hover: { ref: entity.ref, serial: entity.serial, name, x, y } });
  const leave = () => setScreen({ hover: undefined });
  const doubleClick = () => act(`use ${entity.ref}`);
  const onClick = (event: MouseEvent) => {
    event.stopPropagation();
    hasClickActed = touch(entity);
  };
  const openMenu = (x: number, y: number) => setScreen({ menu: { entity, x, y }, hover: undefined, held: undefined });
  const onKeyDown = (event: KeyboardEvent) => {
    const { left, bottom } = event.currentTarget.getBoundingClientRect();
    if (event.key === 'ContextMenu' || (event.key === 'F10' && event.shiftKey)) openMenu(left, bottom);
    else if (event.key === 'Enter' && !useScreen.getState().held && !lastScene()?.cursor) doubleClick();
    else return;
    event.preventDefault();
  };
  const onContextMenu = (event: MouseEvent) => {
    event.preventDefault();
    event.stopPropagation();
    openMenu(event.clientX, event.clientY);
  };

  return (
    <button
      type="button"
      className={`thing as-${form}${sprite === null ? ' outline' : ''}${isHeld ? ' held' : ''}`}
      style={place?.(sprite ?? null)}
      aria-label={amount ? `${name} ${amount}` : name}
      aria-current={isPicked}
      aria-disabled={!isReady}
      data-drop
      onClick={onClick}
      onDoubleClick={() => !hasClickActed && doubleClick()}
      onKeyDown={onKeyDown}
      onContextMenu={onContextMenu}
      onPointerDown={(event) => dragItem(event, entity)}
      onMouseMove={(event) => hover(event.clientX, event.clientY)}
      onMouseLeave={leave}
      onFocus={({ currentTarget }) => {
        const { right, top } = currentTarget.getBoundingClientRect();
        if (currentTarget.matches(':focus-visible')) hover(right, top);
      }}
      onBlur={leave}
    >
      <span className="thing-art">
        <Art look={look} />
      </span>
      {(form === 'row' || (form === 'free' && sprite === null)) && <span className="thing-name clip">{name}</span>}
      {amount && <span className="thing-amount"> {amount}</span>}
      {children}
    </button>
  );
}
