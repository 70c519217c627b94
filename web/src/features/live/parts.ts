import './live.css';

export { CharacterInspect, CharacterView } from './Character';
export { Composer } from './Composer';
export { FeedInspect, FeedView } from './FeedView';
export { LiveBrowse } from './LiveBrowse';
export { Runs } from './Runs';
