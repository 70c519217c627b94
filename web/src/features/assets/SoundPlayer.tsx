import { useEffect, useRef, useState } from 'react';
import { Icon, usePictureUrl, useSoundUrl } from '@/kit';
import type { AssetRecord } from './kinds';
import { NoPicture } from './Stage';

/** A sound's waveform, with a button to play it. It also plays when it is picked. */
export function SoundPlayer({ record }: { record: AssetRecord }) {
  const audio = useRef<HTMLAudioElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const waveform = usePictureUrl()('sound', record.id);
  const url = useSoundUrl()(record.id);
  // A browser refuses to play before the user has touched the page, as after a reload.
  const play = () => void audio.current?.play().catch(() => setPlaying(false));
  useEffect(play, []);
  if (!record.image) return <NoPicture record={record} />;
  return (
    <>
      <div className="row asset-controls">
        <button type="button" className="button" onClick={isPlaying ? () => audio.current?.pause() : play}>
          <Icon name={isPlaying ? 'pause' : 'play'} /> {isPlaying ? 'Pause' : 'Play'}
        </button>
        <span className="soft">{record.seconds?.toFixed(2)} s</span>
        <audio ref={audio} src={url} onPlay={() => setPlaying(true)} onPause={() => setPlaying(false)} />
      </div>
      <div className="asset-stage pixels">
        <img className="waveform" src={waveform} alt={`The waveform of ${record.name}`} />
      </div>
    </>
  );
}

export function SaveSoundButton({ id, name }: { id: number; name: string }) {
  return (
    <a className="button small" href={useSoundUrl()(id)} download={`${name}.wav`}>
      <Icon name="download" /> Save WAV
    </a>
  );
}
