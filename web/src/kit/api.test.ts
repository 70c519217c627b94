import { expect, test } from 'vitest';
import { unwrap } from './api';

const failure = (error: unknown) =>
  unwrap(Promise.resolve({ error, response: new Response('', { status: 400, statusText: 'Bad Request' }) }));

test.each([
  [{ detail: 'invalid', errors: [{ message: 'no class' }] }, 'invalid: no class'],
  ['plain text', 'plain text'],
  [undefined, '400 Bad Request'],
])('the message of the error body %j', async (body, message) => {
  await expect(failure(body)).rejects.toMatchObject({ message, status: 400 });
});

test('a failed connection asks whether the workbench runs', async () => {
  await expect(unwrap(Promise.reject(new TypeError('Failed to fetch')))).rejects.toThrow('Is asw still running?');
});
