// What Problems shows on every tab. It is at the foot, so that a half-typed save does not move the view.
import { useIsFetching, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, count, fileName, href, Icon, Link, unwrap } from '@/kit';
import { packHref, problemHref, problemsPath } from './addresses';
import { usePackName, useTakeOff } from './pack';
import { PackDrop } from './PackDrop';
import './foot.css';

export function Foot() {
  const pack = usePackName();
  return (
    <>
      <WillNotBoot hasPack={pack !== ''} />
      {pack && <PackBar name={pack} />}
      <PackDrop />
    </>
  );
}

/** Turns true once the page has had what it asked for at its start. */
function useHasSettled(): boolean {
  const [hasSettled, setSettled] = useState(false);
  const isBusy = useIsFetching({ predicate: () => !hasSettled }) > 0;
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), isBusy ? 5000 : 300);
    return () => clearTimeout(timer);
  }, [isBusy]);
  return hasSettled;
}

function WillNotBoot({ hasPack }: { hasPack: boolean }) {
  const summary = useQuery({
    queryKey: ['compile-summary'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/problems/summary', { signal })),
    enabled: useHasSettled(), // the first check takes every core, and the first preview matters more
  });
  if (!summary.isSuccess || !summary.data.first) return null;
  const { errors, first } = summary.data;
  return (
    <section className="foot-bar will-not-boot" aria-label="Compile errors">
      <Icon name="warning" />
      <span role="status">
        {hasPack ? 'With the pack, the shard would not boot' : 'The shard will not boot'}:{' '}
        <Link to={errors === 1 ? problemHref(first) : href(problemsPath)}>{count(errors, 'compile error')}</Link>
      </span>
      <span className="clip grow soft" title={first.message}>
        <Link to={problemHref(first)} className="source-link">
          {fileName(first.file)}:{first.line}
        </Link>{' '}
        {first.message}
      </span>
    </section>
  );
}

function PackBar({ name }: { name: string }) {
  const takeOff = useTakeOff();
  return (
    <section className="foot-bar" aria-label="Pack">
      <Icon name="folder" />
      <span className="clip grow">
        Trying <Link to={packHref}>{name}</Link>.{' '}
        <span className="soft">Every tab shows the shard with this pack. Nothing has been written.</span>
      </span>
      <button type="button" className="button small" onClick={() => takeOff.mutate()}>
        <Icon name="close" /> Take it off
      </button>
    </section>
  );
}
