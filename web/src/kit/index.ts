// What features build on. A feature imports from here, and from no file of the shell.
export { api, ApiError, queryClient, unwrap, type Schemas } from './api';
export { Code } from './Code';
export { CopyButton, FilterBox, Link, Segmented, SourceLink } from './controls';
export { Dialog } from './Dialog';
export { OpenInEditor } from './editor';
export { useServerEvent } from './events';
export { hasRoute, type AssetKind, type Feature, type Finding } from './feature';
export { count, fileName, hex, matcher, shortName } from './format';
export { useDebounced } from './hooks';
export { Icon } from './Icon';
export { Badge, Facts, Section, Sections, ViewHeader } from './layout';
export { links } from './links';
export { href, navigate, setParams, useLocation, useParam } from './router';
export { Empty, ErrorState, Loaded, Loading, Progress } from './states';
export { useStatus } from './status';
export { VirtualGrid, VirtualList } from './virtual';
