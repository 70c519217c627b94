import { useEffect, useState } from 'react';
import { hex, Icon, Segmented, setParams, usePictureUrl } from '@/kit';
import type { AssetRecord } from './kinds';
import { NoPicture, SaveButton, Stage, useShownOptions, useZoom } from './Stage';

const frameMilliseconds = 110;

/** The directions by the names that scripts use. 0 looks at the viewer. */
const directions = [
  [5, 'N'],
  [6, 'NE'],
  [7, 'E'],
  [0, 'SE'],
  [1, 'S'],
  [2, 'SW'],
  [3, 'W'],
  [4, 'NW'],
] as const;

/** Plays one action in one direction. All its frames come as one strip, which slides behind a window. */
export function BodyPlayer({ record }: { record: AssetRecord }) {
  const { id, animation, actions = [], actionNames = [] } = record;
  const options = useShownOptions('body');
  const zoom = useZoom('body');
  const urlOf = usePictureUrl();
  const [playing, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches);
  const [step, setStep] = useState(0);

  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setStep((now) => now + 1), frameMilliseconds);
    return () => clearInterval(timer);
  }, [playing]);

  const length = animation?.frames.length ?? 1;
  const frame = step % length;
  const shown = { hue: options.hue, action: animation?.action, direction: animation?.direction };
  const strip = urlOf('body', id, { ...shown, strip: true });
  const name = `body-${hex(id)}-${shown.action}-${shown.direction}`;
  const picture = animation?.width ? (
    <div className="frame-window" style={{ width: animation.width * zoom, height: animation.height * zoom }}>
      <img
        key={name}
        src={strip}
        alt={record.name || `Body ${id}`}
        height={animation.height * zoom}
        style={{ translate: `${-frame * animation.width * zoom}px` }}
      />
    </div>
  ) : (
    <NoPicture record={record} />
  );

  return (
    <>
      <Stage kind="body" picture={picture}>
        <select
          aria-label="Action"
          value={options.action ?? shown.action}
          onChange={(event) => setParams({ action: event.target.value })}
        >
          {actions.map((action, index) => (
            <option key={action} value={action}>
              {action} · {actionNames[index]}
            </option>
          ))}
        </select>
        <Segmented
          label="Direction"
          value={options.direction ?? shown.direction ?? 0}
          options={directions}
          onChange={(direction) => setParams({ direction })}
        />
      </Stage>
      {animation && (
        <div className="row asset-controls">
          <button type="button" className="button small" onClick={() => setPlaying(!playing)}>
            <Icon name={playing ? 'pause' : 'play'} /> {playing ? 'Pause' : 'Play'}
          </button>
          <input
            type="range"
            className="grow"
            aria-label="Frame"
            max={length - 1}
            value={frame}
            onChange={(event) => {
              setPlaying(false);
              setStep(event.target.valueAsNumber);
            }}
          />
          <span className="mono soft">
            {String(frame + 1).padStart(String(length).length, '0')} / {length}
          </span>
          <SaveButton url={urlOf('body', id, { ...shown, frame })} name={`${name}-${frame}`} label="Save frame" />
          <SaveButton url={strip} name={name} label="Save all" />
        </div>
      )}
    </>
  );
}
