import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useId, useState, type FormEvent } from 'react';
import { useDebounced } from '@/kit';
import { completionsQuery } from './playthrough';

interface Props {
  label: string;
  /** The steps before this one, which decide its completions. */
  before: string[];
  initial: string;
  onEnter: (step: string) => void;
  /** With this, the field takes the focus, and is done once it loses it. */
  onDone?: () => void;
}

/** A field for the text of one step, with completions. */
export function StepField({ label, before, initial, onEnter, onDone }: Props) {
  const id = useId();
  const [text, setText] = useState(initial);
  const line = useDebounced(text);
  const { data: completions = [] } = useQuery({
    ...completionsQuery(before, line),
    enabled: line !== initial,
    placeholderData: keepPreviousData,
  });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (text.trim() !== '' && text !== initial) onEnter(text.trim());
    setText(initial);
    onDone?.();
  };
  return (
    <form className="step-field" onSubmit={submit}>
      <input
        className="mono"
        aria-label={label}
        placeholder={label}
        list={id}
        value={text}
        autoFocus={onDone !== undefined}
        autoComplete="off"
        spellCheck={false}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => event.key === 'Escape' && onDone?.()}
        onBlur={() => document.hasFocus() && onDone?.()}
      />
      <datalist id={id}>
        {text !== initial && completions.map((completion) => <option key={completion} value={completion} />)}
      </datalist>
    </form>
  );
}
