import { useMutation, useQuery } from '@tanstack/react-query';
import { api, count, DescriptionList, Icon, Link, Loaded, queryClient, Section, unwrap } from '@/kit';
import { fileLink, statusQuery, type Report } from './queries';

const actions = {
  approve: () => api.POST('/api/atlas/approve'),
  reject: () => api.POST('/api/atlas/reject'),
  refresh: () => api.POST('/api/atlas/refresh', { params: { query: { force: true } } }),
  addRevamped: () => api.PUT('/api/atlas/settings', { body: { revamped: true } }),
  dropRevamped: () => api.PUT('/api/atlas/settings', { body: { revamped: false } }),
};

function useAtlasAction() {
  return useMutation({
    mutationFn: (action: keyof typeof actions) => unwrap(actions[action]()),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['atlas'] }),
  });
}

/** A warning, with its "file:line" as a link. */
function Warning({ text }: { text: string }) {
  const [, file, line, cause] = /^([^:]+):(\d+): (.*)$/s.exec(text) ?? [];
  if (file === undefined) return <p>{text}</p>;
  return (
    <p>
      <Link className="source-link" to={fileLink(file, Number(line))}>{`${file}:${line}`}</Link> {cause}
    </p>
  );
}

function changedFiles({ held }: Report): string {
  const lists = { Removed: held?.removedFiles, Changed: held?.changedFiles, Added: held?.addedFiles };
  return Object.entries(lists)
    .map(([verb, files]) => (files?.length ? `${verb}: ${files.join(', ')}.` : ''))
    .join(' ');
}

/** Warns when the atlas shown does not match the files, and lets the user approve or reject the change. */
export function StatusNotice() {
  const { data: report } = useQuery(statusQuery());
  const action = useAtlasAction();
  if (report?.status === 'unavailable') {
    return (
      <div className="notice bad atlas-notice" role="alert" tabIndex={0}>
        {report.version && <p>The files could not be applied, so the previous atlas is shown.</p>}
        {report.warnings.map((warning) => (
          <Warning key={warning} text={warning} />
        ))}
      </div>
    );
  }
  if (!report?.held) return null;
  const pending = report.status === 'pending';
  return (
    <div className="notice row atlas-notice" role="status">
      <div className="grow">
        <p>
          The files have no spawn points left on <strong>{report.removedFacets.join(', ')}</strong>.{' '}
          {pending
            ? 'A half-copied folder looks the same, so the previous atlas is shown until you decide.'
            : 'You rejected that, so the previous atlas is shown.'}
        </p>
        <p className="soft">
          They would give {count(report.held.counts.points, 'spawn point')} in place of{' '}
          {report.counts.points.toLocaleString('en-US')}. {changedFiles(report)}
        </p>
        {action.isError && <p role="alert">{action.error.message}</p>}
      </div>
      <button type="button" className="button" disabled={action.isPending} onClick={() => action.mutate('approve')}>
        Approve
      </button>
      {/* It stays once pressed, or Approve would move under the pointer. */}
      <button
        type="button"
        className="button"
        disabled={action.isPending || !pending}
        onClick={() => action.mutate('reject')}
      >
        Reject
      </button>
    </div>
  );
}

/** The whole atlas in figures, its setting and its warnings. */
export function StatusSections() {
  const status = useQuery(statusQuery());
  const action = useAtlasAction();
  const figure = (n: number) => n.toLocaleString('en-US');
  return (
    <Loaded query={status}>
      {({ counts, revamped, warnings, status }) => (
        <>
          <Section title="All facets">
            <div className="stack">
              <DescriptionList
                rows={[
                  ['Spawn points', figure(counts.points)],
                  ['… in regions', figure(counts.placed.region)],
                  ['… near landmarks', figure(counts.placed.landmark)],
                  ['… in the wilderness', figure(counts.placed.wilderness)],
                  ['Types', figure(counts.types)],
                  ['Region spawns', figure(counts.regionSpawns)],
                  ['Regions', figure(counts.regions)],
                  ['Landmarks', figure(counts.landmarks)],
                  ['Altars', figure(counts.altars)],
                ]}
              />
              <label className="atlas-layer">
                <input
                  type="checkbox"
                  checked={revamped}
                  onChange={() => action.mutate(revamped ? 'dropRevamped' : 'addRevamped')}
                />
                Read RevampedSpawns too
              </label>
              {/* Not in the heading, where the picked tile's close button is. */}
              <div>
                <button
                  type="button"
                  className="button small"
                  disabled={action.isPending}
                  onClick={() => action.mutate('refresh')}
                >
                  <Icon name="refresh" />
                  Refresh
                </button>
              </div>
              {action.isError && <p role="alert">{action.error.message}</p>}
            </div>
          </Section>
          {warnings.length > 0 && status !== 'unavailable' && (
            <Section title="Warnings">
              <div className="stack soft atlas-warnings">
                {warnings.map((warning, index) => (
                  <Warning key={index} text={warning} />
                ))}
              </div>
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}
