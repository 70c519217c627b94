import { Badge, Exactness, Notes, Section, shortName, Stack, type Schemas } from '@/kit';
import { ClassLink, ClassLinks, Offers, Recipes, Table } from './Tables';

type Vendor = Schemas['TradeVendor'];
type Craft = Schemas['TradeCraft'];

function Doubts({ of: { exact, notes, exception } }: { of: Vendor | Craft }) {
  return (
    <>
      {exception && (
        <div className="notice bad">
          It throws {exception.type}: {exception.message}
          <Stack frames={exception.stack} />
        </div>
      )}
      {!exact && notes.length > 0 && <Notes notes={notes} />}
    </>
  );
}

export function Stock({ vendor }: { vendor: Vendor }) {
  const badge =
    vendor.sampled && vendor.exact ? (
      <Badge title="Its stock is drawn at random, so an offer or a price may be missing.">Sampled</Badge>
    ) : (
      <Exactness exact={vendor.exact} />
    );
  return (
    <Section title="Stock" actions={badge}>
      <Doubts of={vendor} />
      <div className="sources-pair">
        <Offers title="Sells" who="Item" offers={vendor.sells} isWhole />
        <Offers title="Buys" who="Item" offers={vendor.buys} isWhole />
      </div>
      <p className="soft">
        {vendor.sells.length + vendor.buys.length > 0
          ? 'The prices are those for a new player, with no skills or guild.'
          : !vendor.exception && 'It neither sells nor buys through a vendor’s list.'}
      </p>
    </Section>
  );
}

export function CraftRecipes({ craft }: { craft: Craft }) {
  const tools = craft.tools.map((tool) => tool.class);
  return (
    <Section title="Crafting" actions={<Exactness exact={craft.exact} />}>
      <Doubts of={craft} />
      {tools.length > 0 && (
        <p>
          It is opened with <ClassLinks names={tools} />.
        </p>
      )}
      <Recipes title="Recipes" by="class" recipes={craft.recipes} isWhole />
      <Table
        title="Other materials"
        columns={['Material', 'In place of', 'Skill']}
        items={craft.materials}
        textOf={(material) => shortName(material.class)}
        cells={(material) => [
          <ClassLink key="class" name={material.class} />,
          <ClassLink key="replaces" name={material.replaces} />,
          material.skill,
        ]}
      />
    </Section>
  );
}
