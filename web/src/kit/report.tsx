// The status that every script run reports: exactness, syntax errors and notes.
import type { Schemas } from './api';
import { SourceLink } from './controls';
import { Icon } from './Icon';
import { Badge } from './layout';

/**
 * Shows whether anything unknown affected a result. A result left over from before a failed run is marked out of date.
 */
export function Exactness({ exact, isOutOfDate }: { exact: boolean; isOutOfDate?: boolean }) {
  if (isOutOfDate) {
    return (
      <Badge tone="bad" title="The latest run failed. This is the result of the one before.">
        <Icon name="warning" /> Out of date
      </Badge>
    );
  }
  return exact ? (
    <Badge tone="good" title="Nothing unknown reached this result.">
      <Icon name="check" /> Exact
    </Badge>
  ) : (
    <Badge
      tone="warn"
      title="Something unknown reached this result, so the real server may differ. The notes say what."
    >
      <Icon name="warning" /> Not exact
    </Badge>
  );
}

/** Reports a syntax error. It blocks the result only if it is in one of `files`, which the result is built from. */
export function SyntaxNotice({
  errors,
  files,
  result,
}: {
  errors: readonly Schemas['IndexProblem'][];
  files: readonly string[];
  result: string;
}) {
  const own = errors.find((error) => files.includes(error.file));
  const [other] = errors;
  if (own) {
    return (
      <p className="notice bad" role="alert">
        <SourceLink file={own.file} line={own.line} /> {own.message}{' '}
        <span className="soft">— the {result} waits until the file parses.</span>
      </p>
    );
  }
  return (
    other && (
      <p className="notice soft" role="status">
        <SourceLink file={other.file} line={other.line} /> does not parse, so the shard runs with that file’s last good
        version.
      </p>
    )
  );
}

/** Shows the first compile error among a run's notes. */
export function CompileNotice({ notes }: { notes: readonly Schemas['EvalNote'][] }) {
  const [first, ...others] = notes.filter((note) => note.code);
  return (
    first && (
      <p className="notice bad" role="alert">
        <SourceLink file={first.file} line={first.line} /> {first.message}{' '}
        <span className="soft">
          — this code does not compile{others.length > 0 && ', and the notes list more errors'}.
        </span>
      </p>
    )
  );
}

/** Messages, each with a link to its line. */
export function Notes({ notes }: { notes: readonly Schemas['EvalNote'][] }) {
  return (
    <ul className="plain notes">
      {notes.map((note, index) => (
        <li key={index} className={note.code && 'compile-error'}>
          {note.message} <SourceLink file={note.file} line={note.line} />
        </li>
      ))}
    </ul>
  );
}

/** The stack of an exception, with a link to each line. */
export function Stack({ frames }: { frames: Schemas['EvalException']['stack'] }) {
  return (
    <ol className="plain frames" aria-label="Stack, innermost first">
      {frames.map((frame, index) => (
        <li key={index}>
          <code className="soft">at {frame.method}</code>
          <SourceLink file={frame.file} line={frame.line} />
        </li>
      ))}
    </ol>
  );
}
