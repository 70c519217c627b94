import { href, type Schemas } from '@/kit';

export const problemsPath = '/problems';
export const packHref = href('/pack');

/** The address of a problem, or of the table of rules, under a filter. */
export function problemHref(problem?: Schemas['CheckFinding'], filter: Record<string, string | null> = {}): string {
  const { rule, file, line, column, subject, detail, gump, related } = problem ?? {};
  const elsewhere = related?.find((place) => place.file !== file)?.file;
  const place = { rule, file, line, column, subject, detail, gump: gump?.class, related: elsewhere };
  return href(problemsPath, { ...place, ...filter });
}
