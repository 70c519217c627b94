// The bars above and below the game's screen.
import { useEffect, useRef, useState, type FormEvent } from 'react';
import { Icon } from '@/kit';
import { act, addStep, hasEnded, useCanAct, type Played } from './playthrough';
import { cancel, putDown, touchGround } from './pointer';
import { setMuted, setScreen, useScreen } from './screen';
import { clock, spoken } from './steps';
import { nameOf } from './Thing';
import type { Entity, Scene } from './types';

const waits = ['1s', '10s', '1m', '1h'];

export function Toolbar({ played }: { played: Played }) {
  const showBackpack = useScreen((screen) => screen.showBackpack);
  const showPaperdoll = useScreen((screen) => screen.showPaperdoll);
  const isMuted = useScreen((screen) => screen.isMuted);
  const isOver = hasEnded(played);
  return (
    <div className="row play-tools">
      <button type="button" className="button small" disabled={isOver} onClick={() => setScreen({ isAdding: true })}>
        <Icon name="plus" /> Add…
      </button>
      <div className="row waits" role="group" aria-label="Let time pass" data-repeats>
        <span className="soft">Wait</span>
        {waits.map((time) => (
          <button
            key={time}
            type="button"
            className="button small"
            aria-label={`Wait ${time}`}
            disabled={isOver}
            onClick={() => addStep(`wait ${time}`)}
          >
            {time}
          </button>
        ))}
      </div>
      <code className="grow soft" title="Time since the playthrough began">
        {clock(played.steps.at(-1)?.time ?? 0)}
      </code>
      <Toggle label="Backpack" isOn={showBackpack} onChange={(showBackpack) => setScreen({ showBackpack })} />
      <Toggle label="Paperdoll" isOn={showPaperdoll} onChange={(showPaperdoll) => setScreen({ showPaperdoll })} />
      <Toggle label="Sound" isOn={!isMuted} onChange={(isOn) => setMuted(!isOn)} />
    </div>
  );
}

function Toggle({ label, isOn, onChange }: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <button type="button" className="button small" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {label}
    </button>
  );
}

/** Says what the next click will do, with buttons for the places that the keyboard cannot point at. */
export function Aim({ scene: { cursor } }: { scene: Scene }) {
  const held = useScreen((screen) => (screen.held?.at ? undefined : screen.held?.entity));
  const amount = useScreen((screen) => screen.held?.amount);
  const isReady = useCanAct();
  if (!held && !cursor) return null;
  const button = (label: string, onClick: () => unknown) => (
    <button type="button" className="button small" aria-disabled={!isReady} onClick={() => void onClick()}>
      {label}
    </button>
  );
  return (
    <div className={cursor?.isHarmful ? 'row aim harmful' : 'row aim'}>
      <span className="clip" role="status">
        {held ? `Click where to put ${nameOf(held)}` : 'Click a target'}
      </span>
      {held && amount !== undefined && <Amount of={held} />}
      {held ? button('Backpack', () => putDown((ref) => `drop ${ref} on me`)) : button('Me', () => act('target me'))}
      {(held ?? cursor?.allowsGround) && button('The ground', () => touchGround({ x: 1, y: 0 }))}
      {button('Cancel', cancel)}
    </div>
  );
}

/** How much of a stack is held. */
function Amount({ of: entity }: { of: Entity }) {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), []);
  const most = entity.amount;
  const hold = (wanted: number) => setScreen({ held: { entity, amount: Math.min(Math.max(wanted, 1), most) } });
  return (
    <input
      ref={field}
      type="number"
      aria-label="How many"
      min={1}
      max={most}
      defaultValue={1}
      onChange={({ target }) => hold(Math.floor(Number(target.value)))}
    />
  );
}

/** The line on which the player speaks, gives a command or answers a prompt. Up brings back earlier lines. */
export function Speech({ played, scene }: { played: Played; scene: Scene }) {
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [said, setSaid] = useState<string[]>([]);
  const { hasPrompt } = scene;
  useEffect(() => {
    if (hasPrompt) field.current?.focus();
  }, [hasPrompt]);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (text.trim() === '' && !hasPrompt) return;
    addStep(`${hasPrompt ? 'answer' : 'say'} ${spoken(text)}`);
    setSaid([...said.filter((line) => line !== text), text]);
    setText('');
  };
  const recall = (by: number) => {
    const index = said.includes(text) ? said.indexOf(text) : said.length;
    setText(said[Math.max(0, index + by)] ?? '');
  };
  return (
    <form className={hasPrompt ? 'speech prompted' : 'speech'} onSubmit={submit}>
      <input
        ref={field}
        aria-label={hasPrompt ? 'Answer' : 'Speech'}
        placeholder={hasPrompt ? 'The shard waits for your answer' : 'Say something, or give a [command'}
        value={text}
        disabled={hasEnded(played)}
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
          event.preventDefault();
          recall(event.key === 'ArrowUp' ? -1 : 1);
        }}
      />
      {hasPrompt && (
        <button type="button" className="button" onClick={() => act('answer none')}>
          Cancel
        </button>
      )}
      <button type="submit" className="button" disabled={hasEnded(played)}>
        {hasPrompt ? 'Answer' : 'Say'}
      </button>
    </form>
  );
}
