import { useState } from 'react';
import { count, fileName, Icon, useEdits, useUndo } from '@/kit';

/** Names the last edit that the page has written, on every tab, and undoes it. */
export function UndoBar() {
  const edits = useEdits();
  const undo = useUndo();
  const [hiddenUpTo, setHiddenUpTo] = useState(0);
  const last = edits.at(-1);
  if (!last || last.id <= hiddenUpTo) return null;
  const [first = '', ...others] = last.files;
  return (
    <section className="foot-bar undo-bar" aria-label="Last edit">
      <span className="clip" role="status" title={last.files.join('\n')}>
        <span className="soft">
          Wrote {fileName(first)}
          {others.length > 0 && ` and ${count(others.length, 'other file')}`}:
        </span>{' '}
        {last.title}
      </span>
      <span className="grow undo-failure" role="alert">
        {undo.variables === last.id && undo.error?.message}
      </span>
      {edits.length > 1 && <span className="soft">{count(edits.length - 1, 'earlier edit')}</span>}
      <button type="button" className="button small" disabled={undo.isPending} onClick={() => undo.mutate(last.id)}>
        <Icon name="undo" /> Undo
      </button>
      <button type="button" className="button small quiet" aria-label="Hide" onClick={() => setHiddenUpTo(last.id)}>
        <Icon name="close" />
      </button>
    </section>
  );
}
