// The inputs that a run reads. Their values are C# expressions.
import type { Schemas } from './api';
import { shortName } from './format';

export type Input = Schemas['InputsInput'];

export const isDecimal = (text: string) => /^-?\d+(\.\d+)?$/.test(text);

/** The text of a plain string literal or of bare text. It is undefined for any other expression. */
export function textIn(value: string): string | undefined {
  if (!value.startsWith('"')) return /^(null|default|\?|[@$]".*)$/.test(value) ? undefined : value;
  try {
    return JSON.parse(value) as string;
  } catch {
    return undefined;
  }
}

/** Whether the input's widget can show the value. If not, the value is edited as C#. */
export function widgetFits({ kind }: Input, value: string): boolean {
  if (kind === 'bool') return value === 'true' || value === 'false';
  if (kind === 'number' || kind === 'count') return isDecimal(value);
  return kind === 'text' ? textIn(value) !== undefined : kind !== 'other';
}

/** The enum member that a value names, qualified or not. A combination of flags names none. */
export const chosenOption = (options: readonly string[], value: string) =>
  options.find((option) => option === value || (!value.includes('|') && shortName(option) === shortName(value)));

/** Drops the namespace from `new A.B.C()` or `A.B.C.Member`, so that it fits in a menu. */
export const withoutNamespace = (value: string) => value.replace(/^(new )?(\w+\.)+(?=\w+(\(|\.\w+$))/, '$1');

/**
 * C# for an instance of a class. It prefers a constructor that needs no arguments, then a static instance,
 * then the shortest constructor with default arguments.
 */
export function instanceOf({ name, ancestors, constructors, properties, fields }: Schemas['BrowseClass']): string {
  const isPublic = ({ modifiers }: { modifiers: string[] }) => modifiers.includes('public');
  const isRequired = (parameter: Schemas['BrowseParameter']) => !parameter.default && parameter.modifier !== 'params';
  const [required] = constructors
    .filter((constructor) => isPublic(constructor) && constructor.parameters[0]?.type !== 'Serial')
    .map(({ parameters }) => parameters.filter(isRequired))
    .sort((a, b) => a.length - b.length);
  const types = [name, ...ancestors].map(shortName);
  const statics = [...properties, ...fields].filter(({ modifiers }) => modifiers.includes('static'));
  const instance = statics.find((member) => isPublic(member) && types.includes(member.type));
  if (instance && required?.length !== 0) return `${name}.${instance.name}`;
  return `new ${name}(${(required ?? []).map((parameter) => `${parameter.name}: default`).join(', ')})`;
}

/** The key of the input that the server's error names, if it names one. */
export const refusedInput = (error: Error | null, set: Record<string, string>) =>
  Object.keys(set).find((key) => error?.message.startsWith(`${key}=`) || error?.message.startsWith(`${key} must`));

/** The inputs that were set but that the run did not read. `type` is shown in place of their unknown type. */
export const unreadInputs = (inputs: readonly Input[], set: Record<string, string>, type: string) =>
  Object.entries(set)
    .filter(([key]) => !inputs.some((input) => input.key === key))
    .map(([key, value]): Input => ({ key, value, type, kind: 'other' }));

/** The inputs that belong to the environment, and not to a parameter. */
const ambient = ['client', 'random', 'clock'];

/** Groups each object with its members, in the order that they were read, with the ambient inputs last. */
export function groupByRoot(inputs: readonly Input[]): [root: string, inputs: Input[]][] {
  const groups = new Map<string, Input[]>();
  for (const input of inputs) {
    const [root = ''] = input.key.split(/[.[]/, 1);
    const group = groups.get(root) ?? [];
    group.push(input);
    groups.set(root, group);
  }
  return [...groups].sort(([a], [b]) => ambient.indexOf(a) - ambient.indexOf(b));
}
