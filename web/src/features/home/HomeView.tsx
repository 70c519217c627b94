import { useEffect } from 'react';
import { Empty, fileName, Link, links, Loaded, Section, useStatus, type Schemas } from '@/kit';
import { demoJobs, shardJobs } from './jobs';
import { Standing } from './Standing';
import './home.css';

export default function HomeView() {
  useEffect(() => {
    document.title = "Artificer's Scrollwork";
  }, []);
  return <Loaded query={useStatus()}>{(status) => (status.shard ? <Home status={status} /> : <NoShard />)}</Loaded>;
}

function NoShard() {
  return (
    <Empty title="No scripts are open">
      <Link className="button primary" to={links.config()}>
        Choose a shard
      </Link>
    </Empty>
  );
}

function Home({ status }: { status: Schemas['Status'] }) {
  const isDemo = status.shardFrom === 'demo';
  const jobs = (
    <Section title={isDemo ? 'Start here' : 'What to try next'}>
      <ul className="plain home-jobs">
        {(isDemo ? demoJobs : shardJobs).map(({ title, text, to }) => (
          <li key={title}>
            <Link to={to} className="card">
              <h3>{title}</h3>
              <p className="soft">{text}</p>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
  return (
    <div className="home">
      <div className="home-head">
        <div className="grow">
          <h1 className="clip">{isDemo ? 'Welcome to Artificer’s Scrollwork' : fileName(status.shard)}</h1>
          <p className="soft clip" title={status.shard}>
            {isDemo ? 'It runs a shard’s scripts without a server. This is a small demo shard.' : status.shard}
          </p>
        </div>
        {(isDemo || !status.client) && (
          <Link className="button primary" to={links.config()}>
            {isDemo ? 'Open your own shard' : 'Choose a client, for the game’s art'}
          </Link>
        )}
      </div>
      {isDemo && jobs}
      <Section title="How it stands">
        <Standing />
      </Section>
      {!isDemo && jobs}
    </div>
  );
}
