import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Icon } from './Icon';

/** Shown while waiting. It fades in late, so that a quick answer does not flicker. */
export function Loading({ label = 'Loading…' }: { label?: string }) {
  return (
    <div className="state loading" role="status">
      <span className="spinner" />
      {label}
    </div>
  );
}

/** Says that there is nothing here, and what to do about it. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="state">
      <span className="ornament" aria-hidden="true" />
      <p className="state-title">{title}</p>
      {children && <div className="soft">{children}</div>}
    </div>
  );
}

/** Says what failed, and offers another try. */
export function ErrorState({
  error,
  retry,
  action = 'Try again',
}: {
  error: unknown;
  retry?: () => unknown;
  action?: string;
}) {
  return (
    <div className="state failed" role="alert">
      <Icon name="warning" />
      <p>{error instanceof Error ? error.message : String(error)}</p>
      {retry && (
        <button type="button" className="button" onClick={() => void retry()}>
          {action}
        </button>
      )}
    </div>
  );
}

interface LoadedProps<T> {
  query: UseQueryResult<T>;
  label?: string;
  children: (data: T) => ReactNode;
}

/** A query's loading state, its error state, or its children. */
export function Loaded<T>({ query, label, children }: LoadedProps<T>) {
  if (query.isError) return <ErrorState error={query.error} retry={query.refetch} />;
  if (query.isPending) return <Loading label={label} />;
  return children(query.data);
}

/** A progress bar. Without a total it is indeterminate. */
export function Progress({ label, done = 0, total = 0 }: { label: string; done?: number; total?: number }) {
  return (
    <div className="progress">
      <span className="clip" title={label}>
        {label}
      </span>
      <progress aria-label={label} max={total || undefined} value={total ? done : undefined} />
    </div>
  );
}
