import { links } from './links';
import { useClasses } from './scripts';

const knownNames = new WeakMap<object, Set<string>>();

function namesOf(classes: readonly { name: string }[]): Set<string> {
  const names = knownNames.get(classes) ?? new Set(classes.map((each) => each.name));
  knownNames.set(classes, names);
  return names;
}

/** The address of a class. One of the built-in core has no page of its own, but has sources. */
export function useClassHref(name: string): string {
  const classes = useClasses().data;
  return classes !== undefined && !namesOf(classes).has(name) ? links.sources(name) : links.class(name);
}
