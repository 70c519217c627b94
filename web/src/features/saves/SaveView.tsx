import { useQuery } from '@tanstack/react-query';
import {
  api,
  Badge,
  count,
  Empty,
  Exactness,
  fileName,
  Link,
  links,
  Loaded,
  navigate,
  Notes,
  queryClient,
  Section,
  Segmented,
  setParams,
  shortName,
  unwrap,
  useParam,
  ViewHeader,
  type Schemas,
} from '@/kit';
import { Changes } from './Changes';
import { Characters, Failure, Rows, WithSave } from './common';
import { choose, useChoice, useSave } from './queries';
import { number, sizeText, timeText } from './words';

type Summary = Schemas['SaveSummary'];

const views = [
  ['', 'Overview'],
  ['gold', 'Gold'],
  ['changes', 'Changes'],
] as const;

function describe({ report }: Summary): string {
  const { mobiles, items, guilds, accounts, savedAt } = report;
  const counts = [count(mobiles, 'mobile'), count(items, 'item'), count(guilds, 'guild'), count(accounts, 'account')];
  return `${timeText(savedAt)} · ${counts.join(', ')}`;
}

/** A running server writes new saves unannounced. One that is unchanged is not loaded again. */
const lookAgain = () =>
  queryClient.invalidateQueries({ predicate: ({ queryKey }) => /^save/.test(String(queryKey[0])) });

export function SaveView() {
  const { save, viewHref } = useChoice();
  const { summary } = useSave();
  const view = useParam('view');
  return (
    <>
      <ViewHeader title={fileName(save) || 'Saves'} subtitle={summary.isSuccess && describe(summary.data)}>
        {summary.isSuccess && (
          <Segmented label="View" value={view} options={views} onChange={(to) => navigate(viewHref(to || undefined))} />
        )}
        <button type="button" className="button" disabled={summary.isFetching} onClick={() => void lookAgain()}>
          Refresh
        </button>
        <Link to={links.crash()} className="button">
          Read a crash log
        </Link>
      </ViewHeader>
      <WithSave>
        {(loaded) => (view === 'gold' ? <Gold /> : view === 'changes' ? <Changes /> : <Overview summary={loaded} />)}
      </WithSave>
    </>
  );
}

function Verdict({ summary: { failing, report } }: { summary: Summary }) {
  if (useSave().summary.isFetching) return <Badge>Loading it again…</Badge>;
  if (failing > 0) return <Badge tone="bad">{count(failing, 'failure')}: the server would stop</Badge>;
  return report.exact ? <Badge tone="good">It loads</Badge> : <Badge tone="warn">No failure found</Badge>;
}

function Overview({ summary }: { summary: Summary }) {
  const { report, failures, losses, classes } = summary;
  return (
    <div className="scroll pad" role="region" aria-label="The save" tabIndex={0}>
      <Section title="With today’s scripts">
        <div className="stack">
          <div className="row" role="status">
            <Verdict summary={summary} />
            <Exactness exact={report.exact} />
          </div>
          {failures.map((group, index) => (
            <Failure key={index} failure={group} failing={group.failing} />
          ))}
          {report.warnings.map((warning) => (
            <p key={warning} className="notice">
              {warning}
            </p>
          ))}
          {report.notes.length > 0 && (
            <details>
              <summary>{count(report.notes.length, 'note')} on what could not be run exactly</summary>
              <Notes notes={report.notes} />
            </details>
          )}
        </div>
      </Section>
      {losses.length > 0 && (
        <Section title="Left out without an error">
          <div className="stack">
            {losses.map((group, index) => (
              <Failure key={index} failure={group} failing={group.failing} />
            ))}
          </div>
        </Section>
      )}
      <Classes classes={classes} />
    </div>
  );
}

function Classes({ classes }: { classes: Summary['classes'] }) {
  const byCount = useParam('by') === 'count';
  const measure = (each: Summary['classes'][number]) => (byCount ? each.count : each.bytes);
  const sorted = classes.toSorted((a, b) => measure(b) - measure(a));
  const total = classes.reduce((sum, each) => sum + measure(each), 0);
  const options = [
    ['', 'By bytes'],
    ['count', 'By count'],
  ] as const;
  return (
    <Section
      title={count(classes.length, 'class', 'classes')}
      actions={
        <Segmented
          label="Order"
          value={byCount ? 'count' : ''}
          options={options}
          onChange={(by) => setParams({ by: by || null })}
        />
      }
    >
      <table className="table save-table">
        <thead>
          <tr>
            <th>Class</th>
            <th className="figure">Objects</th>
            <th className="figure">Bytes</th>
            <th>Share</th>
          </tr>
        </thead>
        <Rows items={sorted}>
          {(each) => (
            <tr key={each.class}>
              <td>
                <button
                  type="button"
                  className="as-link"
                  title={each.class}
                  onClick={() => choose({ class: each.class, q: '', only: '' })}
                >
                  {shortName(each.class)}
                </button>
              </td>
              <td className="figure">{number(each.count)}</td>
              <td className="figure">{sizeText(each.bytes)}</td>
              <td>
                <span className="save-share" style={{ width: (200 * measure(each)) / (total || 1) }} />
                <span className="soft">{((100 * measure(each)) / (total || 1)).toFixed(1)}%</span>
              </td>
            </tr>
          )}
        </Rows>
      </table>
    </Section>
  );
}

function Gold() {
  const { save } = useChoice();
  const fortunes = useQuery({
    queryKey: ['save gold', save],
    queryFn: ({ signal }) => unwrap(api.GET('/api/save/gold', { params: { query: { save } }, signal })),
    enabled: useSave().isReady,
  });
  return (
    <Loaded query={fortunes} label="Counting gold…">
      {(all) =>
        all.length === 0 ? (
          <Empty title="No player has any gold" />
        ) : (
          <div className="scroll pad stack" role="region" aria-label="The richest accounts" tabIndex={0}>
            <p className="soft">
              The richest accounts, by what their characters carry, bank, and keep in houses and on pets and vendors.
            </p>
            <table className="table save-table">
              <thead>
                <tr>
                  <th>Account</th>
                  <th>Characters</th>
                  {['Coins', 'Checks', 'Balance', 'Total'].map((title) => (
                    <th key={title} className="figure">
                      {title}
                    </th>
                  ))}
                </tr>
              </thead>
              <Rows items={all}>
                {({ account, characters, coins, checks, balance, total }) => (
                  <tr key={characters[0]?.serial}>
                    <td>{account}</td>
                    <td>
                      <Characters characters={characters} />
                    </td>
                    {[coins, checks, balance, total].map((gold, index) => (
                      <td key={index} className="figure">
                        {number(gold)}
                      </td>
                    ))}
                  </tr>
                )}
              </Rows>
            </table>
          </div>
        )
      }
    </Loaded>
  );
}
