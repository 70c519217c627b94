import { useEffect, useEffectEvent, useRef } from 'react';
import { useSoundUrl } from '@/kit';
import { newSounds } from './journal';
import type { Played } from './playthrough';
import { useScreen } from './screen';

const maxAtOnce = 3;

export function usePlaySound() {
  const urlOf = useSoundUrl();
  // A browser refuses to play before the user has touched the page.
  return (id: number) => void new Audio(urlOf(id)).play().catch(() => undefined);
}

/** Plays the sounds of each new step. */
export function useStepSounds(played: Played): void {
  const play = usePlaySound();
  const heard = useRef(played.steps);
  const hear = useEffectEvent(() => {
    const sounds = newSounds(heard.current, played.steps).filter((id) => id in played.sounds);
    heard.current = played.steps;
    if (!useScreen.getState().isMuted) sounds.slice(0, maxAtOnce).forEach(play);
  });
  useEffect(() => hear(), [played.steps]);
}
