import { useMemo } from 'react';
import { diffLines, type DiffLine } from './diffLines';
import { count } from './format';
import './diff.css';

const mostLines = 2000;
const signs = { same: ' ', removed: '−', added: '+' };

/** Shows a unified diff, as the server's edit previews give it. */
export function Diff({ diff, label }: { diff: string; label: string }) {
  const lines = useMemo(() => diffLines(diff), [diff]);
  return (
    <div className="diff mono" role="region" aria-label={label} tabIndex={0}>
      <div>
        {lines.slice(0, mostLines).map((line, index) => (
          <Line key={index} {...line} />
        ))}
        {lines.length > mostLines && <div className="diff-gap">and {count(lines.length - mostLines, 'more line')}</div>}
      </div>
    </div>
  );
}

function Line({ kind, number, text, changed: [from, to] = [0, 0] }: DiffLine) {
  if (kind === 'file' || kind === 'gap') return <div className={`diff-${kind}`}>{text || '⋯'}</div>;
  const Change = kind === 'added' ? 'ins' : 'del';
  return (
    <div className={`diff-line diff-${kind}`}>
      <span className="diff-number">
        {number} {signs[kind]}
      </span>
      <span>
        {text.slice(0, from)}
        {from < to && <Change>{text.slice(from, to)}</Change>}
        {text.slice(to)}
      </span>
    </div>
  );
}
