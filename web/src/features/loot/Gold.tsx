import { count, decimal, span } from '@/kit';
import { differ, type Loot } from './compare';

const width = 400;
const height = 90;

/** The ends of an axis that holds the spreads of all these results. */
function domainOf(results: Loot[]): [number, number] {
  const bins = results.flatMap(({ gold }) => gold.spread);
  return [Math.min(...bins.map((bin) => bin.min)), Math.max(...bins.map((bin) => bin.max + 1))];
}

function Spread({ loot: { gold }, domain: [low, high] }: { loot: Loot; domain: [number, number] }) {
  const x = (coins: number) => ((coins - low) / (high - low)) * width;
  const most = Math.max(...gold.spread.map((bin) => bin.kills));
  return (
    <div className="loot-spread">
      <svg viewBox={`0 0 ${width} ${height}`} preserveAspectRatio="none" role="img" aria-label="The spread of the gold">
        {gold.spread.map(({ min, max, kills }) => (
          <rect
            key={min}
            x={x(min)}
            width={Math.max(x(max + 1) - x(min) - 1, 1)}
            y={height * (1 - kills / most)}
            height={(height * kills) / most}
          >
            <title>{`${span(min, max)} gold: ${count(kills, 'kill')}`}</title>
          </rect>
        ))}
        <line x1={x(gold.mean + 0.5)} x2={x(gold.mean + 0.5)} y1={0} y2={height} />
      </svg>
      <span>{decimal(low)}</span>
      <span>{decimal(high - 1)}</span>
    </div>
  );
}

function Card({ title, loot, domain }: { title: string; loot: Loot; domain: [number, number] }) {
  const { mean, margin, min, max } = loot.gold;
  return (
    <div className="card loot-gold">
      <h3>{title}</h3>
      {max === 0 ? (
        <p>None in {count(loot.kills, 'kill')}.</p>
      ) : (
        <p>
          <strong>{decimal(mean, 1)}</strong>
          {margin > 0 && <span className="soft"> ± {decimal(margin, 1)}</span>} on average
          {min < max && `, from ${span(min, max)}`}
        </p>
      )}
      {max > 0 && domain[1] - domain[0] > 1 && <Spread loot={loot} domain={domain} />}
    </div>
  );
}

function describeChange({ gold: before }: Loot, { gold: after }: Loot): string {
  if (!differ(before.mean, before.margin, after.mean, after.margin)) return 'much the same';
  const change = after.mean - before.mean;
  return `${decimal(Math.abs(change), 1)} ${change > 0 ? 'more' : 'less'}`;
}

/** The gold in a corpse, beside what it was before a save. */
export function Gold({ loot, before, isWhole }: { loot: Loot; before?: Loot; isWhole: boolean }) {
  const domain = domainOf(before ? [before, loot] : [loot]);
  if (!before) return <Card title="Gold" loot={loot} domain={domain} />;
  return (
    <div className="loot-sides">
      <Card title="Gold before" loot={before} domain={domain} />
      <Card title={isWhole ? `Gold now: ${describeChange(before, loot)}` : 'Gold now'} loot={loot} domain={domain} />
    </div>
  );
}
