import { useState, type FormEvent } from 'react';
import { CopyButton, Dialog } from '@/kit';
import { go, useAddress } from './address';

/** All the steps as the text of a scenario. */
export function StepsDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState(useAddress().steps.join('\n'));
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onClose();
    go({ steps: text.trim() === '' ? [] : text.trimEnd().split('\n'), at: undefined });
  };
  return (
    <Dialog label="The steps as text" onClose={onClose}>
      <form className="stack pad" onSubmit={submit}>
        <h2>The steps as text</h2>
        <textarea
          className="mono"
          aria-label="Steps"
          rows={18}
          wrap="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <div className="row">
          <button type="submit" className="button primary">
            Play
          </button>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <span className="grow" />
          <CopyButton text={text} />
        </div>
      </form>
    </Dialog>
  );
}
