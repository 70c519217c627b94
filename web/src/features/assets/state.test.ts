import { expect, test } from 'vitest';
import { navigate, useLocation } from '@/kit';
import { hueValue, select } from './state';

test('a hue is decimal or hex, of at most 16 bits', () => {
  expect(['1153', ' 0X481 ', '0xFFFF', '0'].map(hueValue)).toEqual([1153, 1153, 65535, 0]);
  expect(['65536', '-1', '1.5', '1e3', 'blue', '', null].map(hueValue).filter((hue) => hue !== undefined)).toEqual([]);
});

test('the hue and zoom carry over to another asset of the same kind only', () => {
  navigate('#/assets/body?id=1&hue=33&zoom=2&action=4');
  select('body', 2);
  expect(useLocation.getState().href).toBe('#/assets/body?id=2&hue=33&zoom=2');
  select('static', 3);
  expect(useLocation.getState().href).toBe('#/assets/static?id=3');
});
