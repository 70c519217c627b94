import { expect, test } from 'vitest';
import { navigate, useLocation } from '@/kit';
import { pageToShow, type Preview } from './preview';
import { parseRequest, setReplies } from './request';

const parse = (query: string) => parseRequest(new URLSearchParams(query));

test('an address gives the request', () => {
  expect(parse('class=A&ctor=2&preset=dead&set.from.Name=Ann&page=3')).toEqual({
    class: 'A',
    ctor: 2,
    preset: 'dead',
    set: { 'from.Name': 'Ann' },
    replies: [],
  });
  expect(parse('ctor=x')).toEqual({ class: '', ctor: 0, set: {}, replies: [] });
});

test.each(['[{', '{"button":1}', 'null', '[null,3,{"button":"1"}]'])('the malformed replies %s are ignored', (text) => {
  expect(parse(`replies=${text}`).replies).toEqual([]);
});

test('replies survive the address, and reset the page', () => {
  const replies = [{ button: 1, texts: [{ id: 3, text: 'a&b "c"' }] }];
  navigate('#/gump?class=A&page=2');
  setReplies(replies);
  expect(parseRequest(useLocation.getState().params).replies).toEqual(replies);
  setReplies([]);
  expect(useLocation.getState().href).toBe('#/gump?class=A');
});

test('a page is shown if it exists or a button leads to it', () => {
  const preview = { pages: [0, 1, 2], drawCalls: [{ action: 'page', toPage: 7 }] } as Preview;
  expect([2, 7, 3, 0, NaN].map((page) => pageToShow(preview, page))).toEqual([2, 7, 1, 1, 1]);
});
