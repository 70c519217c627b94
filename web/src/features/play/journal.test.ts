import { expect, test } from 'vitest';
import { clilocText } from '@/kit';
import { linesOf, newSounds } from './journal';
import type { Change, PlayedStep } from './types';

const step = (text: string, parts: Partial<PlayedStep> = {}) =>
  ({ step: text, events: [], value: null, time: 0, ...parts }) as PlayedStep;
const change = (kind: Change['kind'], name: string, from: number, to: number): Change => ({
  kind,
  name,
  from,
  to,
  expect: `expect ${name} == ${to}`,
});

test('the changes of a move are summed, and expect their last value', () => {
  const lines = linesOf(
    [
      step('use a', { changes: [change('item', 'Server.Items.Gold', 0, 1500), change('stat', 'Mana', 10, 9)] }),
      step('wait', { changes: [change('item', 'Server.Items.Gold', 1500, 1200), change('stat', 'Mana', 9, 10)] }),
    ],
    {},
  );
  expect(lines).toMatchObject([{ kind: 'gain', text: '+1,200 Gold', expect: 'expect Server.Items.Gold == 1200' }]);
});

test('events read as sentences, also without a client', () => {
  const events: PlayedStep['events'] = [
    { type: 'message', text: '<b>Hail</b>', speaker: 'Marla' },
    { type: 'message', cliloc: 500446, args: 'a\tb' },
    { type: 'sound', id: 0x57 },
    { type: 'gump', class: 'Server.Gumps.HelpGump' },
  ];
  expect(linesOf([step('use a', { events })], { 87: 'cloth.wav' }).map(({ text }) => text)).toEqual([
    'Marla: <b>Hail</b>',
    '#500446 a, b',
    'Sound 0x57 cloth.wav',
    'HelpGump opens',
  ]);
});

test('a tooltip loses its markup, and keeps other brackets', () => {
  expect(clilocText({ text: '<BASEFONT COLOR=#FF0000>Rare<br>sword <Guild>' })).toBe('Rare\nsword <Guild>');
});

test('only steps that were added are heard', () => {
  const loud = (text: string, id: number) => step(text, { events: [{ type: 'sound', id }] });
  const [a, b, c] = [loud('a', 1), loud('b', 2), loud('c', 3)];
  expect(newSounds([a], [a, b, b])).toEqual([2]);
  expect(newSounds([a, b], [a, b])).toEqual([]);
  expect(newSounds([a, b], [a])).toEqual([]);
  expect(newSounds([a], [c, b])).toEqual([]);
});
