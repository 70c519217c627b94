import '@xyflow/react/dist/base.css';
import './flow.css';

export { FlowInspect } from './FlowInspect';
export { FlowView } from './FlowView';
