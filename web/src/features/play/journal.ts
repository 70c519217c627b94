// The journal's lines: what a move sent to the player, and what it changed.
import { clilocText, count, hex, shortName } from '@/kit';
import type { Change, PlayedStep, PlayEvent } from './types';

export interface JournalLine {
  kind: PlayEvent['type'] | 'gain' | 'loss' | 'value';
  text: string;
  /** The step that would expect this line. */
  expect?: string;
  file?: string;
  line?: number;
  event?: PlayEvent;
  change?: Change;
}

/** What a message says. The client shows its markup as it is. */
export const messageText = (event: PlayEvent) => event.text || clilocText(event) + (event.affix ?? '');

function describe(event: PlayEvent, sounds: Record<string, string>): string {
  const entries = (event.entries ?? []).map(clilocText).join(', ');
  const texts: Record<PlayEvent['type'], string> = {
    message: (event.speaker ? `${event.speaker}: ` : '') + messageText(event),
    gump: `${shortName(event.class ?? '') || 'A gump'} opens`,
    closeGump: `${shortName(event.class ?? '') || 'A gump'} is closed`,
    target: 'A target cursor',
    cancelTarget: 'The cursor is cancelled',
    prompt: 'A prompt for text',
    sound: `Sound ${hex(event.id ?? 0)} ${sounds[event.id ?? 0] ?? ''}`.trim(),
    container: 'A container opens',
    menu: `A menu: ${entries}`,
    tooltip: (event.lines ?? []).map(clilocText).join('\n'),
    question: `A question: ${event.text || entries}`,
    shop: `A vendor’s list of ${count(event.offers?.length ?? 0, 'thing')}`,
    paperdoll: 'A paperdoll opens',
    refused: event.text || 'The server refuses',
  };
  return texts[event.type];
}

/** The changes of several steps as one, without those that cancel out. */
function merge(changes: Change[]): Change[] {
  const merged = new Map<string, Change>();
  for (const change of changes) {
    const key = `${change.kind} ${change.name}`;
    merged.set(key, { ...change, from: merged.get(key)?.from ?? change.from });
  }
  return [...merged.values()].filter(({ from, to }) => from !== to);
}

function changeLine(change: Change): JournalLine {
  const { kind, name, from, to, expect } = change;
  const number = (value: number) => value.toLocaleString('en-US');
  const text =
    kind === 'item'
      ? `${to > from ? '+' : '−'}${number(Math.abs(to - from))} ${shortName(name)}`
      : `${name} ${number(from)} → ${number(to)}`;
  return { kind: to > from ? 'gain' : 'loss', text, expect, change };
}

/** The lines of the steps of one move. */
export function linesOf(steps: readonly PlayedStep[], sounds: Record<string, string>): JournalLine[] {
  const events = steps
    .flatMap((step) => step.events)
    .map((event): JournalLine => {
      const { type, expect, file, line } = event;
      return { kind: type, text: describe(event, sounds), expect, file, line, event };
    });
  const values = steps.flatMap(({ value }): JournalLine[] => (value === null ? [] : [{ kind: 'value', text: value }]));
  return [...events, ...values, ...merge(steps.flatMap((step) => step.changes ?? [])).map(changeLine)];
}

/** The sounds of the steps that were added to a playthrough. An undo, an edit or a replay after a save adds none. */
export function newSounds(before: readonly PlayedStep[], after: readonly PlayedStep[]): number[] {
  if (before.some(({ step }, index) => step !== after[index]?.step)) return [];
  const events = after.slice(before.length).flatMap((step) => step.events);
  return [...new Set(events.filter(({ type }) => type === 'sound').map(({ id = 0 }) => id))];
}
