import {
  Badge,
  count,
  DescriptionList,
  Exactness,
  FilterBox,
  hex,
  Link,
  links,
  Loaded,
  matcher,
  Notes,
  Section,
  shortName,
  useParam,
  useRestoredState,
  ViewHeader,
  type Schemas,
} from '@/kit';
import { Failure, ObjectLink, Picture, Place, WithSave } from './common';
import { useChoice, useObject, useSave } from './queries';
import { loadStep, number, serialText, sizeText, sourceName, titleOf } from './words';

type Thing = Schemas['SavedThing'];

function useThing() {
  const serial = Number(useParam('serial'));
  return useObject(useChoice().save, serial, useSave().isReady);
}

export function ObjectView() {
  const thing = useThing();
  return <WithSave>{() => <Loaded query={thing}>{(loaded) => <Described thing={loaded} />}</Loaded>}</WithSave>;
}

function Described({ thing: { details, belongings, failure } }: { thing: Thing }) {
  const { save, viewHref } = useChoice();
  const { object, holders, owner } = details;
  const isMissing = failure?.kind === 'missing-class';
  return (
    <>
      <ViewHeader title={titleOf(object)} subtitle={`${serialText(object.serial)} in ${save || 'Saves'}`}>
        {object.isPlayer && !object.failed && (
          <Link to={links.play([loadStep(object.serial, save)])} className="button primary">
            Play as this character
          </Link>
        )}
        <Link to={viewHref()} className="button">
          The whole save
        </Link>
      </ViewHeader>
      <div className="scroll pad stack" role="region" aria-label="The object" tabIndex={0}>
        {failure && <Failure failure={failure} />}
        <div className="saved-summary">
          <Picture object={object} size={96} />
          <DescriptionList
            rows={[
              [
                'Class',
                isMissing ? object.class : <Link to={links.class(sourceName(object.class))}>{object.class}</Link>,
              ],
              ['Account', object.account],
              ['Owner', !object.isPlayer && owner],
              ['Held by', holders.length > 0 && <Holders holders={holders} />],
              ['Place', <Place {...(holders.at(-1) ?? object)} />],
              [object.isMobile ? 'Body' : 'Item id', hex(object.art)],
              ['Hue', object.hue !== 0 && object.hue],
              ['Saved in', object.bytes > 0 ? sizeText(object.bytes) : 'Nothing: a script made it during the load'],
            ]}
          />
        </div>
        {belongings.map((group) => (
          <Belongings key={group.title} group={group} />
        ))}
      </div>
    </>
  );
}

function Holders({ holders }: { holders: Thing['details']['holders'] }) {
  return holders.map((holder, index) => (
    <span key={index}>
      {index > 0 && (holder.isMobile ? ', on ' : ', in ')}
      <ObjectLink object={holder} />
    </span>
  ));
}

function Belongings({ group: { title, entries, more } }: { group: Thing['belongings'][number] }) {
  const { objectHref } = useChoice();
  return (
    <Section title={title}>
      {entries.length === 0 && <p className="soft">It is empty.</p>}
      <ul className="plain saved-things">
        {entries.map((entry) => (
          <li key={entry.serial}>
            <Link to={objectHref(entry.serial)} title={`${shortName(entry.class)} ${serialText(entry.serial)}`}>
              <Picture object={entry} size={36} />
              <span className="clip grow">{titleOf(entry)}</span>
              {entry.failed ? (
                <Badge tone="bad">fails</Badge>
              ) : (
                entry.holds && <Badge>{count(entry.holds, 'item')}</Badge>
              )}
            </Link>
          </li>
        ))}
      </ul>
      {more && <p className="soft">And {number(more)} more. Search for them by their owner.</p>}
    </Section>
  );
}

export function ObjectInspect() {
  const { older } = useChoice();
  const details = useThing().data?.details;
  const [filter, setFilter] = useRestoredState('properties', '');
  const [isCompared, setCompared] = useRestoredState('compared', false);
  const earlier = useObject(older, details?.object.serial ?? 0, isCompared && older !== '' && details !== undefined);
  if (!details) return null;
  const before = new Map(isCompared ? earlier.data?.details.properties.map(({ name, text }) => [name, text]) : []);
  const matches = matcher(filter);
  const shown = details.properties.filter(
    ({ name, text }) => matches(`${name} ${text}`) && (before.size === 0 || before.get(name) !== text),
  );
  return (
    <div className="scroll" role="region" aria-label="Properties" tabIndex={0}>
      <Section title="[props" actions={<Exactness exact={details.exact} />}>
        <div className="stack">
          <FilterBox label="Filter properties" value={filter} onChange={setFilter} />
          {older !== '' && (
            <label className="row">
              <input type="checkbox" checked={isCompared} onChange={(event) => setCompared(event.target.checked)} />
              Only what differs from the older save
            </label>
          )}
          {isCompared && earlier.isError && <p className="soft">In the older one, {earlier.error.message}.</p>}
          <Notes notes={details.notes} />
          <DescriptionList
            rows={shown.map(({ name, text }) => [
              name,
              before.has(name) ? `${before.get(name)} → ${text}` : text || '—',
            ])}
          />
        </div>
      </Section>
    </div>
  );
}
