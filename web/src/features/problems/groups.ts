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

/** The causes that many findings share, each with its findings. */
export function groupByCause(problems: Problem[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const problem of problems) {
    if (!problem.cause) continue;
    const group = groups.get(problem.cause) ?? { cause: problem.cause, first: problem, problems: [] };
    group.problems.push(problem);
    groups.set(problem.cause, group);
  }
  return new Map([...groups].filter(([, group]) => group.problems.length >= smallestGroup));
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
