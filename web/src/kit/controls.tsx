import { useEffect, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { fileName } from './format';
import { Icon } from './Icon';
import { links } from './links';

/** A link to a view. */
export function Link({ to, ...rest }: { to: string } & ComponentProps<'a'>) {
  return <a href={to} {...rest} />;
}

/** A link to a line of a script. It reads Name.cs:12 unless it has children. */
export function SourceLink({ file, line, children }: { file: string; line?: number; children?: ReactNode }) {
  if (file === '') return <>{children}</>;
  const suffix = line ? `:${line}` : '';
  return (
    <Link to={links.source(file, line)} className="source-link" title={file + suffix}>
      {children ?? fileName(file) + suffix}
    </Link>
  );
}

/** Copies text to the clipboard, and briefly shows the result. */
export function CopyButton({ text, label = 'Copy' }: { text: string; label?: string }) {
  const [outcome, setOutcome] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(''), 1500);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = () =>
    void navigator.clipboard.writeText(text).then(
      () => setOutcome('Copied'),
      () => setOutcome('Not allowed'),
    );
  return (
    <button type="button" className="button small" onClick={copy}>
      <Icon name={outcome === 'Copied' ? 'check' : 'copy'} />
      <span aria-live="polite">{outcome || label}</span>
    </button>
  );
}

interface FilterProps {
  value: string;
  onChange: (value: string) => void;
  label: string;
  placeholder?: string;
  autoFocus?: boolean;
}

/** A search field. Escape clears it; Down and Enter go on to the list in the same pane. */
export function FilterBox({ value, onChange, label, placeholder = label, autoFocus }: FilterProps) {
  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>) => {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.closest('dialog, .section, .pane')?.querySelector<HTMLElement>('.virtual')?.focus();
  };
  return (
    <div className="filter-box">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        value={value}
        autoFocus={autoFocus}
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKeyDown}
      />
    </div>
  );
}

interface SegmentedProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange: (value: T) => void;
}

/** A row of buttons of which one is chosen. */
export function Segmented<T extends string | number>({ label, value, options, onChange }: SegmentedProps<T>) {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}
