import { queryOptions, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { api, unwrap } from '@/kit';
import { splice, useAddress } from './address';
import { movesOf, withPause } from './steps';
import type { Entity, Playthrough, Scene } from './types';

/** A result, with the steps that it answers. */
export interface Played extends Playthrough {
  asked: string[];
  /** Differs for each answer, also for the same steps after a save. */
  version: number;
}

let versions = 0;
const useLast = create<{ played?: Played }>(() => ({}));

/** The playthrough of the current address. The previous one stays while a new one is played, or if that fails. */
export function usePlaythrough() {
  const address = useAddress();
  const steps = useMemo(() => address.steps.slice(0, address.at), [address]);
  const query = useQuery({
    queryKey: ['play', steps],
    queryFn: async ({ signal }): Promise<Played> => {
      const result = await unwrap(api.POST('/api/play', { body: { steps }, signal }));
      return { ...result, asked: steps, version: ++versions };
    },
    gcTime: 2000,
  });
  useEffect(() => {
    if (query.data) useLast.setState({ played: query.data });
  }, [query.data]);
  const last = useLast().played;
  return { address, query, played: query.data ?? last };
}

/** Whether a crash or a budget has ended the playthrough. */
export const hasEnded = ({ steps }: Playthrough) => Boolean(steps.at(-1)?.exception ?? steps.at(-1)?.isStopped);

/** The steps that led to the scene. */
export const stepsPlayed = ({ asked, steps }: Played) => asked.slice(0, steps.length);

/** The last result, if it is that of the address. */
function current(): Played | undefined {
  const { steps, at } = useAddress.getState();
  const { played } = useLast.getState();
  return played?.asked.join('\n') === steps.slice(0, at).join('\n') ? played : undefined;
}

export const lastScene = () => useLast.getState().played?.scene;

/** Whether the scene on the screen can be acted on. It cannot while the next one is on its way. */
export function canAct(): boolean {
  const played = current();
  return played !== undefined && !hasEnded(played);
}

export function useCanAct(): boolean {
  useAddress();
  useLast();
  return canAct();
}

/** Adds a step at the point that is shown, with a pause after it. Later steps are kept. */
export function addStep(step: string): void {
  const { steps, at = steps.length } = useAddress.getState();
  const played = current();
  const place = played?.error ? played.steps.length : at;
  splice(place, place, withPause(step));
}

/** Adds a step that names something in the scene. */
export function act(step: string): void {
  if (canAct()) addStep(step);
}

/** Takes out the last move before the point that is shown. */
export function undo(): void {
  const { steps, at = steps.length } = useAddress.getState();
  const move = movesOf(steps).findLast(({ start }) => start < at);
  if (move) splice(move.start, move.end);
}

/** Everything in a scene, once each: the player and what they have, then the rest. */
export function entitiesOf({ player, containers, nearby }: Scene): Entity[] {
  const withWorn = (entity: Entity) => [entity, ...(entity.worn ?? [])];
  const all = [
    ...withWorn(player),
    ...containers.flatMap((each) => [each, ...each.items]),
    ...nearby.flatMap(withWorn),
  ];
  return [...new Map(all.map((entity) => [entity.serial, entity])).values()];
}

/** Keeps a query's answer for good, since its key has all that the answer depends on. */
export const onceAnswered = ({ state }: { state: { data?: unknown } }) => (state.data ? 'static' : Infinity);

/** An object's tooltip and properties. They stay on show while those of the next scene load. */
export function useDetails(played: Played, ref: string, serial: number) {
  return useQuery({
    queryKey: ['play details', serial, ref, played.version],
    queryFn: ({ signal }) =>
      unwrap(api.POST('/api/play/details', { body: { steps: stepsPlayed(played), ref }, signal })),
    placeholderData: (data, before) => (before?.queryKey[1] === serial ? data : undefined),
    enabled: !hasEnded(played),
    staleTime: onceAnswered,
    gcTime: 5000,
  });
}

/** The lines that the start of a step may become, after some steps. */
export const completionsQuery = (steps: string[], line: string) =>
  queryOptions({
    queryKey: ['step completions', steps, line],
    queryFn: ({ signal }) => unwrap(api.POST('/api/play/completions', { body: { steps, line }, signal })),
    gcTime: 0,
  });
