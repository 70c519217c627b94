import { expect, test } from 'vitest';
import { describe } from './describe';

test.each([
  [{ kind: 'player.death', player: { name: 'Ann' }, killer: { name: '', type: 'Orc' } }, 'Ann was killed by Orc'],
  [{ kind: 'player.death', player: { name: 'Ann' } }, 'Ann was killed by something'],
  [{ kind: 'player.speech', player: { name: '{text}' }, text: '$& {player}' }, '{text}: $& {player}'],
  [{ kind: 'audit.command', actor: { name: 'Ann' }, command: 'go', arguments: ['1', '2'] }, 'Ann: [go 1 2'],
  [{ kind: 'bridge.gap', reason: 'retention', count: 3 }, '3 events are no longer kept'],
  [{ kind: 'bridge.gap', reason: 'other' }, 'Events were lost (other)'],
  [{ kind: 'custom.kind' }, ''],
])('the text of %j', (event, text) => {
  expect(describe({ ...event, time: '' })).toBe(text);
});
