import type { AssetKind } from './feature';
import { href, type Params } from './router';

const inputPrefix = 'set.';

/** The inputs that an address holds. */
export function inputsOf(params: URLSearchParams): Record<string, string> {
  const inputs = [...params].filter(([key]) => key.startsWith(inputPrefix));
  return Object.fromEntries(inputs.map(([key, value]) => [key.slice(inputPrefix.length), value]));
}

/** Inputs as an address holds them: set.KEY=VALUE. With setParams, null removes one. */
export function inputParams(set: Record<string, string | null> = {}): Params {
  return Object.fromEntries(Object.entries(set).map(([key, value]) => [inputPrefix + key, value]));
}

/** The steps of a playthrough as an address holds them. */
export const stepsParam = (steps: readonly string[]) => (steps.length > 0 ? steps.join('\n') : undefined);

/** The steps that an address holds. */
export const stepsOf = (params: URLSearchParams) => params.get('steps')?.split(/\r?\n/) ?? [];

/** The addresses by which features reach each other's views. Classes are named in full. */
export const links = {
  config: () => href('/config'),
  source: (file: string, line?: number) => href('/source', { file, line }),
  /** The source with the references of a name: the one at a column, or the one that the line declares. */
  name: (file: string, line: number, which: { column: number } | { name: string }) =>
    href('/source', { file, line, ...which }),
  class: (name: string) => href('/class', { class: name }),
  sources: (name: string) => href('/sources', { class: name }),
  /** Here and in flow, the line tells overloads apart. */
  method: (owner: string, method: string, line?: number) => href('/method', { class: owner, method, line }),
  search: (text: string) => href('/search', { q: text }),
  gump: (name: string, set?: Record<string, string>, ctor?: number, preset?: string) =>
    href('/gump', { class: name, ctor: ctor || undefined, preset, ...inputParams(set) }),
  flow: (owner: string, method: string, line?: number) => href('/flow', { class: owner, method, line }),
  /** A playthrough of these steps, each a line of a scenario. */
  play: (steps: readonly string[]) => href('/play', { steps: stepsParam(steps) }),
  /** A scenario, played up to a line or to its end. */
  scenario: (name: string, steps: readonly string[], at?: number) =>
    href('/play', { name, at: at && at < steps.length ? at : undefined, steps: stepsParam(steps) }),
  /** The trace of the last of these steps. */
  stepTrace: (steps: readonly string[]) => href('/flow', { steps: stepsParam(steps) }),
  crash: () => href('/crash'),
  asset: (kind: AssetKind, id: number) => href(`/assets/${kind}`, { id }),
};
