import { expect, test } from 'vitest';
import { ApiError } from '@/kit';
import { hadNoEffect } from './actions';
import { GatewayError } from './gateway';

test.each([
  [422, '', true, true],
  [409, 'not_owned', true, true],
  [401, '', true, false],
  [503, 'busy', true, false],
  [504, '', false, false],
])('whether status %i %s proves no effect', (status, code, atFirst, onRepeat) => {
  const error = new GatewayError(new ApiError('', status), code);
  expect([hadNoEffect(error, false), hadNoEffect(error, true)]).toEqual([atFirst, onRepeat]);
});

test('a lost connection proves nothing', () => {
  expect(hadNoEffect(new ApiError('', 0), false)).toBe(false);
});
