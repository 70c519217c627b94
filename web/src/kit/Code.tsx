import { lazy, Suspense } from 'react';
import type { CodeProps } from './CodeEditor';
import { Loading } from './states';

const CodeEditor = lazy(() => import('./CodeEditor'));

/** Highlighted, read-only C# that fills its flex parent. The highlighter is loaded on first use. */
export function Code(props: CodeProps) {
  return (
    <Suspense fallback={<Loading />}>
      <CodeEditor {...props} />
    </Suspense>
  );
}
