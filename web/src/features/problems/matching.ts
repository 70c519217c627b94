import { matcher, type Schemas } from '@/kit';

/**
 * Returns a test of a finding's rule and text. `only` names the one rule to keep, or is empty.
 * A word of the filter that is a rule's whole name selects that rule.
 */
export function problemMatcher(filter: string, only: string, rules: readonly { name: string }[]) {
  const words = filter.toLowerCase().split(/\s+/);
  const named = words.filter((word) => rules.some(({ name }) => name === word));
  const matches = matcher(words.filter((word) => !named.includes(word)).join(' '));
  const isSelected = (rule: string) => (only === '' || rule === only) && (named.length === 0 || named.includes(rule));
  return (rule: string, text: string) => isSelected(rule) && matches(`${rule} ${text}`);
}

const className = (subject: string) => subject.split(/[.(]/)[0];

/**
 * Whether a skip may explain why the finding in the address is not reported. A finding's class may be in another file
 * than its line.
 */
export function mayHide(skip: Schemas['CheckSkip'], address: URLSearchParams): boolean {
  if (skip.rule !== address.get('rule') || skip.lenient) return false;
  if (!skip.file) return true;
  if (skip.subject && address.has('gump')) return skip.subject === address.get('gump');
  if (skip.subject && skip.rule === 'serialization') {
    return className(skip.subject) === className(address.get('subject') ?? '');
  }
  return skip.file === address.get('file') || skip.file === address.get('related');
}
