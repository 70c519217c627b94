import './saves.css';

export { CrashView } from './CrashView';
export { ObjectInspect, ObjectView } from './ObjectView';
export { SaveBrowse } from './SaveBrowse';
export { SaveView } from './SaveView';
export { CrashHelp } from './CrashHelp';
