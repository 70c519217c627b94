import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  api,
  Badge,
  DescriptionList,
  Empty,
  Loaded,
  queryClient,
  Section,
  unwrap,
  ViewHeader,
  type Schemas,
} from '@/kit';
import { connectionKey, useConnection, type Status } from './gateway';

type Connection = Schemas['LiveConnection'];

const remember = (connection: Connection) => queryClient.setQueryData(connectionKey, connection);

export function ConnectionBadge() {
  const connection = useConnection().data;
  if (!connection?.chosen) return <Badge>No gateway</Badge>;
  if (!connection.status) return <Badge tone="bad">Gateway away</Badge>;
  return connection.status.connected ? (
    <Badge tone="good">Shard connected</Badge>
  ) : (
    <Badge tone="warn">Shard away</Badge>
  );
}

/**
 * Shows its children while a gateway answers, and otherwise the form that chooses one. With a scope, the shard must be
 * there too.
 */
export function WithGateway({ scope, children }: { scope?: string; children: (status: Status) => ReactNode }) {
  return (
    <Loaded query={useConnection()}>
      {(connection) => {
        const { status } = connection;
        if (!status) return <ConnectForm connection={connection} />;
        if (scope && !status.scopes.includes(scope)) {
          return <Empty title="Not allowed">This needs a token with the {scope} scope.</Empty>;
        }
        if (scope && !status.connected) {
          return (
            <Empty title="The shard is away">{status.problem ?? 'It connects by itself when it is running.'}</Empty>
          );
        }
        return children(status);
      }}
    </Loaded>
  );
}

function ConnectForm({ connection }: { connection: Connection }) {
  const [url, setUrl] = useState(connection.url);
  const [token, setToken] = useState('');
  const connect = useMutation({
    mutationFn: () => unwrap(api.PUT('/api/live', { body: { url, token } })),
    onSuccess: remember,
  });
  const problem = connect.error?.message ?? connection.problem;
  return (
    <>
      <ViewHeader title="Live" subtitle="Follow a running shard through its gateway" />
      <div className="scroll pad">
        <form
          className="stack live-connect"
          onSubmit={(event) => {
            event.preventDefault();
            connect.mutate();
          }}
        >
          <p>
            Run <code>asw bridge install</code>, restart the shard, and start <code>asw gateway</code> on its host.
          </p>
          <label className="live-field">
            Gateway
            <input
              name="url"
              value={url}
              required
              spellCheck={false}
              onChange={(event) => setUrl(event.target.value)}
            />
          </label>
          <label className="live-field">
            Token (leave it empty for a gateway on this machine)
            <input
              name="token"
              type="password"
              autoComplete="off"
              value={token}
              onChange={(event) => setToken(event.target.value)}
            />
          </label>
          {problem && (
            <p className="notice bad" role="alert">
              {problem}
            </p>
          )}
          <div className="row">
            <button className="button primary" disabled={connect.isPending}>
              Connect
            </button>
          </div>
        </form>
      </div>
    </>
  );
}

export function ConnectionSection() {
  const connection = useConnection().data;
  const disconnect = useMutation({ mutationFn: () => unwrap(api.DELETE('/api/live')), onSuccess: remember });
  const status = connection?.status;
  const hello = status?.hello;
  const action = (
    <button type="button" className="button small" onClick={() => disconnect.mutate()}>
      Disconnect
    </button>
  );
  return (
    <Section title="Connection" actions={connection?.chosen && action}>
      <DescriptionList
        rows={[
          ['State', <ConnectionBadge key="state" />],
          ['Since', status && new Date(status.since).toLocaleString()],
          ['Gateway', connection?.chosen && connection.url],
          ['Scopes', status?.scopes.join(', ')],
          ['Shard', hello?.shard],
          ['Folder', status?.folder],
          ['Version', hello?.version],
          ['Expansion', hello?.expansion],
          ['Protocol', hello?.protocol],
          ['World events', hello && (hello.eventsEnabled ? 'on' : 'off')],
          ['Last problem', disconnect.error?.message ?? status?.problem],
          [
            'Turned away',
            status?.refused && `${new Date(status.refused.time).toLocaleString()}: ${status.refused.message}`,
          ],
        ]}
      />
    </Section>
  );
}
