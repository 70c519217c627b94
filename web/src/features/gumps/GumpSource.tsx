import { useMemo } from 'react';
import { Code, fileName, Icon, Loaded, setParams, SourceLink, useSource } from '@/kit';
import { movePickedLine, pickLine, usePick } from './pick';
import { usePage, type Preview } from './preview';
import { framesOf } from './stacks';
import { useViewOptions } from './viewOptions';

/** The source under the picture. The lines that draw are marked, and picking one picks its elements. */
export function GumpSource({ preview }: { preview: Preview }) {
  const { drawCalls: calls } = preview;
  const pick = usePick(preview);
  const page = usePage(preview);
  const frames = useMemo(() => framesOf(preview), [preview]);
  const start = frames.find((call) => preview.shown !== preview.class || call.file === preview.file) ?? preview;
  const { file, line } = pick?.file ? pick : start.file ? start : preview;
  const query = useSource(file);
  const files = [...new Set([preview.file, file, ...frames.map((call) => call.file)])].filter(Boolean);

  const errors = query.data?.errors;
  const lineClasses = useMemo(() => {
    const drawing = frames.filter((call) => call.file === file).map((call) => [call.line, 'code-draws'] as const);
    return new Map<number, string>([...drawing, ...(errors ?? []).map((error) => [error.line, 'code-error'] as const)]);
  }, [frames, file, errors]);

  const showLine = (file: string, line: number) => {
    const pages = pickLine(preview, file, line).map((index) => calls[index]?.page);
    if (!pages.includes(0) && !pages.includes(page) && pages[0]) setParams({ page: pages[0] });
  };

  return (
    <div className="gump-part">
      <div className="row source-head">
        {files.length > 1 && (
          <select
            aria-label="File"
            value={file}
            onChange={({ target }) =>
              showLine(target.value, frames.find((call) => call.file === target.value)?.line ?? preview.line)
            }
          >
            {files.map((path) => (
              <option key={path} value={path}>
                {fileName(path)}
              </option>
            ))}
          </select>
        )}
        <SourceLink file={file} line={line} />
        <span className="detail clip">A marked line shows its elements in the picture.</span>
        <button
          type="button"
          className="button small quiet"
          aria-label="Hide the source"
          onClick={() => useViewOptions.setState({ showSource: false })}
        >
          <Icon name="close" />
        </button>
      </div>
      <Loaded query={query}>
        {({ text }) => (
          <Code
            label={file}
            text={text}
            line={line}
            revealKey={pick?.serial ?? preview.shown}
            lineClasses={lineClasses}
            onLine={(line) => showLine(file, line)}
            onLineMoved={movePickedLine}
          />
        )}
      </Loaded>
    </div>
  );
}
