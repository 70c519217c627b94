import { expect, test } from 'vitest';
import { arrange, flatten, type Item, type ViewOptions } from './items';
import { layOut, linesOf, type Box } from './layout';
import { prune } from './prune';
import { allNodes, find, isWithin, parseRequest, type FlowNode } from './trace';

function call(id: string, label: string, more?: Partial<FlowNode>): FlowNode {
  return { id, label, type: 'method_call', kind: 'call', file: 'A.cs', line: 1, taken: true, children: [], ...more };
}

/** An `if` whose condition was false. */
function condition(id: string, label: string, whenTrue: FlowNode, whenFalse: FlowNode): FlowNode {
  const branches = [
    { id: `${id}.0`, label: 'true', taken: false, children: [{ ...whenTrue, taken: false }] },
    { id: `${id}.1`, label: 'false', taken: true, children: [whenFalse] },
  ];
  return call(id, label, { type: 'condition', kind: 'if', branches });
}

const send = call('0.1.1.0.1.0', 'Send()', { type: 'gump_send', kind: 'send', gump: 'Sign' });
const elseIf = condition('0.1.1.0', 'if (b)', call('0.1.1.0.0.0', 'B()'), send);
const root = call('0', 'Use()', {
  children: [
    call('0.0', 'Hue', { isInline: true }),
    condition('0.1', 'if (a)', call('0.1.0.0', 'A()'), elseIf),
    call('0.2', 'Helper()', { children: [call('0.2.0', 'Inner()')] }),
  ],
});

function items({ picked = '', all, ...options }: Partial<ViewOptions> & { picked?: string; all?: boolean } = {}): Item {
  const defaults: ViewOptions = { form: 'graph', onlyTaken: false, showOperands: false, showSource: false };
  return arrange(root, { all, toggled: {} }, { ...defaults, ...options }, picked);
}

const outline = (item: Item) =>
  flatten(item.body)
    .map(({ level, label }) => '-'.repeat(level) + label)
    .join(' ');

test('an else-if chain stays in one column, and a sent gump starts open', () => {
  expect(outline(items())).toBe('if (a) -A() else if (b) -B() else -Send() --Sign Helper()');
});

test('the view options hide untaken steps and show operands', () => {
  expect(outline(items({ onlyTaken: true, showOperands: true }))).toBe(
    'Hue if (a) else if (b) else -Send() --Sign Helper()',
  );
  expect(outline(items({ all: false }))).toBe('if (a) else if (b) else Helper()');
});

test('the call around the picked step is opened', () => {
  expect(outline(items({ picked: '0.2.0' }))).toContain('Helper() -Inner()');
});

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('every open item gets a card, and no cards overlap', () => {
  const tree = items({ all: true, showOperands: true });
  const { cards } = layOut(tree);
  const ids = flatten([tree]).map(({ id }) => id);
  expect(cards.map(({ item }) => item.id).sort()).toEqual(ids.sort());
  expect(cards.filter((a) => cards.some((b) => a !== b && overlap(a, b)))).toEqual([]);
});

test('a body starts level with its step in the next column, and steps keep their order', () => {
  const { cards, captions } = layOut(items({ all: true }));
  const card = (label: string) => cards.find(({ item }) => item.label === label) as Box;
  expect(card('Inner()').y).toBe(card('Helper()').y);
  expect(card('Inner()').x).toBeGreaterThan(card('Helper()').x + card('Helper()').width);
  const tops = ['Use()', 'if (a)', 'else if (b)', 'else', 'Helper()'].map((label) => card(label).y);
  expect(tops).toEqual(tops.toSorted((a, b) => a - b));
  expect(captions.map(({ text, taken }) => `${text} ${taken}`)).toEqual(['true false', 'true false']);
});

test('code wraps after a bracket, and is cut after three lines', () => {
  const lines = (label: string) => linesOf({ ...items(), label }, 300).code;
  expect(lines('from.SendLocalizedMessage(SomeVeryLongNumber)')).toEqual([
    'from.SendLocalizedMessage(',
    'SomeVeryLongNumber)',
  ]);
  expect(lines('x'.repeat(500))).toEqual(['x'.repeat(38), 'x'.repeat(38), `${'x'.repeat(37)}…`]);
});

test('a chart leaves out closed bodies, and untaken steps if asked', () => {
  const labels = (onlyTaken: boolean) => [...allNodes(prune(items(), onlyTaken))].map(({ label }) => label).join(' ');
  expect(labels(false)).toBe('Use() Hue if (a) A() if (b) B() Send() Helper()');
  expect(labels(true)).toBe('Use() Hue if (a) if (b) Send() Helper()');
});

test('an id finds its node or branch', () => {
  expect(find(root, send.id)).toEqual({ node: send });
  expect(find(root, '0.1.0')).toMatchObject({ node: { label: 'if (a)' }, branch: { label: 'true' } });
  expect(find(root, '0.20')).toBeUndefined();
  expect(['0.1', '0.1.2', '0.12'].map((id) => isWithin(id, '0.1'))).toEqual([true, true, false]);
});

test('an address gives the request', () => {
  const request = parseRequest(new URLSearchParams('class=A&method=Use&line=x&depth=3&open=0.1+0.2&set.@1=true'));
  expect(request).toEqual({ class: 'A', method: 'Use', depth: 3, open: ['0.1', '0.2'], set: { '@1': 'true' } });
});
