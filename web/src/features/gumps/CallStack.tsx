import { fileName } from '@/kit';
import { pickFrame, usePick } from './pick';
import type { Preview } from './preview';
import { stackOf } from './stacks';

/** The calls that added the picked element, innermost first. Each shows its line in the source. */
export function CallStack({ preview, element }: { preview: Preview; element: number }) {
  const { frames, own } = stackOf(preview, element);
  const shown = usePick(preview)?.depth ?? own;
  if (frames.length === 0) return null;
  return (
    <ol className="plain call-stack" aria-label="The calls that added it, innermost first">
      {frames.map((frame, depth) => (
        <li key={depth}>
          <button
            type="button"
            aria-pressed={depth === shown}
            title={`${frame.file}:${frame.line}`}
            onClick={() => pickFrame(preview, depth)}
          >
            <span className="clip">{frame.method}</span>
            <code>
              {frame.method.includes(fileName(frame.file).replace(/\.cs$/, '')) ? 'line ' : `${fileName(frame.file)}:`}
              {frame.line}
            </code>
          </button>
        </li>
      ))}
    </ol>
  );
}
