import { create } from 'zustand';
import type { Schemas } from '@/kit';
import type { Place } from '../atlas/PlacePicker';

type Spawn = Schemas['ProtocolSpawn'];
export type What = Spawn['what'];

/** The composer's plain fields. Each is sent under its own name, for the kinds that take it, unless it is left empty. */
export const fields = [
  { name: 'name', label: 'Name', text: true, kinds: ['boss', 'oracle', 'gate', 'decoration'] },
  { name: 'greeting', label: 'Greeting', text: true, kinds: ['oracle'], requiredFor: 'oracle' },
  { name: 'count', label: 'Count', hint: '1', kinds: ['creature'] },
  { name: 'spread', label: 'Spread, in tiles', hint: '0', kinds: ['creature'] },
  { name: 'range', label: 'Range, in tiles', hint: '3', kinds: ['oracle'] },
  { name: 'itemId', label: 'Item id', kinds: ['decoration'] },
  { name: 'hue', label: 'Hue', kinds: ['boss', 'oracle', 'gate', 'decoration'] },
  { name: 'hitsMultiplier', label: 'Hits ×', hint: '1', kinds: ['boss'] },
  { name: 'damageMultiplier', label: 'Damage ×', hint: '1', kinds: ['boss'] },
  { name: 'statsMultiplier', label: 'Stats ×', hint: '1', kinds: ['boss'] },
  { name: 'lifetime', label: 'Lifetime, in seconds', kinds: ['creature', 'boss', 'oracle', 'gate', 'decoration'], requiredFor: 'gate' },
] satisfies Field[] as Field[];

export interface Field {
  name: keyof Spawn;
  label: string;
  kinds: What[];
  hint?: string;
  text?: boolean;
  requiredFor?: What;
}

/** What has been entered. It is kept while other tabs are visited. */
export interface Draft {
  run: string;
  what: What;
  creature: string;
  decoration: string;
  values: Partial<Record<keyof Spawn, string>>;
  topics: { keywords: string; reply: string }[];
  place?: Place;
  destination?: Place;
}

export const useDraft = create<Draft>(() => ({ run: '', what: 'creature', creature: '', decoration: '', values: {}, topics: [{ keywords: '', reply: '' }] }));

/** Which of the draft's types a kind uses, if any. */
export const typeField = (what: What) => (what === 'decoration' ? 'decoration' : what === 'creature' || what === 'boss' ? 'creature' : undefined);

/** The request for a draft. It throws an Error that says what is still missing. */
export function toRequest(draft: Draft): Spawn {
  const { what, place, destination } = draft;
  const typed = typeField(what);
  if (typed && draft[typed] === '') throw new Error(`Pick a ${typed} first.`);
  if (!place) throw new Error('Pick a place on the map first.');
  if (what === 'gate' && !destination) throw new Error('Pick a destination on the map first.');

  const entered: Record<string, string | number> = {};
  for (const field of fields.filter(({ kinds }) => kinds.includes(what))) {
    const value = draft.values[field.name]?.trim() ?? '';
    if (value === '') continue;
    if (!field.text && !Number.isFinite(Number(value))) throw new Error(`${field.label} must be a number.`);
    entered[field.name] = field.text ? value : Number(value);
  }
  const topics = draft.topics
    .filter(({ keywords, reply }) => (keywords + reply).trim() !== '')
    .map(({ keywords, reply }) => ({ keywords: keywords.split(',').filter((keyword) => keyword.trim() !== ''), reply }));
  return {
    ...entered,
    what,
    place,
    type: typed && draft[typed],
    destination: what === 'gate' ? destination : undefined,
    topics: what === 'oracle' ? topics : undefined,
  };
}
