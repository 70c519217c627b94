import { expect, test } from 'vitest';
import type { Schemas } from './api';
import {
  chosenOption,
  groupByRoot,
  instanceOf,
  refusedInput,
  textIn,
  unreadInputs,
  widgetFits,
  withoutNamespace,
  type Input,
} from './inputValues';

const input = (key: string, kind = 'other'): Input => ({ key, kind, type: '', value: '' });

test.each([
  ['"Ann \\"A\\""', 'Ann "A"'],
  ['""', ''],
  ['Gwenno', 'Gwenno'],
  ['null', undefined],
  ['?', undefined],
  ['@"C:\\"', undefined],
  ['$"{name}"', undefined],
  ['"a" + "b"', undefined],
])('the text in %s', (value, text) => {
  expect(textIn(value)).toBe(text);
});

test.each([
  ['bool', 'false', true],
  ['bool', '!true', false],
  ['number', '-1.5', true],
  ['number', '0x10', false],
  ['count', '', false],
  ['text', '"a"', true],
  ['text', 'null', false],
  ['object', 'new Bag()', true],
  ['other', '1', false],
])('whether the %s widget can show %j', (kind, value, fits) => {
  expect(widgetFits(input('x', kind), value)).toBe(fits);
});

test('an enum value matches with or without its type, but not as part of flags', () => {
  const values = ['Silver', 'Server.Metal.Silver', 'Metal.Copper | Metal.Silver', 'Gold'];
  expect(values.map((value) => chosenOption(['Copper', 'Silver'], value))).toEqual([
    'Silver',
    'Silver',
    undefined,
    undefined,
  ]);
});

test('an expression is shown without its namespace', () => {
  expect(['new Server.Items.Bag(1)', 'Server.Map.Felucca', 'null'].map(withoutNamespace)).toEqual([
    'new Bag(1)',
    'Map.Felucca',
    'null',
  ]);
});

test('an instance comes from a plain constructor, a static member or the shortest constructor', () => {
  const constructor = (...parameters: object[]) => ({ modifiers: ['public'], parameters });
  const instance = (constructors: object[], fields: object[] = []) =>
    instanceOf({
      name: 'A.Bag',
      ancestors: ['A.Item'],
      constructors,
      fields,
      properties: [],
    } as unknown as Schemas['BrowseClass']);
  const hue = { name: 'hue', type: 'int' };
  const shared = { name: 'Instance', type: 'Item', modifiers: ['public', 'static'] };

  expect(instance([constructor({ ...hue, default: '0' })], [shared])).toBe('new A.Bag()');
  expect(instance([constructor(hue)], [shared])).toBe('A.Bag.Instance');
  expect(instance([constructor({ name: 's', type: 'Serial' }), constructor(hue, hue), constructor(hue)])).toBe(
    'new A.Bag(hue: default)',
  );
});

test('an error names the input with exactly that key', () => {
  const set = { from: '?', 'from.Name': 'x' };
  expect(refusedInput(new Error('from.Name=x is not valid'), set)).toBe('from.Name');
  expect(refusedInput(new Error('from must be a Mobile'), set)).toBe('from');
  expect(refusedInput(null, set)).toBeUndefined();
});

test('inputs that were set but not read are listed', () => {
  expect(unreadInputs([input('a')], { a: '1', b: '2' }, 'not read')).toEqual([
    { key: 'b', value: '2', type: 'not read', kind: 'other' },
  ]);
});

test('members are grouped with their object, and ambient inputs come last', () => {
  const groups = groupByRoot(
    ['clock', 'rows[0]', 'from', 'random', 'rows.Count', 'from.Name'].map((key) => input(key)),
  );
  expect(groups.map(([, inputs]) => inputs.map(({ key }) => key).join(' '))).toEqual([
    'rows[0] rows.Count',
    'from from.Name',
    'random',
    'clock',
  ]);
});
