// What every run of a script says about itself.
import type { Schemas } from './api';
import { SourceLink } from './controls';
import { Icon } from './Icon';
import { Badge } from './layout';

/** Whether anything unknown reached a result. */
export function Exactness({ exact }: { exact: boolean }) {
  return exact ? (
    <Badge tone="good" title="Nothing unknown reached this result.">
      <Icon name="check" /> Exact
    </Badge>
  ) : (
    <Badge tone="warn" title="Something unknown reached this result, so the real server may differ. The notes say what.">
      <Icon name="warning" /> Not exact
    </Badge>
  );
}

/** Messages, each with a link to its line. */
export function Notes({ notes }: { notes: readonly Schemas['WorldNote'][] }) {
  return (
    <ul className="plain notes">
      {notes.map((note, index) => (
        <li key={index}>
          {note.message} <SourceLink file={note.file} line={note.line} />
        </li>
      ))}
    </ul>
  );
}
