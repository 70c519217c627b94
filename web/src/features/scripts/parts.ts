import './scripts.css';

export { ClassInspect, ClassView } from './ClassView';
export { HookView } from './Hooks';
export { MethodInspect, MethodView } from './MethodView';
export { References } from './References';
export { ScriptBrowser } from './ScriptBrowser';
export { SearchView } from './SearchView';
export { SourceView } from './SourceView';
