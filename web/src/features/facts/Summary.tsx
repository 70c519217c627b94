import { Fragment, type ReactNode } from 'react';
import {
  ApiError,
  Badge,
  DescriptionList,
  Exactness,
  hex,
  Link,
  links,
  Loaded,
  Notes,
  SourceLink,
  Thumbnail,
  useClient,
  type AssetKind,
  type Schemas,
} from '@/kit';
import { useClilocText, useFacts } from './queries';
import './facts.css';

type Found = Schemas['FactsFacts'];

const maxValues = 8;
const maxPictures = 4;
const hueNumber = 0x3fff;

const numbers = (found: Found, field: string) =>
  (found.values[field] ?? []).filter((value) => typeof value === 'number');

function listed(values: ReactNode[]): ReactNode {
  if (values.length === 0) return null;
  return (
    <>
      {values.slice(0, maxValues).map((value, index) => (
        <Fragment key={index}>
          {index > 0 && ', '}
          {value}
        </Fragment>
      ))}
      {values.length > maxValues && <span className="soft"> and {values.length - maxValues} more</span>}
    </>
  );
}

function assetLinks(kind: AssetKind, ids: number[]): ReactNode {
  const link = (id: number) => <Link to={links.asset(kind, id)}>{hex(id)}</Link>;
  return listed(ids.map((id) => (id > 0 ? link(id) : 'none')));
}

const absentMark = <span className="soft"> (not in this client)</span>;

function Label({ id }: { id: number }) {
  const text = useClilocText(id);
  return (
    <>
      <Link to={links.asset('cliloc', id)}>{id}</Link>
      {text === null ? absentMark : text && ` “${text}”`}
    </>
  );
}

function Hue({ id }: { id: number }) {
  const known = useClient().data?.hues.length ?? 0;
  return (
    <>
      <Link to={links.asset('hue', id)}>{id}</Link>
      {known > 0 && id > known && absentMark}
    </>
  );
}

function span(low: number | undefined, high: number | undefined): string | undefined {
  if (low === undefined || high === undefined) return undefined;
  return [...new Set([low, high])].map((n) => n.toLocaleString('en-US')).join(' to ');
}

function rowsOf(found: Found): [string, ReactNode][] {
  const range = (field: string) => span(found.ranges[field]?.[0], found.ranges[field]?.[1]);
  const leastDamage = found.ranges.DamageMin?.[0];
  const hues = [...new Set(numbers(found, 'Hue').map((hue) => hue & hueNumber))];
  const tamable = found.values.Tamable ?? [];
  const taming = `${tamable.includes(false) ? 'sometimes, ' : ''}with skill ${range('MinTameSkill') ?? 0}`;
  return [
    ['Name', listed((found.values.Name ?? []).map(String))],
    ['Art', assetLinks('static', numbers(found, 'ItemID'))],
    ['Body', assetLinks('body', numbers(found, 'Body'))],
    ['Hue', hues.some(Boolean) && listed(hues.map((id) => (id > 0 ? <Hue key={id} id={id} /> : 'none')))],
    ['Label', listed(numbers(found, 'LabelNumber').map((id) => (id > 0 ? <Label key={id} id={id} /> : 'none')))],
    ['Weight', range('Weight')],
    ['Hits', range('HitsMax')],
    ['Damage', leastDamage !== -1 && span(leastDamage, found.ranges.DamageMax?.[1])],
    ['Strength', range('Str')],
    ['Dexterity', range('Dex')],
    ['Intelligence', range('Int')],
    ['Fame', range('Fame')],
    ['Karma', range('Karma')],
    ['Tamable', tamable.includes(true) && taming],
  ];
}

function Pictures({ found }: { found: Found }) {
  const kind = found.values.Body ? 'body' : 'static';
  const ids = numbers(found, kind === 'body' ? 'Body' : 'ItemID');
  const hues = numbers(found, 'Hue');
  const shown = ids.length && Math.min(Math.max(ids.length, hues.length), maxPictures);
  return (
    <div className="facts-pictures">
      {Array.from({ length: shown }, (_, i) => (
        <Thumbnail
          key={i}
          kind={kind}
          id={ids[i % ids.length] ?? 0}
          hue={hues[Math.floor((i * hues.length) / shown)] ?? 0}
          size={shown > 1 ? 84 : 140}
        />
      ))}
    </div>
  );
}

function Certainty({ found: { exact, notes, exception } }: { found: Found }) {
  const thrownAt = exception?.stack[0];
  return (
    <>
      <div className="row">
        {exact || exception || notes.length > 0 ? (
          <Exactness exact={exact} />
        ) : (
          <Badge title="The constructor has too many random outcomes to try them all, so a rare one may be missing.">
            Sampled
          </Badge>
        )}
      </div>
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

/** What the objects of an item or mobile class can be when they are new. */
export default function Summary({ name }: { name: string }) {
  const query = useFacts(name);
  if (query.error instanceof ApiError && query.error.status === 400) {
    return <p className="soft">{query.error.message}.</p>;
  }
  return (
    <Loaded query={query} label="Running its constructor…">
      {(found) => (
        <div className="facts-summary">
          <Pictures found={found} />
          <div className="stack">
            <DescriptionList rows={rowsOf(found)} />
            <Certainty found={found} />
          </div>
        </div>
      )}
    </Loaded>
  );
}
