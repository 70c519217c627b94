import { expect, test } from 'vitest';
import { tooltipRuns } from './tooltipRuns';

test('a colour lasts until the next', () => {
  const text = 'a <BASEFONT COLOR=#FF0000>red<br>gem<BASEFONT COLOR=white> of <script>';
  expect(tooltipRuns({ cliloc: 1, args: '', text })).toEqual([
    { text: 'a ' },
    { color: '#FF0000', text: 'red\ngem' },
    { color: 'white', text: ' of <script>' },
  ]);
});

test('without a client a line is its number and arguments', () => {
  expect(tooltipRuns({ cliloc: 1061168, args: '14\t18' })).toEqual([{ text: '#1061168 14, 18' }]);
});
