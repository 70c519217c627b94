import { Icon, Link, links } from '@/kit';

export function TopBar({ onFind }: { onFind: () => void }) {
  return (
    <header className="top-bar">
      <div className="row">
        <a className="brand" href="#/">
          <img src="/icon.svg" alt="" width={26} height={26} />
          Artificer’s Scrollwork
        </a>
      </div>
      <button type="button" className="find" onClick={onFind}>
        <Icon name="search" />
        <span className="grow clip">Find a class, method or asset</span>
        <kbd>Ctrl K</kbd>
      </button>
      <div className="row">
        <Link to={links.config()} className="button">
          <Icon name="settings" />
          Config
        </Link>
      </div>
    </header>
  );
}
