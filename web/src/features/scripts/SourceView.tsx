import { useMemo } from 'react';
import { Code, fileName, Loaded, Notes, OpenInEditor, setParams, useParam, useSource, ViewHeader } from '@/kit';
import { useDefinition } from './definition';

export function SourceView() {
  const file = useParam('file');
  const line = Number(useParam('line')) || undefined;
  const { data: source } = useSource(file);
  return (
    <>
      <ViewHeader title={fileName(file)} subtitle={<code>{file}</code>}>
        {source && !source.isBuiltIn && <OpenInEditor file={file} line={line} />}
      </ViewHeader>
      <LinkedSource
        file={file}
        line={line}
        onLine={(line, column) => setParams(column ? { line, column, name: null } : { line })}
      />
    </>
  );
}

interface Props {
  file: string;
  line?: number;
  /** The lines from `line` to this one are marked. */
  endLine?: number;
  /** Called when the user moves the cursor, and without a column when an edit moves the marked line. */
  onLine?: (line: number, column?: number) => void;
}

/** How many syntax errors are listed. The rest are only marked in the text. */
const errorsShown = 3;

/** A file with its syntax errors, in which a name links to its definition. */
export function LinkedSource({ file, line, endLine = 0, onLine }: Props) {
  const query = useSource(file);
  const { follow, outcome } = useDefinition(file);
  const errors = query.data?.errors;
  const lineClasses = useMemo(() => {
    const classes = new Map<number, string>();
    for (let number = line ?? 1; number <= endLine; number++) classes.set(number, 'code-draws');
    for (const error of errors ?? []) classes.set(error.line, 'code-error');
    return classes;
  }, [line, endLine, errors]);
  return (
    <Loaded query={query}>
      {({ text, errors }) => (
        <>
          {errors.length > 0 && (
            <div className="notice bad" role="alert">
              <Notes notes={errors.slice(0, errorsShown)} />
            </div>
          )}
          <Code
            key={file}
            label={file}
            text={text}
            line={line}
            lineClasses={lineClasses}
            onLine={onLine}
            onLineMoved={onLine}
            onName={follow}
          />
          {outcome}
        </>
      )}
    </Loaded>
  );
}
