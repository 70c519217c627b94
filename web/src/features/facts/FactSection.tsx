import { Fragment, type ReactNode } from 'react';
import { DescriptionList, hex, Link, links, useClient, type AssetKind, type Schemas } from '@/kit';
import { useClilocText } from './queries';

type Row = Schemas['FactsRow'];

const maxIds = 8;
const hueNumber = 0x3fff;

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

function assetLink(kind: AssetKind, id: number): ReactNode {
  if (id === 0) return 'none';
  if (kind === 'cliloc') return <Label id={id} />;
  return kind === 'hue' ? <Hue id={id} /> : <Link to={links.asset(kind, id)}>{hex(id)}</Link>;
}

function valueOf({ asset, ids = [], text }: Row): ReactNode {
  if (!asset) return text;
  const distinct = [...new Set(ids.map((id) => (asset === 'hue' ? id & hueNumber : id)))];
  return (
    <>
      {distinct.slice(0, maxIds).map((id, index) => (
        <Fragment key={id}>
          {index > 0 && ', '}
          {assetLink(asset, id)}
        </Fragment>
      ))}
      {distinct.length > maxIds && <span className="soft"> and {distinct.length - maxIds} more</span>}
    </>
  );
}

/** Labelled facts, with each id as a link to its asset. */
export function FactSection({ rows }: { rows: Row[] }) {
  return <DescriptionList rows={rows.map((row) => [row.label, valueOf(row)])} />;
}
