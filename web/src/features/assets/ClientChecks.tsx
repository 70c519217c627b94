import { useMutation, useQuery } from '@tanstack/react-query';
import { api, Icon, Loaded, queryClient, Section, Segmented, unwrap, useClient, type Schemas } from '@/kit';
import { NeedsClient } from './NeedsClient';

const marks = { ok: 'check', warning: 'warning', error: 'close' } as const;

/** The section of Config that shows the check of each client file. */
export default function ClientChecks() {
  return (
    <NeedsClient quiet>
      <Section title="Client files">
        <Format />
        <Checks />
      </Section>
    </NeedsClient>
  );
}

type ClientFormat = Schemas['ClientFormat']['format'];

const formats = [
  ['auto', 'As the game does'],
  ['mul', 'MUL'],
  ['uop', 'UOP'],
] as const;

function Format() {
  const format = useClient().data?.format;
  const save = useMutation({
    mutationFn: (chosen: ClientFormat) => unwrap(api.PUT('/api/client/format', { body: { format: chosen } })),
    onSuccess: () => queryClient.invalidateQueries(),
  });
  return (
    <div className="stack client-format">
      <div className="row">
        <span>Where a file is there as both MUL and UOP, read</span>
        <Segmented<ClientFormat>
          label="Preferred format"
          value={format ?? 'auto'}
          options={formats}
          onChange={(chosen) => save.mutate(chosen)}
        />
      </div>
      <p className="soft">
        The game reads UOP files only if the folder has MainMisc.uop. Scripts read what the shard’s core reads, whatever
        is chosen here.
      </p>
      {save.isError && (
        <p className="notice bad" role="alert">
          {save.error.message}
        </p>
      )}
    </div>
  );
}

function Checks() {
  const query = useQuery({
    queryKey: ['client-checks'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/client/checks', { signal })),
  });
  return (
    <Loaded query={query} label="Checking the files…">
      {(checks) => (
        <table className="table client-checks">
          <thead>
            <tr>
              <th>State</th>
              <th>File</th>
              <th>Holds</th>
              <th>Found</th>
            </tr>
          </thead>
          <tbody>
            {checks.map(({ file, status, holds, message }) => (
              <tr key={file} className={status}>
                <td>
                  <span role="img" aria-label={status}>
                    <Icon name={marks[status]} />
                  </span>
                </td>
                <td className="mono">{file}</td>
                <td className="soft">{holds}</td>
                <td>{message}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Loaded>
  );
}
