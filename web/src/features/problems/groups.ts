import type { Problem } from './problems';

/** Fewer findings than this are easier to read one by one. */
const smallestGroup = 5;

export interface Group {
  cause: string;
  first: Problem;
  problems: Problem[];
}

/** A line of the list: a group, or a finding that may lie in an open group. */
export type Row = { group: Group; isOpen: boolean } | { problem: Problem; isInGroup: boolean };

/** Every cause with its findings. A finding without one stands alone. */
export function byCause(problems: Problem[]): Group[] {
  const groups = new Map<string | Problem, Group>();
  for (const problem of problems) {
    const key = problem.cause ?? problem;
    const group = groups.get(key) ?? { cause: problem.cause ?? '', first: problem, problems: [] };
    group.problems.push(problem);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** The causes that many findings share, each with its findings. */
export function groupByCause(problems: Problem[]): Map<string, Group> {
  const large = byCause(problems).filter((group) => group.problems.length >= smallestGroup);
  return new Map(large.map((group) => [group.cause, group]));
}

/** In how many places the findings of a cause offer a fix. Several may share one, as they do a using directive. */
export function placesWithFix(problems: Problem[], cause: string | undefined, title: string): number {
  const fixes = problems.filter((problem) => problem.cause === cause).flatMap((problem) => problem.fixes ?? []);
  return new Set(fixes.filter((fix) => fix.title === title).map((fix) => JSON.stringify(fix.edits))).size;
}

/** The rows of the list. A group takes the position of its first finding. */
export function rowsOf(problems: Problem[], groups: Map<string, Group>, open: string[]): Row[] {
  return problems.flatMap((problem): Row[] => {
    const group = groups.get(problem.cause ?? '');
    if (!group) return [{ problem, isInGroup: false }];
    if (problem !== group.first) return [];
    const isOpen = open.includes(group.cause);
    return [
      { group, isOpen },
      ...(isOpen ? group.problems.map((member) => ({ problem: member, isInGroup: true })) : []),
    ];
  });
}
