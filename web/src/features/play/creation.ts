// The step that brings an item or a creature into a playthrough.
import { queryOptions } from '@tanstack/react-query';
import { api, shortName, unwrap, type Schemas } from '@/kit';

type Class = Schemas['BrowseClass'];
export type Parameter = Schemas['BrowseParameter'];

export const classQuery = (name: string) =>
  queryOptions({
    queryKey: ['class to add', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/class', { params: { query: { class: name } }, signal })),
  });

/** The arguments that the simplest constructor needs. One that `[add` could use is preferred. */
export function requiredParameters({ constructors }: Pick<Class, 'constructors'>): Parameter[] {
  const usable = constructors.filter(
    ({ modifiers, parameters }) => modifiers.includes('public') && parameters[0]?.type !== 'Serial',
  );
  const marked = usable.filter(({ attributes }) => attributes.some((name) => name.startsWith('Construct')));
  const lists = (marked.length > 0 ? marked : usable).map(({ parameters }) =>
    parameters.filter((parameter) => !parameter.default && parameter.modifier !== 'params'),
  );
  return lists.sort((a, b) => a.length - b.length)[0] ?? [];
}

/** A first guess at an argument, as C#. */
export function guessArgument({ type, name }: Parameter): string {
  if (/^(Player)?Mobile$/.test(type)) return 'me';
  if (type === 'string') return JSON.stringify(name);
  if (type === 'bool') return 'false';
  if (/^(int|double)$/.test(type)) return /hue/i.test(name) ? '0' : '1';
  return `default(${type})`;
}

/** Words that cannot be names: those of steps, and the keywords of C# that a class's last word may be. */
const reserved = new Set(
  `me none ground on at to from only switch text base case catch class default double event fixed float internal lock
  long new null object out return short static string this throw using void`.split(/\s+/),
);

/** A short name that is not taken: `stone` for PrizeStone, and then `stone2`. */
export function freeName(className: string, taken: readonly string[]): string {
  const word = /[A-Z]?[a-z]{2,}(?=[^a-z]*$)/.exec(shortName(className))?.[0].toLowerCase() ?? 'thing';
  const isFree = (name: string) => !reserved.has(name) && !taken.includes(name);
  let name = word;
  for (let number = 2; !isFree(name); number++) name = `${word}${number}`;
  return name;
}

/** The names that some steps give. */
export const namesIn = (steps: readonly string[]) =>
  steps.flatMap((step) => /^\s*(?:give|place|name|player)\s+(\w+)/.exec(step)?.[1] ?? []);

export interface Creation {
  /** The class's full name. */
  name: string;
  isOnGround: boolean;
  args: readonly string[];
  amount?: number;
  /** A tile other than the one to the east. */
  at?: string;
}

export function creationStep(
  { name, isOnGround, args, amount = 1, at }: Creation,
  classes: readonly { name: string }[],
  taken: readonly string[],
): string {
  const short = shortName(name);
  const isUnique = classes.every((other) => other.name === name || shortName(other.name) !== short);
  const made = `new ${isUnique ? short : name}(${args.join(', ')})${amount > 1 ? ` { Amount = ${amount} }` : ''}`;
  return `${isOnGround ? 'place' : 'give'} ${freeName(name, taken)} = ${made}${isOnGround && at ? ` at ${at}` : ''}`;
}
