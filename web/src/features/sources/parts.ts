export { SourcesView } from './ClassSources';
export { CraftList, CraftView } from './Crafts';
