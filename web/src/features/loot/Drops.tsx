import { decimal, Link, shortName, SourceLink, span, Thumbnail, useClassHref, useRestoredState } from '@/kit';
import { pairDrops, type Drop, type Pair } from './compare';

const firstRows = 12;

const percent = (share: number) => decimal(100 * share, share < 0.01 ? 3 : 1);

export function ItemLink({ item }: { item: { class: string; name: string; art: number; hue: number } }) {
  return (
    <span className="loot-item">
      <Thumbnail kind="static" id={item.art} hue={item.hue} size={28} />
      <Link to={useClassHref(item.class)} title={item.name || item.class}>
        {shortName(item.class)}
      </Link>
    </span>
  );
}

function Figures({ drop }: { drop?: Drop }) {
  if (!drop) {
    return (
      <td colSpan={2} className="soft">
        not seen
      </td>
    );
  }
  const { rare, share, margin, meanAmount, amountMargin, minAmount, maxAmount } = drop;
  return (
    <>
      <td className="loot-share">
        {rare ? (
          <span title={`In no corpse, so under ${percent(margin)}%, but the code can drop it.`}>rare</span>
        ) : (
          <>
            <span className="loot-bar" style={{ backgroundSize: `${100 * share}%` }} />
            {percent(share)}%<span className="soft"> ± {decimal(100 * margin, margin < 0.001 ? 3 : 1)}</span>
          </>
        )}
      </td>
      <td title={span(minAmount, maxAmount)}>
        {decimal(meanAmount, 1)}
        {amountMargin >= 0.05 && <span className="soft"> ± {decimal(amountMargin, 1)}</span>}
      </td>
    </>
  );
}

function Row({ pair: { drop, before, after, isChanged }, isCompared }: { pair: Pair; isCompared: boolean }) {
  return (
    <tr className={isChanged ? 'changed' : undefined}>
      <td>
        <ItemLink item={drop} />
      </td>
      {isCompared && <Figures drop={before} />}
      <Figures drop={after} />
      <td>
        {after && <SourceLink file={after.file} line={after.line} />}
        {isChanged && <span className="badge warn">Changed</span>}
      </td>
    </tr>
  );
}

function Table({ title, pairs, isCompared }: { title: string; pairs: Pair[]; isCompared: boolean }) {
  const [showsAll, setShowsAll] = useRestoredState(`all of ${title}`, false);
  if (pairs.length === 0) return null;
  const headings = isCompared ? ['Share before', 'Amount before', 'Share now', 'Amount now'] : ['Share', 'Amount'];
  return (
    <div>
      <table className="table loot-drops" aria-label={title}>
        <thead>
          <tr>
            {[title, ...headings, 'Made at'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pairs.slice(0, showsAll ? undefined : firstRows).map((pair) => (
            <Row key={pair.drop.class} pair={pair} isCompared={isCompared} />
          ))}
        </tbody>
      </table>
      {pairs.length > firstRows && (
        <button type="button" className="button small loot-more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? `Show the first ${firstRows}` : `Show all ${pairs.length}`}
        </button>
      )}
    </div>
  );
}

interface Props {
  title: string;
  rareTitle: string;
  drops: Drop[];
  before?: Drop[];
  isWhole: boolean;
}

/** The classes that dropped, and under them those that are too rare to have turned up. */
export function Drops({ title, rareTitle, drops, before, isWhole }: Props) {
  const pairs = pairDrops(before ?? [], drops, isWhole && before !== undefined);
  const isRare = (pair: Pair) => (pair.before?.rare ?? true) && (pair.after?.rare ?? true);
  return (
    <>
      <Table title={title} pairs={pairs.filter((pair) => !isRare(pair))} isCompared={before !== undefined} />
      <Table title={rareTitle} pairs={pairs.filter(isRare)} isCompared={before !== undefined} />
    </>
  );
}
