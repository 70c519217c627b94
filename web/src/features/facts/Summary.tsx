import type { ReactNode } from 'react';
import { ApiError, Badge, Exactness, Icon, Loaded, Notes, SourceLink, Thumbnail } from '@/kit';
import { FactSection } from './FactSection';
import { useFacts, type Found } from './queries';
import './facts.css';

const maxPictures = 4;
const briefSections = ['Look', 'Stats', 'Damage', 'Taming', 'Weapon', 'Armour', 'Item'];

const numbers = (found: Found, field: string) =>
  (found.values[field] ?? []).filter((value) => typeof value === 'number');

export function Pictures({ found }: { found: Found }) {
  const bodies = numbers(found, 'Body');
  const ids = bodies.length > 0 ? bodies : numbers(found, 'ItemID');
  const hues = numbers(found, 'Hue');
  const shown = ids.length && Math.min(Math.max(ids.length, hues.length), maxPictures);
  return (
    <div className="facts-pictures">
      {Array.from({ length: shown }, (_, i) => (
        <Thumbnail
          key={i}
          kind={bodies.length > 0 ? 'body' : 'static'}
          id={ids[i % ids.length] ?? 0}
          hue={hues[Math.floor((i * hues.length) / shown)] ?? 0}
          size={shown > 1 ? 84 : 140}
        />
      ))}
    </div>
  );
}

/** Whether the facts are exact, sampled, or short of something that could not be run. */
export function Certainty({ found: { exact, sampled, faithful } }: { found: Found }) {
  return (
    <div className="row">
      {exact && <Exactness exact />}
      {sampled && (
        <Badge title="The constructor has too many random outcomes to try them all, so a rare one may be missing.">
          Sampled
        </Badge>
      )}
      {!faithful && (
        <Badge tone="warn" title="Something unknown reached these facts, so the real server may differ.">
          <Icon name="warning" /> Could not be run in full
        </Badge>
      )}
    </div>
  );
}

export function Troubles({ found: { notes, exception } }: { found: Found }) {
  const thrownAt = exception?.stack[0];
  return (
    <>
      {exception && (
        <p className="notice bad">
          Its constructor throws {exception.type}: {exception.message}{' '}
          {thrownAt && <SourceLink file={thrownAt.file} line={thrownAt.line} />}
        </p>
      )}
      {notes.length > 0 && <Notes notes={notes} />}
    </>
  );
}

/** Gives its child the facts of a class, or says why it has none. */
export function WithFacts({ name, children }: { name: string; children: (found: Found) => ReactNode }) {
  const query = useFacts(name);
  if (query.error instanceof ApiError && query.error.status === 400) {
    return <p className="soft">{query.error.message}.</p>;
  }
  return (
    <Loaded query={query} label="Running its constructor…">
      {children}
    </Loaded>
  );
}

/** The chief facts of an item or mobile class, for a narrow pane. */
export default function Summary({ name }: { name: string }) {
  return (
    <WithFacts name={name}>
      {(found) => (
        <div className="facts-summary">
          <Pictures found={found} />
          <div className="stack">
            <FactSection
              rows={found.sections.filter(({ title }) => briefSections.includes(title)).flatMap(({ rows }) => rows)}
            />
            <Certainty found={found} />
            <Troubles found={found} />
          </div>
        </div>
      )}
    </WithFacts>
  );
}
