import './gumps.css';
import './design/design.css';

export { GumpInspect } from './GumpInspect';
export { GumpList } from './GumpList';
export { GumpView } from './GumpView';
export { Welcome } from './Welcome';
