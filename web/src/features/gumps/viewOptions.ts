import { create } from 'zustand';
import { isEmbedded } from '@/kit';

export type Zoom = 'fit' | 1 | 2;

/** In a window this tall, the source fits under the whole stage. */
const tallWindow = 900;

interface ViewOptions {
  zoom: Zoom;
  mode: 'play' | 'inspect';
  showSource: boolean;
}

export const useViewOptions = create<ViewOptions>(() => ({
  zoom: isEmbedded ? 'fit' : 1,
  mode: 'play',
  showSource: !isEmbedded && window.innerHeight >= tallWindow,
}));
