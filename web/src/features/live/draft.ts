import { create } from 'zustand';
import { shortName, type Schemas } from '@/kit';
import type { Place } from '../atlas/PlacePicker';
import type { ActionRequest } from './actions';

type Spawn = Schemas['ProtocolSpawn'];
export type What = Spawn['what'];

/**
 * The composer's plain fields. Each is sent under its own name, for the kinds that take it, unless it is left empty.
 */
export const fields: Field[] = [
  { name: 'name', label: 'Name', type: 'text', kinds: ['boss', 'oracle', 'gate', 'decoration'] },
  { name: 'greeting', label: 'Greeting', type: 'text', kinds: ['oracle'], requiredFor: 'oracle' },
  { name: 'count', label: 'Count', hint: '1', min: 1, kinds: ['creature'] },
  { name: 'spread', label: 'Spread, in tiles', hint: '0', kinds: ['creature'] },
  { name: 'range', label: 'Range, in tiles', hint: '3', min: 1, kinds: ['oracle'] },
  { name: 'itemId', label: 'Item id', min: 1, max: 0xffff, kinds: ['decoration'] },
  { name: 'hue', label: 'Hue', max: 0xffff, kinds: ['boss', 'oracle', 'gate', 'decoration'] },
  { name: 'hitsMultiplier', label: 'Hits ×', type: 'factor', hint: '1', kinds: ['boss'] },
  { name: 'damageMultiplier', label: 'Damage ×', type: 'factor', hint: '1', kinds: ['boss'] },
  { name: 'statsMultiplier', label: 'Stats ×', type: 'factor', hint: '1', kinds: ['boss'] },
  {
    name: 'lifetime',
    label: 'Lifetime, in seconds',
    min: 1,
    kinds: ['creature', 'boss', 'oracle', 'gate', 'decoration'],
    requiredFor: 'gate',
  },
];

interface Field {
  name: keyof Spawn;
  label: string;
  kinds: What[];
  hint?: string;
  /** Without one it is a whole number, from min to max. */
  type?: 'text' | 'factor';
  min?: number;
  max?: number;
  requiredFor?: What;
}

/** What has been entered. It is kept while other tabs are visited. */
export interface Draft {
  run: string;
  what: What;
  creature: string;
  decoration: string;
  /** Each kind has its own, so that a boss's name does not end up on a gate. */
  values: Partial<Record<What, Partial<Record<keyof Spawn, string>>>>;
  topics: { keywords: string; reply: string }[];
  place?: Place;
  destination?: Place;
}

export const useDraft = create<Draft>(() => ({
  run: '',
  what: 'creature',
  creature: '',
  decoration: '',
  values: {},
  topics: [{ keywords: '', reply: '' }],
}));

export const setValue = (what: What, name: keyof Spawn, value: string) =>
  useDraft.setState(({ values }) => ({ values: { ...values, [what]: { ...values[what], [name]: value } } }));

/** Which of the draft's types a kind uses, if any. */
export const typeField = (what: What) =>
  what === 'decoration' ? 'decoration' : what === 'creature' || what === 'boss' ? 'creature' : undefined;

/** A validation error in a draft. */
export class DraftError extends Error {
  constructor(
    message: string,
    /** The name of the input that is at fault. */
    readonly input?: string,
  ) {
    super(message);
  }
}

const maxRunLength = 64;
const largestNumber = 2 ** 31 - 1;

function readRun(run: string): string {
  if (run === '') throw new DraftError('Run needs a name, such as orc-raid.', 'run');
  if (run.length > maxRunLength) throw new DraftError(`Run must have at most ${maxRunLength} characters.`, 'run');
  if (/[\p{Cc}\p{Cs}]/u.test(run)) throw new DraftError('Run must be one line of plain text.', 'run');
  // In a URL these would be read as path segments.
  if (/^[./]+$/.test(run)) throw new DraftError('Run must have more than dots and slashes.', 'run');
  return run;
}

function readField({ name, label, type, min = 0, max }: Field, text: string): string | number {
  if (type === 'text') return text;
  const number = Number(text);
  if (type === 'factor') {
    if (number > 0 && number <= largestNumber) return number;
    throw new DraftError(`${label} must be a number above 0, such as 1.5.`, name);
  }
  if (/^(\d+|0x[\da-f]+)$/i.test(text) && number >= min && number <= (max ?? largestNumber)) return number;
  const top = max ?? (number > largestNumber ? largestNumber : undefined);
  throw new DraftError(`${label} must be a whole number ${top ? `from ${min} to ${top}` : `of ${min} or more`}.`, name);
}

function readFields({ what, values }: Draft): Record<string, string | number> {
  const entered: Record<string, string | number> = {};
  for (const field of fields.filter(({ kinds }) => kinds.includes(what))) {
    const text = values[what]?.[field.name]?.trim() ?? '';
    if (text !== '') entered[field.name] = readField(field, text);
    else if (field.requiredFor === what) throw new DraftError(`${field.label} must be filled in.`, field.name);
  }
  return entered;
}

function readTopics({ topics }: Draft): Spawn['topics'] {
  return topics.flatMap((topic, at) => {
    const keywords = topic.keywords.split(',').filter((keyword) => keyword.trim() !== '');
    const reply = topic.reply.trim();
    if (keywords.length === 0 && reply === '') return [];
    if (keywords.length === 0 || reply === '') throw new DraftError(`Topic ${at + 1} needs both keywords and a reply.`);
    return { keywords, reply };
  });
}

export const describePlace = ({ facet, x, y }: Place) => `${facet} ${x}, ${y}`;

/** Builds the request for a draft. It throws a DraftError if anything is missing or invalid. */
export function toActionRequest(draft: Draft): ActionRequest {
  const { what, place, destination } = draft;
  const typed = typeField(what);
  const type = typed && draft[typed].trim();
  if (type === '') throw new DraftError(`Pick a ${typed} first.`, 'type');
  if (!place) throw new DraftError('Pick a place on the map first.');
  if (what === 'gate' && !destination) throw new DraftError('Pick a destination on the map first.');
  const request: Spawn = {
    ...readFields(draft),
    what,
    place,
    type,
    destination: what === 'gate' ? destination : undefined,
    topics: what === 'oracle' ? readTopics(draft) : undefined,
  };
  const run = readRun(draft.run.trim());
  const title = `Placing ${type ? shortName(type) : `the ${what}`} at ${describePlace(place)} for ${run}`;
  return { kind: 'place', run, body: JSON.stringify(request), title };
}
