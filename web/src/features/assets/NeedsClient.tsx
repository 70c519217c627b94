import type { ReactNode } from 'react';
import { Empty, Link, links, useStatus } from '@/kit';
import './assets.css';

/** Its children, or a pointer to Config when no client folder is chosen. */
export function NeedsClient({ quiet, children }: { quiet?: boolean; children: ReactNode }) {
  const { data, isPending } = useStatus();
  if (isPending) return null;
  if (data?.client !== '') return children;
  if (quiet) return null;
  return (
    <Empty title="No game client">
      {data.clientProblem && `${data.clientProblem}. `}
      Choose its folder in <Link to={links.config()}>Config</Link> to see its art.
    </Empty>
  );
}
