// Reads a unified diff into lines that can be shown.

export interface DiffLine {
  kind: 'file' | 'gap' | 'same' | 'removed' | 'added';
  /** In the old text for a removed line, and else in the new one. */
  number?: number;
  text: string;
  /** The part of the text that differs from the line that it replaces, or that replaces it. */
  changed?: [from: number, to: number];
}

const hunkHead = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

export function diffLines(diff: string): DiffLine[] {
  const lines: DiffLine[] = [];
  // A hunk's counts say where it ends, since a line of code may itself start with "++ ".
  let [before, beforeEnd, after, afterEnd] = [0, 0, 0, 0];
  for (const line of diff.split('\n')) {
    const text = line.slice(1);
    const head = hunkHead.exec(line);
    if (head) {
      if (lines.at(-1)?.kind !== 'file') lines.push({ kind: 'gap', text: '' });
      [before, after] = [Number(head[1]), Number(head[3])];
      [beforeEnd, afterEnd] = [before + Number(head[2] ?? 1), after + Number(head[4] ?? 1)];
    } else if (before >= beforeEnd && after >= afterEnd) {
      if (line.startsWith('+++ b/')) lines.push({ kind: 'file', text: line.slice('+++ b/'.length) });
    } else if (line.startsWith('-')) {
      lines.push({ kind: 'removed', number: before++, text });
    } else if (line.startsWith('+')) {
      lines.push({ kind: 'added', number: after++, text });
    } else if (line.startsWith(' ')) {
      before++;
      lines.push({ kind: 'same', number: after++, text });
    }
  }
  markChanges(lines);
  return lines;
}

/** Pairs the lines of each replacement that has as many new lines as old ones. */
function markChanges(lines: DiffLine[]): void {
  const kinds = lines.map(({ kind }) => kind[0]).join('');
  for (const { index, 1: removed = '', 2: added = '' } of kinds.matchAll(/(r+)(a+)/g)) {
    for (let i = index; removed.length === added.length && i < index + removed.length; i++) {
      const [old, now] = [lines[i], lines[i + removed.length]];
      if (old && now) markChange(old, now);
    }
  }
}

const isInWord = (text: string, at: number) => /^\w\w$/.test(text.slice(Math.max(at - 1, 0), at + 1));

function markChange(old: DiffLine, now: DiffLine): void {
  const [a, b] = [old.text, now.text];
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (tail < shorter - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  while (isInWord(a, head) || isInWord(b, head)) head--;
  while (isInWord(a, a.length - tail) || isInWord(b, b.length - tail)) tail--;
  old.changed = [head, a.length - tail];
  now.changed = [head, b.length - tail];
}
