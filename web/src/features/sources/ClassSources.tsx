import { ErrorState, Loaded, Section, shortName, SourceLink, useParam, ViewHeader, type Schemas } from '@/kit';
import { useSources, useTrade } from './queries';
import { ClassLink, ClassLinks, Offers, Recipes, Table } from './Tables';
import { CraftRecipes, Stock } from './Trader';
import { chanceOf } from './words';

type Found = Schemas['Sources'];

function Droppers({ found }: { found: Found }) {
  return (
    <Table
      title="Dropped by"
      columns={['Creature', 'Chance', 'Amount']}
      items={found.droppedBy}
      textOf={(drop) => shortName(drop.class)}
      cells={(drop) => [
        <ClassLink key="class" name={drop.class} />,
        chanceOf(drop) + (drop.isReward ? ', to the killer' : ''),
        drop.meanAmount.toLocaleString('en-US'),
      ]}
    />
  );
}

function Mentions({ title, mentions }: { title: string; mentions: Found['madeIn'] }) {
  return (
    <Table
      title={title}
      columns={['Code', 'Line']}
      items={mentions}
      textOf={(mention) => `${mention.class}.${mention.member} ${mention.file}`}
      cells={(mention) => [
        <span key="code">
          <ClassLink name={mention.class} />.{mention.member}
        </span>,
        <SourceLink key="line" file={mention.file} line={mention.line} />,
      ]}
    />
  );
}

const isEmpty = (found: Found) => !Object.values(found).some((value) => Array.isArray(value) && value.length > 0);

function SourceLists({ found }: { found: Found }) {
  return (
    <>
      <Droppers found={found} />
      <div className="sources-pair">
        <Offers title="Sold by" who="Vendor" offers={found.soldBy} />
        <Offers title="Bought by" who="Vendor" offers={found.boughtBy} />
      </div>
      <Recipes title="Crafted" by="system" recipes={found.crafted} />
      <Recipes title="Ingredient of" by="class" recipes={found.ingredientOf} />
      <Table
        title="Material of"
        columns={['System', 'In place of', 'Skill']}
        items={found.materialOf}
        textOf={(use) => use.system}
        cells={(use) => [
          <ClassLink key="system" name={use.system} />,
          <ClassLink key="replaces" name={use.replaces} />,
          use.skill,
        ]}
      />
      {found.toolOf.length > 0 && (
        <p>
          It is a tool of <ClassLinks names={found.toolOf} />.
        </p>
      )}
      <Mentions title="Made in" mentions={found.madeIn} />
      <Mentions title="Listed in" mentions={found.listedIn} />
      {found.partial ? (
        <p className="soft" role="status">
          Still going through the shard, so there may be more…
        </p>
      ) : (
        isEmpty(found) && <p className="soft">Nothing is known to drop, sell, craft or make it.</p>
      )}
    </>
  );
}

/** Where something comes from. A mobile, which mostly comes from spawners, has the section only with more to say. */
function Sources({ name, isItem }: { name: string; isItem: boolean }) {
  const query = useSources(name);
  if (!isItem && (!query.data || isEmpty(query.data))) return null;
  return (
    <Section title="Sources">
      <Loaded query={query}>{(found) => <SourceLists found={found} />}</Loaded>
    </Section>
  );
}

function Trade({ name }: { name: string }) {
  const { data, error, refetch } = useTrade(name);
  if (error) return <ErrorState error={error} retry={refetch} />;
  return data?.vendor ? <Stock vendor={data.vendor} /> : data?.craft && <CraftRecipes craft={data.craft} />;
}

interface Props {
  name: string;
  isGump: boolean;
  isItem: boolean;
  isMobile: boolean;
}

/** The class view's sections on an item, a vendor or a craft system. */
export default function ClassSources({ name, isGump, isItem, isMobile }: Props) {
  return (
    <div key={name} className="sources">
      {!isItem && !isGump && <Trade name={name} />}
      {(isItem || isMobile) && <Sources name={name} isItem={isItem} />}
    </div>
  );
}

export function SourcesView() {
  const name = useParam('class');
  return (
    <>
      <ViewHeader title={shortName(name)} subtitle={name} />
      <div className="scroll pad sources">{name && <Sources key={name} name={name} isItem />}</div>
    </>
  );
}
