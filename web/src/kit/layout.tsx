import { Fragment, useEffect, type ComponentType, type ReactNode } from 'react';
import { features, type Slots } from './feature';

/** A view's header, with its actions as children. It also sets the window's title. */
export function ViewHeader({
  title,
  subtitle,
  children,
}: {
  title: string;
  subtitle?: ReactNode;
  children?: ReactNode;
}) {
  useEffect(() => {
    document.title = `${title} · Artificer's Scrollwork`;
  }, [title]);
  return (
    <div className="view-header">
      <div className="view-title">
        <h1 title={title}>{title}</h1>
        {subtitle && <div className="view-subtitle">{subtitle}</div>}
      </div>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** A titled part of a view or of the inspect pane. */
export function Section({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="section">
      <div className="section-head">
        <h2>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** Names and values in two columns. A row whose value is absent is left out. */
export function DescriptionList({ rows }: { rows: readonly (readonly [name: string, value: ReactNode])[] }) {
  const present = rows.filter(([, value]) => value !== undefined && value !== null && value !== false && value !== '');
  return (
    <dl className="facts">
      {present.map(([name, value]) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A word or two of status. */
export function Badge({
  tone,
  title,
  children,
}: {
  tone?: 'good' | 'warn' | 'bad';
  title?: string;
  children: ReactNode;
}) {
  return (
    <span className={`badge ${tone ?? ''}`} title={title}>
      {children}
    </span>
  );
}

/** The sections that features add to a slot. */
export function Sections<Slot extends keyof Slots>({ slot, props }: { slot: Slot; props: Slots[Slot] }) {
  return features().map((feature, index) => {
    const Added = feature.sections?.[slot] as ComponentType<object> | undefined;
    return Added && <Added key={index} {...props} />;
  });
}
