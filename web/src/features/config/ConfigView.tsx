import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  api,
  DescriptionList,
  fileName,
  Icon,
  Loaded,
  queryClient,
  Section,
  Sections,
  unwrap,
  useStatus,
  ViewHeader,
  type Schemas,
} from '@/kit';
import { FolderPicker, type FolderKind } from './FolderPicker';
import './config.css';

type Status = Schemas['Status'];

const origins: Record<Status['shardFrom'] | Status['clientFrom'], string> = {
  flag: 'Given on the command line.',
  settings: 'Your saved choice.',
  environment: 'Named by SERVUO_PATH.',
  current: 'The folder that asw was started in.',
  shard: 'Named by the shard’s Config/DataPath.cfg.',
  installed: 'Found among the installed programs.',
  demo: 'The built-in demo. Choose a folder to see your own.',
  none: '',
};

const withoutClient = 'Without the game’s files, gumps are drawn as labelled outlines.';

export default function ConfigView() {
  const status = useStatus();
  const saved = useQuery({ queryKey: ['config'], queryFn: ({ signal }) => unwrap(api.GET('/api/config', { signal })) });
  return (
    <>
      <ViewHeader title="Config" subtitle="The workbench changes a file of your shard only when you ask it to." />
      <div className="scroll pad">
        <Loaded query={status}>
          {(open) => <Loaded query={saved}>{(config) => <Folders status={open} saved={config} />}</Loaded>}
        </Loaded>
      </div>
    </>
  );
}

function Folders({ status, saved }: { status: Status; saved: Schemas['SavedConfig'] }) {
  const [picking, setPicking] = useState<FolderKind>();
  const save = useMutation({
    mutationFn: (change: Partial<Schemas['Config']>) => {
      // Saving replaces the command line's folders, so the one that is not being changed is saved too.
      const shard = status.shardFrom === 'flag' ? status.shard : saved.shard;
      const client = status.clientFrom === 'flag' ? status.client : saved.client;
      return unwrap(api.PUT('/api/config', { body: { shard, client, ...change } }));
    },
    onSuccess: () => {
      setPicking(undefined);
      void queryClient.invalidateQueries();
    },
  });
  const pick = (kind?: FolderKind) => {
    save.reset();
    setPicking(kind);
  };
  // A saved folder that is missing still shows, so that it can be replaced or cleared.
  const isSavedOnly = (kind: FolderKind) => status[kind] === '' && saved[kind] !== '';
  const card = (kind: FolderKind, from: keyof typeof origins, absent: string, problem?: string) => (
    <FolderCard
      path={status[kind] || saved[kind]}
      note={isSavedOnly(kind) ? origins.settings : origins[from] || absent}
      problem={problem}
    >
      {(from === 'settings' || isSavedOnly(kind)) && (
        <button
          type="button"
          className="button quiet"
          aria-label={`Find automatically: ${kind}`}
          onClick={() => save.mutate({ [kind]: '' })}
        >
          Find automatically
        </button>
      )}
      <button type="button" className="button primary" onClick={() => pick(kind)}>
        Choose {kind}…
      </button>
    </FolderCard>
  );
  const recent = saved.recentShards.filter((path) => path !== (status.shard || saved.shard));
  const start = picking && (status[`${picking}From`] === 'demo' ? '' : status[picking] || saved[picking]);

  return (
    <div className="config" aria-busy={save.isPending}>
      {save.isError && !picking && (
        <p className="notice bad section" role="alert">
          {save.error.message}
        </p>
      )}
      <Section title="Shard">
        {card('shard', status.shardFrom, 'A shard’s root, its Scripts folder, or any folder of C# files.')}
      </Section>
      {recent.length > 0 && (
        <Section title="Recent shards">
          {recent.map((path) => (
            <button key={path} type="button" className="recent-shard" onClick={() => save.mutate({ shard: path })}>
              <Icon name="folder" />
              {fileName(path)}
              <span className="mono soft clip">{path}</span>
            </button>
          ))}
        </Section>
      )}
      <Section title="Game client">{card('client', status.clientFrom, withoutClient, status.clientProblem)}</Section>
      <Sections slot="config" props={{}} />
      <Section title="About">
        <DescriptionList
          rows={[
            ['Version', status.version],
            ['Data folder', <code>{status.dataDir}</code>],
          ]}
        />
      </Section>
      {picking && (
        <FolderPicker
          kind={picking}
          start={start ?? ''}
          busy={save.isPending}
          refusal={save.error?.message}
          onMove={save.reset}
          onChoose={(path) => save.mutate({ [picking]: path })}
          onClose={() => pick()}
        />
      )}
    </div>
  );
}

function FolderCard({
  path,
  note,
  problem,
  children,
}: {
  path: string;
  note: string;
  problem?: string;
  children: ReactNode;
}) {
  return (
    <div className="card row folder-card">
      <Icon name="folder" />
      <div className="grow">
        {path ? <code>{path}</code> : 'No folder'}
        <p className="soft">{note}</p>
        {problem && <p className="notice bad">{problem}</p>}
      </div>
      {children}
    </div>
  );
}
