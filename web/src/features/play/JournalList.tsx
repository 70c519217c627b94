// The steps, each above what it caused.
import { useLayoutEffect, useRef, useState } from 'react';
import { count, Empty, Icon } from '@/kit';
import { go, useAddress } from './address';
import { MoveEntry } from './MoveEntry';
import { addStep, usePlaythrough } from './playthrough';
import { setScreen, useScreen } from './screen';
import { StepField } from './StepField';
import { movesOf } from './steps';
import { StepsDialog } from './StepsDialog';

/** How many moves before the shown point are listed at first. */
const pageSize = 100;

export function Journal() {
  const { address, played } = usePlaythrough();
  const { steps, at = steps.length } = address;
  const list = useRef<HTMLOListElement>(null);
  const [listed, setListed] = useState(pageSize);
  const moves = movesOf(steps);
  const current = moves.findLastIndex(({ start }) => start < at);
  const first = Math.max(0, current + 1 - listed);

  // The last result may be of other steps. It is shown as far as they are the same.
  const differing = played?.steps.findIndex((_, index) => index >= at || played.asked[index] !== steps[index]) ?? 0;
  const results = played?.steps.slice(0, differing < 0 ? undefined : differing) ?? [];
  const error = played?.asked[results.length] === steps[results.length] && differing < 0 ? played?.error : undefined;

  const moveCount = moves.length;
  const playedCount = movesOf(steps.slice(0, results.length)).length;
  useLayoutEffect(() => {
    list.current?.querySelector('.move.current')?.scrollIntoView({ block: 'nearest' });
  }, [current, moveCount, playedCount]);

  return (
    <>
      <Transport />
      {steps.length === 0 ? (
        <Empty title="Nothing has happened yet">
          Press <b>Add</b> for an item or a creature, and double-click it. What you do is listed here.
        </Empty>
      ) : (
        <div className="scroll" role="log" aria-label="Journal" aria-live="polite">
          {first > 0 && (
            <button type="button" className="more-moves" onClick={() => setListed(listed + 5 * pageSize)}>
              {count(first, 'earlier step')}
            </button>
          )}
          <ol ref={list} className="plain journal">
            {moves.slice(first).map((move, index) => (
              <MoveEntry
                key={move.start}
                move={move}
                steps={steps}
                results={results.slice(move.start, move.end)}
                error={results.length >= move.start && results.length < move.end ? error : undefined}
                sounds={played?.sounds ?? {}}
                isCurrent={first + index === current}
              />
            ))}
          </ol>
        </div>
      )}
      <div className="toolbar new-step">
        <StepField label="Type a step" before={steps.slice(0, results.length)} initial="" onEnter={addStep} />
      </div>
    </>
  );
}

/** Moves the point up to which the steps are played. */
function Transport() {
  const { steps, at = steps.length } = useAddress();
  const isReplaying = useScreen((screen) => screen.isReplaying);
  const [isEditing, setEditing] = useState(false);
  const moves = movesOf(steps);
  const goTo = (line?: number) => {
    setScreen({ isReplaying: false });
    go({ at: line }, { replace: true });
  };
  const replay = () => {
    if (!isReplaying && at === steps.length) go({ at: 0 });
    setScreen({ isReplaying: !isReplaying });
  };
  return (
    <div className="row transport">
      <button type="button" className="button small" disabled={steps.length === 0} onClick={replay}>
        <Icon name={isReplaying ? 'pause' : 'play'} /> {isReplaying ? 'Pause' : 'Replay'}
      </button>
      <span className="row" data-repeats>
        <button
          type="button"
          className="button small"
          aria-label="One step back"
          aria-disabled={at === 0}
          onClick={() => goTo(moves.findLast(({ start }) => start < at)?.start ?? 0)}
        >
          <Icon name="back" />
        </button>
        <button
          type="button"
          className="button small"
          aria-label="One step on"
          aria-disabled={at === steps.length}
          onClick={() => goTo(moves.find(({ end }) => end > at)?.end)}
        >
          <Icon name="forward" />
        </button>
      </span>
      <span className="grow" />
      <button type="button" className="button small" onClick={() => setEditing(true)}>
        As text
      </button>
      {isEditing && <StepsDialog onClose={() => setEditing(false)} />}
    </div>
  );
}
