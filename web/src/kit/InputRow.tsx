// One input of a run, with a widget for its type. Each widget writes a C# expression.
import { useEffect, useId, useRef, useState, type ComponentProps } from 'react';
import { ClassPicker } from './ClassPicker';
import { Icon } from './Icon';
import { chosenOption, isDecimal, textIn, widgetFits, withoutNamespace, type Input } from './inputValues';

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

function Widget({
  id,
  input,
  value,
  onChange,
}: {
  id: string;
  input: Input;
  value: string;
  onChange: (value: string) => void;
}) {
  const [picking, setPicking] = useState(false);
  const current = (known: string[]) =>
    !known.includes(value) && <option value={value}>{withoutNamespace(value)}</option>;
  switch (input.kind) {
    case 'bool':
      return (
        <span className="row grow">
          <input
            id={id}
            type="checkbox"
            role="switch"
            checked={value === 'true'}
            onChange={(event) => onChange(String(event.target.checked))}
          />
          <code aria-hidden="true">{value}</code>
        </span>
      );
    case 'number':
      return <Field id={id} type="number" step="any" value={value} accepts={isDecimal} onCommit={onChange} />;
    case 'count':
      return (
        <>
          <input
            type="range"
            aria-label={`${input.key} slider`}
            max={Math.max(30, Number(value))}
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
          <Field
            id={id}
            type="number"
            min={0}
            value={value}
            accepts={(text) => /^\d+$/.test(text)}
            onCommit={onChange}
          />
        </>
      );
    case 'enum': {
      const options = input.options ?? [];
      const chosen = chosenOption(options, value);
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
          <select
            id={id}
            value={value}
            onChange={({ target }) => (target.value === '' ? setPicking(true) : onChange(target.value))}
          >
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

/** The debounce delays, in milliseconds. Code waits longer, since a half-typed expression is an error. */
const pause = { plain: 30, code: 500 };

/** A text field that holds a draft while the user types, and commits only valid text. */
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
