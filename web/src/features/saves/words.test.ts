import { expect, test } from 'vitest';
import { encodeLog, loadStep, titleOf } from './words';

test('a long log is cut to its end, at a line', () => {
  const sent = atob(encodeLog(new TextEncoder().encode('строка\n'.repeat(100_000) + 'the end')));
  expect(sent.length).toBeLessThanOrEqual(600_000);
  expect(sent).toMatch(/^\n.*the end$/s);
});

test('an object goes by its name, or else its class', () => {
  expect(titleOf({ name: null, class: 'Server.Items.Gold', amount: 1200 })).toBe('1,200 Gold');
  expect(titleOf({ name: 'Ann', class: 'Server.Mobile', amount: 1 })).toBe('Ann');
});

test('a backup is named in the step', () => {
  expect(loadStep(18, '')).toBe('load 0x00000012');
  expect(loadStep(18, 'Backups\\Most Recent')).toBe('load 0x00000012 from "Backups/Most Recent"');
});
