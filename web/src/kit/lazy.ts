import { lazy, type ComponentType } from 'react';

/** Names the components of one module, which is loaded when the first of them is shown. */
export function lazyParts<Name extends string>(load: () => Promise<Record<Name, ComponentType>>) {
  return (name: Name) => lazy(async () => ({ default: (await load())[name] }));
}
