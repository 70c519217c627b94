import { useState } from 'react';
import {
  count,
  decimal,
  ErrorState,
  Exactness,
  Link,
  links,
  Notes,
  Progress,
  Section,
  setParams,
  shortName,
  SourceLink,
  span,
  Stack,
  useParam,
} from '@/kit';
import type { Loot } from './compare';
import { Drops, ItemLink } from './Drops';
import { Gold } from './Gold';
import { useLoot, type Hunt } from './useLoot';
import './loot.css';

const usualKills = 200;
const killChoices = [50, usualKills, 1000, 5000];
const maxLuck = 100_000;

/** It applies what was typed on Enter or on leaving, so that "1200" is not first tried as 1, 12 and 120. */
function LuckField({ luck }: { luck: string }) {
  const [typed, setTyped] = useState<string>();
  const apply = () => {
    if (typed === undefined) return;
    setParams({ luck: Math.min(Math.max(Math.round(Number(typed)), 0), maxLuck) || null });
    setTyped(undefined);
  };
  return (
    <label>
      Luck{' '}
      <input
        type="number"
        min={0}
        max={maxLuck}
        step={100}
        value={typed ?? luck}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && apply()}
        onBlur={apply}
      />
    </label>
  );
}

function Controls({ kills, luck, facet, hunt }: { kills: number; luck: string; facet: string; hunt: Hunt }) {
  const chosen = hunt.loot?.facet ?? facet;
  return (
    <>
      <label>
        Kills{' '}
        <select value={kills} onChange={(event) => setParams({ kills: event.target.value })}>
          {[...new Set([...killChoices, kills])].map((n) => (
            <option key={n} value={n}>
              {decimal(n)}
            </option>
          ))}
        </select>
      </label>
      <LuckField luck={luck} />
      <label>
        Facet{' '}
        <select value={chosen} onChange={(event) => setParams({ facet: event.target.value || null })}>
          {[...new Set([...(hunt.facets ?? ['']), chosen])].map((name) => (
            <option key={name} value={name}>
              {name || 'The usual'}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

function Status({ hunt: { loot, done, before, forgetBefore }, kills }: { hunt: Hunt; kills: number }) {
  const tried = loot ? loot.kills + loot.survived + loot.failed : 0;
  if (!done) {
    const label = tried < kills ? `${decimal(tried)} of ${count(kills, 'kill')}` : 'Looking for rare drops';
    return <Progress label={label} done={tried} total={tried > 0 && tried < kills ? kills : 0} />;
  }
  return (
    loot && (
      <>
        <Exactness exact={loot.exact} />
        <span className="soft">{count(loot.kills, 'kill')}</span>
        {before && (
          <button type="button" className="button small" onClick={forgetBefore}>
            Stop comparing
          </button>
        )}
      </>
    )
  );
}

function Extras({ loot: { carved, unreached } }: { loot: Loot }) {
  return (
    <>
      {unreached.length > 0 && (
        <div className="loot-list">
          <h3>In its code, on a condition that no kill met</h3>
          {unreached.map((mention) => (
            <span key={mention.class}>
              <Link to={links.class(mention.class)}>{shortName(mention.class)}</Link>{' '}
              <SourceLink file={mention.file} line={mention.line} />
            </span>
          ))}
        </div>
      )}
      {carved.length > 0 && (
        <div className="loot-list">
          <h3>Carving gives</h3>
          {carved.map((got) => (
            <span key={got.class} className="loot-item">
              <ItemLink item={got} /> × {span(got.minAmount, got.maxAmount)}
            </span>
          ))}
        </div>
      )}
    </>
  );
}

function Result({ loot, before, isWhole }: { loot: Loot; before?: Loot; isWhole: boolean }) {
  const compared = before?.kills ? before : undefined;
  return (
    <>
      {loot.trouble && (
        <div className={loot.failed > 0 || loot.exception ? 'notice bad' : 'notice'}>
          {loot.trouble}
          {loot.exception && <Stack frames={loot.exception.stack} />}
        </div>
      )}
      {loot.kills > 0 && (
        <>
          <Gold loot={loot} before={compared} isWhole={isWhole} />
          {isWhole && loot.drops.length === 0 && <p className="soft">Its corpses were empty.</p>}
          <Drops title="Drops" rareTitle="Rare drops" drops={loot.drops} before={compared?.drops} isWhole={isWhole} />
          <Drops
            title="Handed to the killer"
            rareTitle="Rarely handed to the killer"
            drops={loot.rewards}
            before={compared?.rewards}
            isWhole={isWhole}
          />
          <Extras loot={loot} />
        </>
      )}
      {loot.notes.length > 0 && <Notes notes={loot.notes} />}
    </>
  );
}

function Kills({ name }: { name: string }) {
  const kills = Math.round(Number(useParam('kills'))) || usualKills;
  const luck = String(Math.round(Number(useParam('luck'))) || 0);
  const facet = useParam('facet');
  const hunt = useLoot({ class: name, kills: String(kills), luck, facet });
  if (hunt.refused) return <p className="soft">{hunt.error}.</p>;
  return (
    <div className="stack loot">
      <div className="row loot-controls">
        <Controls kills={kills} luck={luck} facet={facet} hunt={hunt} />
        <Status hunt={hunt} kills={kills} />
      </div>
      {hunt.error && <ErrorState error={hunt.error} retry={hunt.retry} />}
      {hunt.loot && <Result loot={hunt.loot} before={hunt.before} isWhole={hunt.done} />}
    </div>
  );
}

interface Props {
  name: string;
  isMobile: boolean;
  isAbstract?: boolean;
}

/** The class view's section on what a creature drops. */
export default function LootSection({ name, isMobile, isAbstract }: Props) {
  if (isAbstract || !isMobile) return null;
  return (
    <Section title="Loot">
      <Kills key={name} name={name} />
    </Section>
  );
}
