import { useEffect } from 'react';
import { Empty, filterClasses, Link, links, Loading, shortName, useClasses, useStatus } from '@/kit';

/** What the page shows before a gump is picked. */
export function Welcome() {
  const { data: status } = useStatus();
  const { data: gumps = [], error } = useClasses({ kind: 'gump' });
  const first = filterClasses(gumps, '').find((gump) => !gump.isAbstract && !gump.isCore && !gump.isNested);
  useEffect(() => {
    document.title = "Gumps · Artificer's Scrollwork";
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
      <h1>Gumps</h1>
      <span className="ornament" />
      <p>Pick a gump on the left to see it as the server would send it.</p>
      <div className="row">
        {first && (
          <Link className="button primary" to={links.gump(first.name)}>
            Show {shortName(first.name)}
          </Link>
        )}
        {!status.client && (
          <Link className="button" to={links.config()}>
            Choose a client, for the game’s art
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
          <h2>Design</h2>
          <p className="soft">Move, restyle and add elements by hand. Each change is written into the gump’s C#.</p>
        </div>
      </div>
    </div>
  );
}
