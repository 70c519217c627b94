import { useState, type ComponentProps } from 'react';

interface Props extends ComponentProps<'input'> {
  value: string;
  onCommit: (text: string) => void;
}

/** A field whose change becomes a step, and so waits for Enter or for the focus to leave. Escape drops the change. */
export function ValueField({ value, onCommit, ...rest }: Props) {
  const [draft, setDraft] = useState<string>();
  const commit = () => {
    const isBlankNumber = rest.type === 'number' && draft === '';
    if (draft !== undefined && draft !== value && !isBlankNumber) onCommit(draft);
    setDraft(undefined);
  };
  return (
    <input
      {...rest}
      value={draft ?? value}
      spellCheck={false}
      onChange={({ target }) => setDraft(target.value)}
      onKeyDown={({ key }) => (key === 'Enter' ? commit() : key === 'Escape' && setDraft(undefined))}
      onBlur={commit}
    />
  );
}
