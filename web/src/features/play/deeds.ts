import { act } from './playthrough';
import { setScreen } from './screen';
import { stackSize } from './sprites';
import type { Entity, Scene } from './types';

/** What the player can do to an object, apart from its own menu. */
export function deedsFor(entity: Entity, { player }: Scene): [label: string, run: () => void][] {
  const { ref, serial } = entity;
  const step = (label: string, text: string): [string, () => void] => [label, () => act(text)];
  const common = [step('Use', `use ${ref}`), step('Single click', `click ${ref}`)];
  if (serial === player.serial) return common;
  if (entity.isMobile) return [...common, step('Attack', `attack ${ref}`), step('Kill', `kill ${ref}`)];
  const isWorn = player.worn?.some((item) => item.serial === serial);
  const split: [string, () => void] = ['Split…', () => setScreen({ held: { entity, amount: 1 } })];
  return [
    ...common,
    ...(isWorn ? [] : [step('Equip', `equip ${ref}`)]),
    step('Put in the backpack', `drop ${ref} on me`),
    ['Move…', () => setScreen({ held: { entity } })],
    ...(stackSize(entity) ? [split] : []),
  ];
}
