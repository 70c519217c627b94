import { Badge, count, Empty, ErrorState, Link, Section, shortName, useDebounced, type Schemas } from '@/kit';
import { Characters, LoadProgress, Rows } from './common';
import { choose, useChanges, useChoice, useFolders } from './queries';
import { number, serialText, signed, timeText, titleOf } from './words';

type Compared = Schemas['SaveChanges'];

export function Changes() {
  const { save, older, text } = useChoice();
  const others = (useFolders().data ?? []).filter(({ path }) => path.toLowerCase() !== (save || 'saves').toLowerCase());
  const changes = useChanges(useDebounced(text));
  if (others.length === 0 && older === '') {
    return (
      <Empty title="There is no other save">The backups in the shard’s Backups folder would be offered here.</Empty>
    );
  }
  return (
    <>
      <div className="toolbar">
        <label className="row">
          What has changed since
          <select value={older} onChange={(event) => choose({ older: event.target.value })}>
            {!others.some(({ path }) => path === older) && <option value={older}>{older || 'Choose a save'}</option>}
            {others.map(({ path, savedAt }) => (
              <option key={path} value={path}>
                {path} · {timeText(savedAt)}
              </option>
            ))}
          </select>
        </label>
      </div>
      {changes.isError ? (
        <ErrorState error={changes.error} retry={changes.refetch} />
      ) : changes.isPending ? (
        older !== '' && <LoadProgress />
      ) : (
        <div className="scroll pad" role="region" aria-label="The changes" tabIndex={0}>
          {changes.data.gains.length > 0 && <Gains gains={changes.data.gains} />}
          <Tallies compared={changes.data} />
          <Differences compared={changes.data} />
        </div>
      )}
    </>
  );
}

function Gains({ gains }: { gains: Compared['gains'] }) {
  return (
    <Section title="Gold">
      <table className="table save-table">
        <thead>
          <tr>
            <th>Account</th>
            <th>Characters</th>
            <th className="figure">Change</th>
            <th className="figure">Now</th>
          </tr>
        </thead>
        <Rows items={gains} first={10}>
          {({ account, characters, before, total }) => (
            <tr key={characters[0]?.serial}>
              <td>{account}</td>
              <td>
                <Characters characters={characters} />
              </td>
              <td className="figure">{signed(total - before)}</td>
              <td className="figure">{number(total)}</td>
            </tr>
          )}
        </Rows>
      </table>
    </Section>
  );
}

function Tallies({ compared: { total, classes } }: { compared: Compared }) {
  return (
    <Section title={`${number(total.added)} added, ${number(total.removed)} removed, ${number(total.changed)} changed`}>
      <p className="soft">An object counts as changed by its name, looks, amount, place or size.</p>
      {classes.length > 0 && (
        <table className="table save-table">
          <thead>
            <tr>
              <th>Class</th>
              <th className="figure">Added</th>
              <th className="figure">Removed</th>
              <th className="figure">Changed</th>
            </tr>
          </thead>
          <Rows items={classes} first={10}>
            {({ class: name = '', added, removed, changed }) => (
              <tr key={name}>
                <td>
                  <button type="button" className="as-link" title={name} onClick={() => choose({ class: name })}>
                    {shortName(name)}
                  </button>
                </td>
                {[added, removed, changed].map((objects, index) => (
                  <td key={index} className="figure">
                    {objects > 0 && number(objects)}
                  </td>
                ))}
              </tr>
            )}
          </Rows>
        </table>
      )}
    </Section>
  );
}

const tones = { added: 'good', removed: 'bad', changed: 'warn' } as const;

function Differences({ compared: { objects, found } }: { compared: Compared }) {
  const { older, objectHref } = useChoice();
  return (
    <Section title={count(found, 'object')}>
      <p className="soft">
        {found > objects.length && `These are the first ${objects.length}. `}The search on the left narrows them.
      </p>
      <table className="table save-table">
        <Rows items={objects}>
          {(each) => (
            <tr key={`${each.kind} ${each.serial}`}>
              <td>
                <Badge tone={tones[each.kind]}>{each.kind}</Badge>
              </td>
              <td>
                <Link to={objectHref(each.serial, each.kind === 'removed' ? { save: older, older: null } : {})}>
                  {titleOf(each)}
                </Link>{' '}
                <code className="soft">{serialText(each.serial)}</code>
              </td>
              <td>{each.owner}</td>
              <td>{each.changes?.join('; ')}</td>
            </tr>
          )}
        </Rows>
      </table>
    </Section>
  );
}
