import { useState } from 'react';
import { count, Icon, Link, links, shortName, SourceLink } from '@/kit';
import { go, splice } from './address';
import { linesOf, type JournalLine } from './journal';
import { usePlaySound } from './sounds';
import { StepField } from './StepField';
import { isComment, isExpect, isTraceable, verbOf, type Move } from './steps';
import type { PlayedStep } from './types';

const firstLines = 12;

interface Props {
  move: Move;
  steps: string[];
  /** Those of the move's steps that were played. */
  results: PlayedStep[];
  /** Why the next of them cannot be played. */
  error?: string;
  sounds: Record<string, string>;
  isCurrent: boolean;
}

/** A step in the journal, with what it caused and what is expected of it. */
export function MoveEntry({ move, steps, results, error, sounds, isCurrent }: Props) {
  const { start, end } = move;
  const [showAll, setShowAll] = useState(false);
  const own = steps.slice(start, end);
  const lines = linesOf(results, sounds);
  const hidden = showAll ? 0 : Math.max(0, lines.length - firstLines);
  const exception = results.at(-1)?.exception;
  const toggleExpect = (expect: string) => {
    const index = own.indexOf(expect);
    const after = start + own.findLastIndex((step) => step.trim() !== '') + 1;
    if (index >= 0) splice(start + index, start + index + 1);
    else splice(after, after, [expect]);
  };
  const [step = ''] = own;
  const classes = ['move', isCurrent && 'current', results.length === 0 && 'unplayed', isComment(step) && 'comment'];
  const canTrace = results[0]?.hasTrace && (isTraceable(step) || (verbOf(step) === 'wait' && lines.length > 0));

  return (
    <li className={classes.filter(Boolean).join(' ')}>
      <StepLine steps={steps} index={start} move={move} result={results[0]} canTrace={canTrace} />
      <ul className="plain">
        {lines.slice(0, lines.length - hidden).map((line, index) => (
          <Line
            key={index}
            line={line}
            isAudible={line.kind === 'sound' && (line.event?.id ?? 0) in sounds}
            isExpected={own.includes(line.expect ?? '\n')}
            onExpect={toggleExpect}
          />
        ))}
      </ul>
      {hidden > 0 && (
        <button type="button" className="more-moves" onClick={() => setShowAll(true)}>
          {count(hidden, 'more line')}
        </button>
      )}
      {own.map(
        (text, offset) =>
          offset > 0 &&
          isExpect(text) && <StepLine key={offset} steps={steps} index={start + offset} result={results[offset]} />,
      )}
      {exception && <p className="failure">Crash: {shortName(exception.type)}</p>}
      {results.at(-1)?.isStopped && <p className="failure">It did not finish.</p>}
      {error && <p className="failure">{error}</p>}
    </li>
  );
}

interface StepProps {
  steps: string[];
  index: number;
  /** The move that this step begins, if it does. */
  move?: Move;
  result?: PlayedStep;
  canTrace?: boolean;
}

function StepLine({ steps, index, move = { start: index, end: index + 1 }, result, canTrace }: StepProps) {
  const [isEditing, setEditing] = useState(false);
  const step = steps[index] ?? '';
  if (isEditing) {
    return (
      <StepField
        label="Step"
        before={steps.slice(0, index)}
        initial={step}
        onEnter={(text) => splice(index, index + 1, [text])}
        onDone={() => setEditing(false)}
      />
    );
  }
  const verdict = isExpect(step) && result && !result.exception && (result.failure ? 'fails' : 'holds');
  return (
    <>
      <div className={`step ${verdict || ''}`}>
        <button type="button" className="step-text" title="Go to this point" onClick={() => go({ at: move.end })}>
          {verdict && <span role="img" aria-label={verdict} className="verdict" />}
          {step.trim() || '(blank)'}
        </button>
        <span className="step-tools">
          {canTrace && (
            <Link className="tool" to={links.stepTrace(steps.slice(0, index + 1))} aria-label="Trace" title="Trace">
              <Icon name="flow" />
            </Link>
          )}
          <button type="button" className="tool" aria-label="Edit" title="Edit" onClick={() => setEditing(true)}>
            <Icon name="edit" />
          </button>
          <button
            type="button"
            className="tool"
            aria-label="Remove"
            title="Remove"
            onClick={() => splice(move.start, move.end)}
          >
            <Icon name="close" />
          </button>
        </span>
      </div>
      {result?.failure && <p className="failure">{result.failure}</p>}
    </>
  );
}

interface LineProps {
  line: JournalLine;
  isAudible: boolean;
  isExpected: boolean;
  onExpect: (step: string) => void;
}

function Line({ line: { kind, text, expect, file, line, event }, isAudible, isExpected, onExpect }: LineProps) {
  const play = usePlaySound();
  return (
    <li className={`happening ${kind}-line`}>
      {expect ? (
        <button
          type="button"
          className="happened"
          aria-pressed={isExpected}
          title={isExpected ? 'Stop expecting this' : `Add the step: ${expect}`}
          onClick={() => onExpect(expect)}
        >
          {text}
        </button>
      ) : (
        <span className="happened">{text}</span>
      )}
      {isAudible && (
        <button
          type="button"
          className="tool"
          aria-label="Hear it"
          title="Hear it"
          onClick={() => play(event?.id ?? 0)}
        >
          <Icon name="sound" />
        </button>
      )}
      {file && <SourceLink file={file} line={line} />}
    </li>
  );
}
