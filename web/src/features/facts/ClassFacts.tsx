import { count, FilterBox, matcher, Section, useRestoredState } from '@/kit';
import { FactSection } from './FactSection';
import type { Found } from './queries';
import { Certainty, Pictures, Troubles, WithFacts } from './Summary';
import { tooltipRuns } from './tooltipRuns';

function Tooltip({ found: { tooltip, unread, exact } }: { found: Found }) {
  const failure = unread?.tooltip;
  return (
    <>
      {tooltip.length > 0 && (
        <figure className="facts-tooltip" aria-label={exact ? 'Its tooltip' : 'The tooltip of one of them'}>
          {tooltip.map((line, index) => (
            <p key={index} title={`Cliloc ${line.cliloc}`}>
              {tooltipRuns(line).map(({ text, color }, at) => (
                <span key={at} style={{ color }}>
                  {text}
                </span>
              ))}
            </p>
          ))}
        </figure>
      )}
      {failure && (
        <p className="soft">
          {tooltip.length > 0 ? 'The tooltip may lack a line' : 'The tooltip could not be run'}: {failure}.
        </p>
      )}
    </>
  );
}

function Properties({ found: { properties = [], unread = {} } }: { found: Found }) {
  const [isOpen, setOpen] = useRestoredState('properties open', false);
  const [filter, setFilter] = useRestoredState('properties filter', '');
  const matches = matcher(filter);
  if (properties.length === 0) return null;
  return (
    <details className="facts-properties" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>What [props shows: {count(properties.length, 'property', 'properties')}</summary>
      {isOpen && (
        <div className="stack">
          <FilterBox label="Filter properties" value={filter} onChange={setFilter} />
          <dl className="facts-grid">
            {properties
              .filter(({ name, text }) => matches(`${name} ${text}`))
              .map(({ name, type, text }) => (
                <div key={name}>
                  <dt title={type}>{name}</dt>
                  <dd>{text || <span className="soft">{unread[name] ? `not read: ${unread[name]}` : 'none'}</span>}</dd>
                </div>
              ))}
          </dl>
        </div>
      )}
    </details>
  );
}

/** The facts that could not be read, but for those that have a place of their own. */
function Unread({ found: { unread = {}, properties = [] } }: { found: Found }) {
  const isElsewhere = (field: string) => field === 'tooltip' || properties.some(({ name }) => name === field);
  return Object.entries(unread)
    .filter(([field]) => ['Layer', 'Weight'].includes(field) || !isElsewhere(field))
    .map(([field, cause]) => (
      <p key={field} className="soft">
        {field} could not be read: {cause}.
      </p>
    ));
}

function Sheet({ found }: { found: Found }) {
  return (
    <div className="stack">
      <div className="facts-summary">
        <div className="facts-portrait">
          <Pictures found={found} />
          <Tooltip found={found} />
          <Certainty found={found} />
        </div>
        <div className="facts-sections">
          {found.sections.map(({ title, rows }) => (
            <div key={title}>
              <h3>{title}</h3>
              <FactSection rows={rows} />
            </div>
          ))}
        </div>
      </div>
      <Troubles found={found} />
      <Unread found={found} />
      <Properties found={found} />
    </div>
  );
}

interface Props {
  name: string;
  isItem: boolean;
  isMobile: boolean;
  isAbstract?: boolean;
}

/** The class view's section on an item or a creature. */
export default function ClassFacts({ name, isItem, isMobile, isAbstract }: Props) {
  if (isAbstract || !(isItem || isMobile)) return null;
  return (
    <Section title="When it is made">
      <WithFacts name={name}>{(found) => <Sheet found={found} />}</WithFacts>
    </Section>
  );
}
