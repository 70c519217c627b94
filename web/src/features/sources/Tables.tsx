import { Fragment, type ReactNode } from 'react';
import { FilterBox, Link, matcher, shortName, useClassHref, useRestoredState, type Schemas } from '@/kit';
import { pricesOf, skillText, termsOf } from './words';
import './sources.css';

const firstRows = 10;

export function ClassLink({ name }: { name: string }) {
  return <Link to={useClassHref(name)}>{shortName(name)}</Link>;
}

interface TableProps<T> {
  title: string;
  columns: string[];
  items: readonly T[];
  cells: (item: T) => ReactNode[];
  /** What a filter looks in. */
  textOf: (item: T) => string;
  isWhole?: boolean;
}

/** A titled table, or nothing without items. A long one starts short, and has a filter once it is whole. */
export function Table<T>({ title, columns, items, cells, textOf, isWhole = false }: TableProps<T>) {
  const [showsAll, setShowsAll] = useRestoredState(`sources ${title}`, isWhole);
  const [filter, setFilter] = useRestoredState(`sources filter ${title}`, '');
  if (items.length === 0) return null;
  const isLong = items.length > firstRows + 2;
  const matches = matcher(filter);
  const shown = isLong && !showsAll ? items.slice(0, firstRows) : items.filter((item) => matches(textOf(item)));
  return (
    <div className="sources-table">
      <div className="row">
        <h3>
          {title} <span className="soft">{items.length}</span>
        </h3>
        {isLong && showsAll && <FilterBox label={`Filter: ${title}`} value={filter} onChange={setFilter} />}
      </div>
      <table className="table" aria-label={title}>
        <thead>
          <tr>{columns.map((column, i) => (column ? <th key={i}>{column}</th> : <td key={i} />))}</tr>
        </thead>
        <tbody>
          {shown.map((item, row) => (
            <tr key={row}>
              {cells(item).map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {isLong && !showsAll && (
        <button type="button" className="button small" onClick={() => setShowsAll(true)}>
          Show all {items.length}
        </button>
      )}
    </div>
  );
}

interface OffersProps {
  title: string;
  who: string;
  offers: Schemas['TradeOffer'][];
  isWhole?: boolean;
}

export function Offers({ title, who, offers, isWhole }: OffersProps) {
  return (
    <Table
      title={title}
      columns={[who, 'Gold', '']}
      items={offers}
      isWhole={isWhole}
      textOf={(offer) => shortName(offer.class)}
      cells={(offer) => [<ClassLink key="class" name={offer.class} />, pricesOf(offer), termsOf(offer)]}
    />
  );
}

function Joined({ parts, by }: { parts: ReactNode[]; by: string }) {
  return parts.map((part, i) => (
    <Fragment key={i}>
      {i > 0 && by}
      {part}
    </Fragment>
  ));
}

export function ClassLinks({ names, by = ', ' }: { names: string[]; by?: string }) {
  const parts = names.map((name) => <ClassLink key={name} name={name} />);
  return <Joined by={by} parts={parts} />;
}

type Recipe = Schemas['TradeRecipe'];

function Takes({ recipe }: { recipe: Recipe }) {
  const resources = recipe.resources.map((resource, i) => (
    <Fragment key={i}>
      {resource.amount} <ClassLinks by=" or " names={[resource.class, ...(resource.or ?? [])]} />
    </Fragment>
  ));
  return <Joined by=", " parts={[...resources, ...recipe.needs]} />;
}

interface RecipesProps {
  title: string;
  by: 'class' | 'system';
  recipes: Recipe[];
  isWhole?: boolean;
}

/** Recipes, each named by what it makes or by its system. */
export function Recipes({ title, by, recipes, isWhole }: RecipesProps) {
  const classesOf = (recipe: Recipe) => [recipe[by], ...recipe.resources.map((each) => each.class)].map(shortName);
  return (
    <Table
      title={title}
      columns={[by === 'class' ? 'Makes' : 'System', 'Skills', 'Takes']}
      items={recipes}
      isWhole={isWhole}
      textOf={(recipe) => [...classesOf(recipe), recipe.name.text, recipe.group.text].join(' ')}
      cells={(recipe) => [
        <ClassLink key="class" name={recipe[by]} />,
        recipe.skills.map(skillText).join(', '),
        <Takes key="takes" recipe={recipe} />,
      ]}
    />
  );
}
