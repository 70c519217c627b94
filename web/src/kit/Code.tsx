import { lazyComponent } from './lazy';

/** Highlighted, read-only C# that fills its flex parent. The highlighter is loaded on first use. */
export const Code = lazyComponent(() => import('./CodeEditor'));
