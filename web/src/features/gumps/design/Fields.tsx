import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Fragment, useId } from 'react';
import { api, fileName, hex, Icon, SourceLink, unwrap, useClient, type Schemas } from '@/kit';
import { previewBody, type DrawCall } from '../preview';
import { put } from './edits';
import { useDesign, type Scene } from './state';

/** The fields that can be set, in the order in which they are shown. */
const labels = {
  x: 'X',
  y: 'Y',
  w: 'Width',
  h: 'Height',
  text: 'Text',
  cliloc: 'Cliloc',
  args: 'Arguments',
  gumpId: 'Art',
  normalId: 'Normal',
  pressedId: 'Pressed',
  itemId: 'Item',
  hue: 'Hue',
  color: 'Colour',
  sourceX: 'Source X',
  sourceY: 'Source Y',
  itemX: 'Item X',
  itemY: 'Item Y',
  action: 'Does',
  buttonId: 'Reply',
  toPage: 'To page',
  switchId: 'Switch',
  entryId: 'Entry',
  limit: 'Limit',
  checked: 'Checked',
  background: 'Paper',
  scrollbar: 'Scrollbar',
};

type Field = keyof typeof labels;

const arts: Field[] = ['gumpId', 'normalId', 'pressedId', 'itemId'];
const browsable: Field[] = [...arts, 'hue', 'cliloc'];
const flags: Field[] = ['checked', 'background', 'scrollbar'];

function has(call: DrawCall, field: Field): boolean {
  if (field === 'color') return call.cliloc !== undefined;
  if (field === 'text' && call.cliloc !== undefined) return false;
  if (field === 'buttonId' || field === 'toPage') return call.action === (field === 'toPage' ? 'page' : 'reply');
  return field in call;
}

function textOf(call: DrawCall, field: Field): string {
  const value = call[field] ?? 0;
  const isHex = (arts.includes(field) || field === 'color') && typeof value === 'number' && value > 0;
  return isHex ? hex(value) : String(flags.includes(field) ? Boolean(value) : value);
}

/** The values that the selected elements have in common. Those of a single one come with the source that made them. */
export function Fields({ scene, selection }: { scene: Scene; selection: readonly number[] }) {
  const id = useId();
  const { request, preview } = scene;
  const calls = selection.flatMap((element) => preview.drawCalls[element] ?? []);
  const body = { gump: previewBody(request), basis: preview.basis, element: selection[0] ?? 0 };
  const { data: traced } = useQuery({
    queryKey: ['design values', body],
    queryFn: ({ signal }) => unwrap(api.POST('/api/gump/values', { body, signal })),
    enabled: selection.length === 1,
    placeholderData: keepPreviousData,
  });
  const hasClient = useClient().isSuccess;
  // A refused value gives way to the real one again.
  const isWaiting = useDesign(({ sent }) => sent.length > 0);
  const fields = (Object.keys(labels) as Field[]).filter((field) => calls.every((call) => has(call, field)));
  return (
    <div className="design-fields">
      {fields.map((field) => {
        const [value = '', other] = new Set(calls.map((call) => textOf(call, field)));
        return (
          <Fragment key={field}>
            <label htmlFor={id + field}>{labels[field]}</label>
            <div className="row">
              <Input
                id={id + field}
                field={field}
                value={other === undefined ? value : ''}
                isWaiting={isWaiting}
                onChange={(value) => put(scene, selection, { [field]: value })}
              />
              {hasClient && browsable.includes(field) && (
                <button
                  type="button"
                  className="button small"
                  aria-label={`Browse for ${labels[field].toLowerCase()}`}
                  onClick={() => useDesign.setState({ gallery: field })}
                >
                  <Icon name="search" />
                </button>
              )}
            </div>
            <Origin value={traced?.find((each) => each.field === field)} />
          </Fragment>
        );
      })}
    </div>
  );
}

interface InputProps {
  id: string;
  field: Field;
  /** Empty where the elements differ. */
  value: string;
  isWaiting: boolean;
  onChange: (value: string) => void;
}

function Input({ id, field, value, isWaiting, onChange }: InputProps) {
  if (flags.includes(field)) {
    return (
      <input
        id={id}
        type="checkbox"
        checked={value === 'true'}
        onChange={() => onChange(value === 'true' ? '0' : '1')}
      />
    );
  }
  if (field === 'action') {
    return (
      <select id={id} className="grow" value={value} onChange={({ target }) => onChange(target.value)}>
        <option value="" hidden />
        <option value="reply">Sends a reply</option>
        <option value="page">Turns the page</option>
      </select>
    );
  }
  // A text field cannot hold a line break, so only what was typed counts as a change.
  const commit = (input: HTMLInputElement) => {
    if (input.dataset.isTyped && input.value !== value) onChange(input.value);
    delete input.dataset.isTyped;
  };
  return (
    <input
      id={id}
      className="mono grow"
      spellCheck={false}
      ref={(input) => void (input && !input.dataset.isTyped && !isWaiting && (input.value = value))}
      onInput={({ currentTarget }) => (currentTarget.dataset.isTyped = 'yes')}
      onBlur={({ currentTarget }) => commit(currentTarget)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') currentTarget.value = value;
        if (key === 'Enter' || key === 'Escape') commit(currentTarget);
      }}
    />
  );
}

const mostLiterals = 6;

/** The expression behind a value that is more than a literal, and the literals that made it. */
function Origin({ value }: { value?: Schemas['OriginValue'] }) {
  const { written = '', literals = [] } = value ?? {};
  if (written === '' || /^(true|false|[\w.]*GumpButtonType\.\w+)$/.test(written)) return null;
  if (literals[0]?.text === written) return null;
  return (
    <p className="design-origin">
      <code className="clip" title={written}>
        {written}
      </code>
      {literals.length > 0 && <span>from</span>}
      {literals.slice(0, mostLiterals).map(({ file, line, text, defines }, i) => (
        <SourceLink key={i} file={file} line={line}>
          <span title={`${defines ? `${defines}, ` : ''}${fileName(file)}:${line}`}>{text}</span>
        </SourceLink>
      ))}
    </p>
  );
}
