import { useQuery } from '@tanstack/react-query';
import { useLayoutEffect, useRef, type KeyboardEvent } from 'react';
import { api, clilocText, shortName, unwrap } from '@/kit';
import { deedsFor } from './deeds';
import { act, hasEnded, onceAnswered, stepsPlayed, type Played } from './playthrough';
import { pick, setScreen } from './screen';
import { nameOf } from './Thing';
import type { Entity, Point, Scene } from './types';

/** What opening an object's menu would do. That becomes a step only when an entry is picked. */
function useOpened(played: Played, ref: string) {
  return useQuery({
    queryKey: ['play menu', ref, played.version],
    queryFn: async ({ signal }) => {
      const steps = [...stepsPlayed(played), `menu ${ref}`];
      const result = await unwrap(api.POST('/api/play', { body: { steps }, signal }));
      const opened = result.steps[steps.length - 1];
      return { entries: opened?.events.find(({ type }) => type === 'menu')?.entries, exception: opened?.exception };
    },
    placeholderData: (before) => before,
    enabled: !hasEnded(played),
    staleTime: onceAnswered,
    gcTime: 0,
  });
}

const close = () => setScreen({ menu: undefined });

function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
  event.stopPropagation();
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const index = items.findIndex((item) => item === document.activeElement);
  const next = { ArrowDown: (index + 1) % items.length, ArrowUp: Math.max(index, 0) - 1, Home: 0, End: -1 }[event.key];
  if (next !== undefined) items.at(next)?.focus();
  else if (event.key === 'Escape' || event.key === 'Tab') close();
  else return;
  event.preventDefault();
}

interface Props extends Point {
  played: Played;
  scene: Scene;
  entity: Entity;
}

/** The right-click menu: what the player can do to any object, and then the object's own entries. */
export function ContextMenu({ played, scene, entity, x, y }: Props) {
  const menu = useRef<HTMLDivElement>(null);
  const { data, error, isLoading } = useOpened(played, entity.ref);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    menu.current?.focus();
    return () => void (opener instanceof HTMLElement && opener.focus());
  }, []);
  useLayoutEffect(() => {
    const element = menu.current;
    if (!element) return;
    element.style.left = `${Math.max(0, Math.min(x, window.innerWidth - element.offsetWidth - 4))}px`;
    element.style.top = `${Math.max(0, Math.min(y, window.innerHeight - element.offsetHeight - 4))}px`;
  });
  const item = (label: string, run: () => void, key: string | number = label, disabled = false) => (
    <button
      key={key}
      type="button"
      role="menuitem"
      disabled={disabled}
      onClick={() => {
        close();
        run();
      }}
    >
      {label}
    </button>
  );
  return (
    <div
      ref={menu}
      className="context-menu"
      role="menu"
      aria-label={nameOf(entity)}
      aria-busy={isLoading}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onBlur={({ currentTarget, relatedTarget }) => !currentTarget.contains(relatedTarget) && close()}
      // Safari does not focus a button that is pressed, so the menu would close before the click.
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {deedsFor(entity, scene).map(([label, run]) => item(label, run))}
      {item('Properties', () => pick(entity))}
      <div className="own-entries" role="group" aria-label="Its own menu">
        {data?.entries?.map((entry, index) =>
          item(clilocText(entry), () => act(`menu ${entity.ref} ${index}`), index, !entry.enabled),
        )}
        {data?.exception && item(`Its menu throws ${shortName(data.exception.type)}…`, () => act(`menu ${entity.ref}`))}
        {error && item(error.message, close, 'error', true)}
      </div>
    </div>
  );
}
