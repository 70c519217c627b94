import { clilocText, type Schemas } from '@/kit';

export interface Run {
  text: string;
  color?: string;
}

const colorTag = /<basefont\b[^<>]*\bcolor\s*=\s*"?(#[0-9a-f]{6}|[a-z]+)[^<>]*>/gi;

/** Splits a line of a tooltip where its markup changes the colour. No markup is left in the texts. */
export function tooltipRuns(line: Schemas['PlayLine']): Run[] {
  if (!line.text) return [{ text: clilocText(line) }];
  const [first = '', ...rest] = line.text.split(colorTag);
  const runs: Run[] = [{ text: clilocText({ text: first }) }];
  for (let i = 0; i < rest.length; i += 2) runs.push({ color: rest[i], text: clilocText({ text: rest[i + 1] }) });
  return runs.filter(({ text }) => text !== '');
}
