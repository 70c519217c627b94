import { useEffect } from 'react';
import { Empty, fileName, filterClasses, Link, links, Loading, shortName, useClasses, useStatus } from '@/kit';

/** What the page shows before a gump is picked. */
export function Welcome() {
  const { data: status } = useStatus();
  const { data: gumps = [], error } = useClasses({ kind: 'gump' });
  const first = filterClasses(gumps, '').find((gump) => !gump.isAbstract && !gump.isCore && !gump.isNested);
  const isDemo = status?.shardFrom === 'demo';
  useEffect(() => {
    document.title = "Artificer's Scrollwork";
  }, []);
  if (error) {
    return (
      <Empty title="No scripts are open">
        <Link className="button primary" to={links.config()}>
          Choose a shard
        </Link>
      </Empty>
    );
  }
  if (!status) return <Loading />;
  return (
    <div className="welcome">
      <img src="icon.svg" alt="" width={64} height={64} />
      <h1>{isDemo ? 'Welcome to the workbench' : fileName(status.shard)}</h1>
      <span className="ornament" />
      <p>
        {isDemo && 'This is a small demo shard. '}
        Pick a gump on the left to see it as the server would send it.
      </p>
      <div className="row">
        {first && (
          <Link className="button primary" to={links.gump(first.name)}>
            Show {shortName(first.name)}
          </Link>
        )}
        {(isDemo || !status.client) && (
          <Link className="button" to={links.config()}>
            {isDemo ? 'Open your own shard' : 'Choose a client, for the game’s art'}
          </Link>
        )}
      </div>
      <div className="welcome-tips">
        <div className="card">
          <h2>Edit and save</h2>
          <p className="soft">The picture follows your editor. Nothing is compiled, and no server runs.</p>
        </div>
        <div className="card">
          <h2>Click through</h2>
          <p className="soft">Buttons work as in the game. Any other element shows the line that added it.</p>
        </div>
        <div className="card">
          <h2>Find anything</h2>
          <p className="soft">
            <kbd>Ctrl K</kbd> finds a class, method, asset or place by a few of its letters.
          </p>
        </div>
      </div>
    </div>
  );
}
