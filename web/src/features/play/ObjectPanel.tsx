import { useState } from 'react';
import {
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
  textIn,
  useClasses,
  useStatus,
  type Schemas,
} from '@/kit';
import { addStep, entitiesOf, hasEnded, useDetails, type Played } from './playthrough';
import { setScreen, useScreen } from './screen';
import { nameOf, Thing } from './Thing';
import { TooltipLines } from './Tooltip';
import type { Entity, Scene } from './types';
import { ValueField } from './ValueField';

/** The picked object with its `[props`, or else a list of what is near. */
export function ObjectPanel({ played, scene }: { played: Played; scene: Scene }) {
  const serial = useScreen((screen) => screen.picked);
  const isWithoutClient = useStatus().data?.client === '';
  const picked = entitiesOf(scene).find((entity) => entity.serial === serial);
  if (!picked) {
    return (
      <Section title="Nearby">
        <Things entities={[scene.player, ...scene.nearby]} />
        <p className="soft hint">
          Click anything for its properties. Double-click to use it, right-click for its menu, and drag to move it.
        </p>
        {isWithoutClient && (
          <p className="soft hint">
            There is no client folder, so the game’s own texts are numbers, and the shard has no tile data: most weapons
            and armour cannot be worn. Choose one in <Link to={links.config()}>Config</Link>.
          </p>
        )}
      </Section>
    );
  }
  const back = (
    <button type="button" className="button small quiet" onClick={() => setScreen({ picked: undefined })}>
      All nearby
    </button>
  );
  return (
    <>
      <Section title={picked.isMobile ? 'Mobile' : 'Item'} actions={back}>
        <Things entities={[picked]} />
        <p className="row">
          <ClassLink name={picked.class} />
          <code className="soft">{hex(picked.serial)}</code>
        </p>
        {picked.worn && (
          <div className="row" role="group" aria-label={`Worn by ${nameOf(picked)}`}>
            {picked.worn.map((item) => (
              <Thing key={item.serial} entity={item} form="slot" />
            ))}
          </div>
        )}
      </Section>
      {!hasEnded(played) && <Details played={played} entity={picked} />}
    </>
  );
}

/** A class of the built-in core has no view to link to. */
function ClassLink({ name }: { name: string }) {
  const isDeclared = useClasses().data?.some((type) => type.name === name);
  return (
    <span title={name}>{isDeclared ? <Link to={links.class(name)}>{shortName(name)}</Link> : shortName(name)}</span>
  );
}

function Things({ entities }: { entities: Entity[] }) {
  return entities.map((entity) => <Thing key={entity.serial} entity={entity} form="row" />);
}

function Details({ played, entity }: { played: Played; entity: Entity }) {
  const query = useDetails(played, entity.ref, entity.serial);
  const [filter, setFilter] = useState('');
  const matches = matcher(filter);
  return (
    <Loaded query={query}>
      {({ details }) =>
        details && (
          <Section title="Properties" actions={!details.exact && <Exactness exact={false} />}>
            <div className="stack">
              {details.tooltip.length > 0 && (
                <div className="play-tooltip card">
                  <TooltipLines lines={details.tooltip} />
                </div>
              )}
              {played.exact && <Notes notes={details.notes} />}
              <FilterBox label="Filter properties" value={filter} onChange={setFilter} />
              <div className="values">
                {details.properties
                  .filter(({ name }) => matches(name))
                  .map((property) => (
                    <label key={`${entity.serial} ${property.name}`} title={`${property.type} ${property.name}`}>
                      <span className="clip">{property.name}</span>
                      <Value
                        property={property}
                        onChange={(code) => addStep(`set ${entity.ref}.${property.name} = ${code}`)}
                      />
                    </label>
                  ))}
              </div>
            </div>
          </Section>
        )
      }
    </Loaded>
  );
}

function Value({ property, onChange }: { property: Schemas['PlayProperty']; onChange: (code: string) => void }) {
  const { kind, text, code, options = [], canWrite } = property;
  if (!canWrite) {
    return (
      <output className="soft clip" aria-live="off" title={text}>
        {text}
      </output>
    );
  }
  switch (kind) {
    case 'bool':
      return <input type="checkbox" checked={code === 'true'} onChange={(e) => onChange(String(e.target.checked))} />;
    case 'number':
      return <ValueField type="number" step="any" value={text} onCommit={onChange} />;
    case 'text':
      return <ValueField value={textIn(code ?? '') ?? ''} onCommit={(typed) => onChange(JSON.stringify(typed))} />;
    case 'enum':
      return (
        <select value={code ?? ''} onChange={({ target }) => onChange(target.value)}>
          {!options.includes(code ?? '') && <option value={code ?? ''}>{text}</option>}
          {options.map((option) => (
            <option key={option} value={option}>
              {shortName(option)}
            </option>
          ))}
        </select>
      );
    default:
      return <ValueField className="mono" title="Type a C# expression" value={code ?? text} onCommit={onChange} />;
  }
}
