import { useEffect, useState } from 'react';
import { ErrorState, Exactness, Icon, Loading, ViewHeader } from '@/kit';
import { AddDialog } from './AddDialog';
import { go, type Address } from './address';
import { Aim, Speech, Toolbar } from './Bars';
import { Game } from './Game';
import { hasEnded, undo, useCanAct, usePlaythrough, type Played } from './playthrough';
import { cancel } from './pointer';
import { SaveDialog } from './SaveDialog';
import { setScreen, useScreen } from './screen';
import { useStepSounds } from './sounds';
import { movesOf } from './steps';
import { Trouble } from './Trouble';
import type { Scene } from './types';

export function PlayView() {
  const { address, query, played } = usePlaythrough();
  const [isSaving, setSaving] = useState(false);
  const isEmpty = address.steps.length === 0;
  useKeys();
  useReplay(address, played);
  return (
    <>
      <ViewHeader title={address.name ?? 'Play'}>
        {query.isFetching && played && <span className="spinner late" role="status" aria-label="Playing" />}
        {played && <Exactness exact={played.exact} isOutOfDate={query.isError} />}
        <button type="button" className="button" title="Ctrl+Z" disabled={isEmpty} data-repeats onClick={undo}>
          <Icon name="undo" /> Undo
        </button>
        <button type="button" className="button" disabled={isEmpty} onClick={() => go({ steps: [], name: undefined })}>
          Start over
        </button>
        <button type="button" className="button" disabled={isEmpty} onClick={() => setSaving(true)}>
          Save as test
        </button>
      </ViewHeader>
      {played?.scene ? (
        <Screen played={played} scene={played.scene} failure={query.error?.message} />
      ) : played ? (
        <Trouble played={played} failure={query.error?.message} />
      ) : query.isError ? (
        <ErrorState error={query.error} retry={query.refetch} />
      ) : (
        <Loading label="Booting the shard…" />
      )}
      {isSaving && <SaveDialog onClose={() => setSaving(false)} />}
    </>
  );
}

function Screen({ played, scene, failure }: { played: Played; scene: Scene; failure?: string }) {
  const isAdding = useScreen((screen) => screen.isAdding);
  useStepSounds(played);
  return (
    <>
      <Toolbar played={played} />
      <Trouble played={played} failure={failure} />
      <div className="game-frame">
        <Game played={played} scene={scene} />
        <Aim scene={scene} />
      </div>
      <Speech played={played} scene={scene} />
      {isAdding && <AddDialog scene={scene} onClose={() => setScreen({ isAdding: false })} />}
    </>
  );
}

function useKeys(): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.defaultPrevented || document.querySelector('dialog[open]')) return;
      const field = event.target instanceof HTMLInputElement ? event.target : undefined;
      const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
      if (event.key === 'Escape' && (!field || field.closest('.view'))) cancel();
      else if (isUndo && !field?.value) {
        event.preventDefault();
        undo();
      }
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

const replayPace = 700;

/** While a replay is on, shows one more move each time the last has been on the screen for a moment. */
function useReplay({ steps, at }: Address, played?: Played): void {
  const isReplaying = useScreen((screen) => screen.isReplaying);
  const isReady = useCanAct();
  const isStuck =
    played !== undefined && played.asked.length === at && (played.error !== undefined || hasEnded(played));
  useEffect(() => {
    if (!isReplaying) return;
    if (at === undefined || isStuck) return setScreen({ isReplaying: false });
    if (!isReady) return;
    const next = movesOf(steps).find(({ end }) => end > at);
    const timer = setTimeout(() => go({ at: next?.end }, { replace: true }), replayPace);
    return () => clearTimeout(timer);
  }, [isReplaying, isReady, isStuck, steps, at]);
  useEffect(() => () => setScreen({ isReplaying: false }), []);
}
