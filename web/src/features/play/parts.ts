import './play.css';
import './screen.css';

export { PlayBrowse } from './PlayBrowse';
export { PlayInspect } from './PlayInspect';
export { PlayView } from './PlayView';
