import { updateTask, useConnected, useTasks } from '@/kit/events';
import type { Tab } from '@/kit/feature';
import { fileName, Icon, Link, links, Progress, useLocation, useStatus } from '@/kit';
import { IndexButton } from './IndexButton';
import { TabBar } from './TabBar';

export function TopBar({ tab, onFind }: { tab?: Tab; onFind: () => void }) {
  const isConfig = useLocation(({ href }) => href === links.config());
  const { data: status } = useStatus();
  const running = [...useTasks().values()].findLast((task) => !task.finished);
  return (
    <header>
      <div className="top-bar">
        <a className="brand" href="#/" aria-label="Artificer’s Scrollwork">
          <img src="/icon.svg" alt="" width={26} height={26} />
          <span className="when-wide">Artificer’s Scrollwork</span>
        </a>
        {/* An app window has no toolbar of its own. */}
        <span className="history" data-repeats>
          <button
            type="button"
            className="button small quiet"
            aria-label="Back"
            title="Back (Alt+Left)"
            onClick={() => window.history.back()}
          >
            <Icon name="back" />
          </button>
          <button
            type="button"
            className="button small quiet"
            aria-label="Forward"
            title="Forward (Alt+Right)"
            onClick={() => window.history.forward()}
          >
            <Icon name="forward" />
          </button>
        </span>
        <TabBar active={tab} />
        <div className="top-status">
          {running && <Progress label={running.label} done={running.done} total={running.total} />}
          {status?.shard && (
            <Link to={links.config()} className="shard-name clip" title={status.shard}>
              {status.shardFrom === 'demo' ? 'Demo shard' : fileName(status.shard)}
            </Link>
          )}
        </div>
        <button type="button" className="find" title="Find a class, method, asset or place" onClick={onFind}>
          <Icon name="search" />
          <span className="grow clip">
            Find<span className="when-wide"> a class, method or asset</span>
          </span>
          <kbd>Ctrl K</kbd>
        </button>
        <IndexButton />
        <Link to={links.config()} className="button" aria-current={isConfig && 'page'}>
          <Icon name="settings" />
          Config
        </Link>
      </div>
      <Alerts />
    </header>
  );
}

/** Errors that concern the whole workbench. */
function Alerts() {
  const { data: status } = useStatus();
  const connected = useConnected();
  const failed = [...useTasks().values()].findLast((task) => task.error);
  return (
    <div role="alert">
      {!connected && <p className="notice bad">The workbench has stopped. Run asw again to go on.</p>}
      {status?.error && (
        <p className="notice bad">
          {status.error} <Link to={links.config()}>Choose another folder</Link>
        </p>
      )}
      {status?.indexError && <p className="notice bad">{status.indexError}</p>}
      {failed && (
        <p className="notice bad row">
          <span className="grow">
            {failed.label}: {failed.error}
          </span>
          <button type="button" className="button small" onClick={() => updateTask({ ...failed, error: undefined })}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}
