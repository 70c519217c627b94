// Links to classes and methods, and lists of them that may run to thousands.
import type { ReactNode } from 'react';
import {
  FilterBox,
  Icon,
  Link,
  links,
  matcher,
  navigate,
  Section,
  shortName,
  useRestoredState,
  VirtualList,
} from '@/kit';
import { collator, methodLabel, type Method } from './tree';

/** A link to a class. .NET's own have no source to show. */
export function ClassLink({ name }: { name: string }) {
  if (name.startsWith('System.')) return <span title={name}>{shortName(name)}</span>;
  return (
    <Link to={links.class(name)} title={name}>
      {shortName(name)}
    </Link>
  );
}

export function GumpLink({ name }: { name: string }) {
  return (
    <Link to={links.gump(name)} className="gump-link" title={`Preview ${name}`}>
      <Icon name="window" />
      {shortName(name)}
    </Link>
  );
}

/** Opens the flow of a method, as run on this class. */
export function TraceLink({
  owner,
  method,
  className = 'button small quiet',
}: {
  owner: string;
  method: Method;
  className?: string;
}) {
  return (
    <Link
      to={links.flow(owner, method.name, method.line)}
      className={className}
      aria-label={`Trace ${methodLabel(owner, method.name)}`}
    >
      <Icon name="flow" />
      Trace
    </Link>
  );
}

export interface Ref {
  label: string;
  detail?: string;
  /** Shown on hover. */
  hint?: string;
  href: string;
}

export const methodRef = (method: { class: string; name: string; line: number }): Ref => ({
  label: `${shortName(method.class)}.${methodLabel(method.class, method.name)}`,
  href: links.method(method.class, method.name, method.line),
});

export const byLabel = (refs: Ref[]) => refs.toSorted((a, b) => collator.compare(a.label, b.label));

/** A longer list gets a filter and scrolls. */
const maxPlainLinks = 12;

/** A section of links, left out when there are none. Many get a filter and scroll by themselves. */
export function RefSection({ title, refs, none }: { title: string; refs: Ref[]; none?: ReactNode }) {
  const [filter, setFilter] = useRestoredState(`${title} filter`, '');
  if (refs.length === 0) return none && <Section title={title}>{none}</Section>;
  const matches = matcher(filter);
  return (
    <Section title={refs.length > 1 ? `${title} · ${refs.length.toLocaleString('en-US')}` : title}>
      {refs.length <= maxPlainLinks ? (
        <ul className="plain refs">
          {refs.map((ref, index) => (
            <li key={index} title={ref.hint ?? ref.label}>
              <Link to={ref.href} className="clip">
                {ref.label}
              </Link>
              <span className="detail">{ref.detail}</span>
            </li>
          ))}
        </ul>
      ) : (
        <div className="many-refs">
          <FilterBox label={`Filter: ${title}`} placeholder="Filter" value={filter} onChange={setFilter} />
          <VirtualList
            label={title}
            items={refs.filter((ref) => matches(ref.label))}
            rowHeight={24}
            resetKey={filter}
            onOpen={(ref) => navigate(ref.href)}
          >
            {(ref) => (
              <>
                <span className="clip" title={ref.hint ?? ref.label}>
                  {ref.label}
                </span>
                <span className="detail">{ref.detail}</span>
              </>
            )}
          </VirtualList>
        </div>
      )}
    </Section>
  );
}
