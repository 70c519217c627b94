// A playthrough is kept in the address, so that Back, reloading and bookmarks all restore it.
import { create } from 'zustand';
import { href, navigate, stepsOf, stepsParam, useLocation } from '@/kit';

export interface Address {
  steps: string[];
  /** How many of the steps are played, when the user has gone back to an earlier point. */
  at?: number;
  /** The scenario that the steps came from. */
  name?: string;
}

export function parseAddress(params: URLSearchParams): Address {
  const steps = stepsOf(params);
  const at = Number(params.get('at') ?? NaN);
  const isEarlier = Number.isInteger(at) && at >= 0 && at < steps.length;
  return { steps, at: isEarlier ? at : undefined, name: params.get('name') ?? undefined };
}

/** The address of the Play view. The journal can stay beside another view, and then keeps the last one. */
export const useAddress = create<Address>(() => ({ steps: [] }));

function follow(): void {
  const { path, params } = useLocation.getState();
  if (path === '/play') useAddress.setState(parseAddress(params), true);
}
follow();
useLocation.subscribe(follow);

export function addressOf({ steps, at, name }: Address): string {
  return href('/play', { name, at: at !== undefined && at < steps.length ? at : undefined, steps: stepsParam(steps) });
}

export function go(changes: Partial<Address>, { replace = false } = {}): void {
  navigate(addressOf({ ...useAddress.getState(), ...changes }), { replace });
}

/** Replaces some lines. The point up to which they are played stays after the same step. */
export function spliced({ steps, at, name }: Address, start: number, end: number, lines: string[]): Address {
  const moved = at !== undefined && at >= end ? at + lines.length - (end - start) : at && Math.min(at, start);
  return { steps: steps.toSpliced(start, end - start, ...lines), at: moved, name };
}

export const splice = (start: number, end: number, lines: string[] = []) =>
  go(spliced(useAddress.getState(), start, end, lines));
