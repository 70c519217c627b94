// A fitting widget for an input that a run read. Values are C# expressions; each widget writes its own kind.
import { useEffect, useId, useRef, useState, type ComponentProps } from 'react';
import type { Schemas } from './api';
import { ClassPicker } from './ClassPicker';
import { shortName } from './format';
import { Icon } from './Icon';

export type Input = Schemas['WorldInput'];

interface RowProps {
  input: Input;
  /** The value that the user gave, if any. */
  given?: string;
  blamed: boolean;
  onChange: (value: string | null) => void;
}

export function InputRow({ input, given, blamed, onChange }: RowProps) {
  const id = useId();
  const [asCode, setAsCode] = useState(false);
  const value = given ?? input.value;
  const fits = widgetFits(input, value);
  return (
    <div className="input" data-key={input.key} data-given={given !== undefined} data-blamed={blamed}>
      <div className="input-head">
        <label htmlFor={id}>{input.key}</label>
        <span className="detail clip" title={input.type}>
          {input.type.replaceAll(/\w+\./g, '')}
        </span>
      </div>
      <div className="input-widget">
        {asCode || !fits ? (
          <Field
            id={id}
            isCode
            title="A C# expression, or ? for a stand-in"
            value={value}
            accepts={(text) => text.trim() !== ''}
            onFocus={() => setAsCode(true)}
            onCommit={onChange}
          />
        ) : (
          <Widget id={id} input={input} value={value} onChange={onChange} />
        )}
        <button
          type="button"
          className="button small quiet"
          title="Write a C# expression"
          aria-label={`Write ${input.key} as C#`}
          aria-pressed={asCode && fits}
          disabled={!fits}
          onClick={() => setAsCode(!asCode)}
        >
          <Icon name="code" />
        </button>
        <button
          type="button"
          className="button small quiet"
          title="Back to the default"
          aria-label={`Reset ${input.key}`}
          disabled={given === undefined}
          onClick={() => onChange(null)}
        >
          <Icon name="close" />
        </button>
      </div>
    </div>
  );
}

const isDecimal = (text: string) => /^-?\d+(\.\d+)?$/.test(text);

/** The text that a value stands for: a plain string literal, or bare text. */
function textIn(value: string): string | undefined {
  if (!value.startsWith('"')) return /^(null|default|\?|[@$]".*)$/.test(value) ? undefined : value;
  try {
    return JSON.parse(value) as string;
  } catch {
    return undefined;
  }
}

function widgetFits({ kind }: Input, value: string): boolean {
  if (kind === 'bool') return value === 'true' || value === 'false';
  if (kind === 'number' || kind === 'count') return isDecimal(value);
  return kind === 'text' ? textIn(value) !== undefined : kind !== 'other';
}

function Widget({ id, input, value, onChange }: { id: string; input: Input; value: string; onChange: (value: string) => void }) {
  const [picking, setPicking] = useState(false);
  // A namespace would push the telling part of an expression out of sight.
  const current = (known: string[]) => !known.includes(value) && <option value={value}>{value.replace(/^(new )?(\w+\.)+(?=\w+(\(|\.\w+$))/, '$1')}</option>;
  switch (input.kind) {
    case 'bool':
      return (
        <span className="row grow">
          <input id={id} type="checkbox" role="switch" checked={value === 'true'} onChange={(event) => onChange(String(event.target.checked))} />
          <code aria-hidden="true">{value}</code>
        </span>
      );
    case 'number':
      return <Field id={id} type="number" step="any" value={value} accepts={isDecimal} onCommit={onChange} />;
    case 'count':
      return (
        <>
          <input type="range" aria-label={`${input.key} slider`} max={Math.max(30, Number(value))} value={value} onChange={(event) => onChange(event.target.value)} />
          <Field id={id} type="number" min={0} value={value} accepts={(text) => /^\d+$/.test(text)} onCommit={onChange} />
        </>
      );
    case 'enum': {
      const options = input.options ?? [];
      const chosen = options.find((option) => option === value || (!value.includes('|') && shortName(option) === shortName(value)));
      return (
        <select id={id} value={chosen ?? value} onChange={(event) => onChange(event.target.value)}>
          {chosen === undefined && current(options)}
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      );
    }
    case 'object':
      return (
        <>
          <select id={id} value={value} onChange={({ target }) => (target.value === '' ? setPicking(true) : onChange(target.value))}>
            <option value="?">A stand-in</option>
            <option value="null">null</option>
            {current(['?', 'null'])}
            <option value="">Pick a class…</option>
          </select>
          {picking && <ClassPicker base={input.type} onPick={onChange} onClose={() => setPicking(false)} />}
        </>
      );
    default:
      return <Field id={id} value={textIn(value) ?? ''} onCommit={(text) => onChange(JSON.stringify(text))} />;
  }
}

interface FieldProps extends ComponentProps<'input'> {
  value: string;
  isCode?: boolean;
  accepts?: (text: string) => boolean;
  onCommit: (text: string) => void;
}

/** How long typing must pause before it counts, in milliseconds. Half an expression is only an error, so code waits longer. */
const pause = { plain: 30, code: 500 };

/** A field that keeps what is being typed, and passes on only what it accepts. */
function Field({ value, isCode, accepts, onCommit, ...rest }: FieldProps) {
  const [draft, setDraft] = useState<string>();
  const timer = useRef<number>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const commit = (text?: string) => {
    clearTimeout(timer.current);
    if (text !== undefined && (accepts?.(text) ?? true)) onCommit(text);
  };
  const finish = () => {
    if (draft !== value) commit(draft);
    setDraft(undefined);
  };
  return (
    <input
      {...rest}
      className={isCode ? 'mono' : undefined}
      value={draft ?? value}
      spellCheck={false}
      onChange={({ target: { value: text } }) => {
        setDraft(text);
        clearTimeout(timer.current);
        timer.current = window.setTimeout(() => commit(text), isCode ? pause.code : pause.plain);
      }}
      onKeyDown={(event) => event.key === 'Enter' && finish()}
      onBlur={finish}
    />
  );
}
