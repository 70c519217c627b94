import { useQuery } from '@tanstack/react-query';
import { api, Icon, Loaded, Section, unwrap } from '@/kit';
import { NeedsClient } from './NeedsClient';

const marks = { ok: 'check', warning: 'warning', error: 'close' } as const;

/** Config's verdict on each of the client's files. */
export default function ClientChecks() {
  return (
    <NeedsClient quiet>
      <Section title="Client files">
        <Checks />
      </Section>
    </NeedsClient>
  );
}

function Checks() {
  const query = useQuery({ queryKey: ['client-checks'], queryFn: ({ signal }) => unwrap(api.GET('/api/client/checks', { signal })) });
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
