import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, Link, links, Loaded, Section, shortName, unwrap, type AssetKind } from '@/kit';
import './facts.css';

const usedKinds = ['static', 'body', 'gump', 'sound', 'cliloc'] as const;
const firstRows = 12;

function Users({ kind, id }: { kind: (typeof usedKinds)[number]; id: number }) {
  const [showsAll, setShowsAll] = useState(false);
  const query = useQuery({
    queryKey: ['uses', kind, id],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/assets/{kind}/{id}/uses', { params: { path: { kind, id } }, signal })),
  });
  return (
    <Loaded query={query}>
      {({ uses, partial }) => (
        <div className="stack">
          {uses.length > 0 && (
            <ul className="plain facts-users">
              {uses.slice(0, showsAll ? undefined : firstRows).map((use) => (
                <li key={use.class} title={use.class}>
                  <Link to={links.class(use.class)}>{shortName(use.class)}</Link>
                  {use.isOwn ? (
                    <span className="soft">its {kind === 'cliloc' ? 'label' : 'look'}</span>
                  ) : (
                    <Link to={links.source(use.file, use.line)}>line {use.line}</Link>
                  )}
                </li>
              ))}
            </ul>
          )}
          {!showsAll && uses.length > firstRows && (
            <button type="button" className="button small" onClick={() => setShowsAll(true)}>
              Show all {uses.length}
            </button>
          )}
          {partial ? (
            <p className="soft">Still going through the scripts…</p>
          ) : (
            uses.length === 0 && <p className="soft">No class is known to use it.</p>
          )}
        </div>
      )}
    </Loaded>
  );
}

/** The classes that use an asset. */
export default function UsedBy({ kind, id }: { kind: AssetKind; id: number }) {
  const used = usedKinds.find((each) => each === kind);
  if (!used) return null;
  return (
    <Section title="Used by">
      <Users key={`${kind}${id}`} kind={used} id={id} />
    </Section>
  );
}
