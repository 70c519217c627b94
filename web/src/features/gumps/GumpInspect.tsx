import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import {
  api,
  CopyButton,
  count,
  Exactness,
  Inputs,
  Loaded,
  Notes,
  PresetMenu,
  refusedInput,
  Section,
  unwrap,
  useRestoredState,
} from '@/kit';
import { DesignInspect } from './design/DesignInspect';
import { useIsDesigning } from './design/state';
import { ElementList, PickedElement } from './Element';
import { useDefaultPreview, usePreview, type Preview } from './preview';
import { restart, setInput, type Request } from './request';
import { SavedSets } from './SavedSets';

export function GumpInspect() {
  const { request, query, preview } = usePreview();
  const isChanged = Object.keys(request.set).length > 0 || request.preset !== undefined;
  const byDefault = useDefaultPreview(request, isChanged && query.isError && !preview);
  const known = preview ?? byDefault;
  const isDesigning = useIsDesigning();
  if (!known && !(query.isError && isChanged)) return null;
  return (
    <>
      {preview && isDesigning && <DesignInspect request={request} preview={preview} />}
      {preview && <Result preview={preview} isOutOfDate={query.isError} />}
      {preview && !isDesigning && <PickedElement preview={preview} />}
      <Section
        title="Inputs"
        actions={
          <button
            type="button"
            className="button small"
            disabled={!isChanged}
            onClick={() => restart(request.class, { ctor: request.ctor })}
          >
            Reset
          </button>
        }
      >
        <div className="stack">
          <Choices request={request} constructors={known?.constructors ?? []} />
          {known?.inputs.length === 0 && <p className="soft">This gump read no input.</p>}
          <Inputs
            key={request.class}
            inputs={known?.inputs ?? []}
            set={request.set}
            blamed={refusedInput(query.error, request.set) ?? preview?.exception?.nullInput}
            isRefused={query.isError}
            onChange={setInput}
          />
        </div>
      </Section>
      {known && <SavedSets request={request} name={known.class} />}
      <Fold title="Set another input">
        <AnotherInput />
      </Fold>
      {preview && (
        <>
          <Fold title="Elements">
            <ElementList preview={preview} />
          </Fold>
          <Fold title="Layout as sent">
            <Packet preview={preview} />
          </Fold>
        </>
      )}
      <Startup />
    </>
  );
}

function Result({ preview, isOutOfDate }: { preview: Preview; isOutOfDate: boolean }) {
  return (
    <Section title="Result" actions={<Exactness exact={preview.exact} isOutOfDate={isOutOfDate} />}>
      <p className="soft">
        {preview.drawCalls.length > 0 && `${preview.width} × ${preview.height} at (${preview.x}, ${preview.y}), `}
        {count(preview.drawCalls.length, 'element')}
      </p>
      <Notes notes={preview.notes} />
    </Section>
  );
}

function Choices({ request, constructors }: { request: Request; constructors: string[] }) {
  return (
    <>
      {constructors.length > 1 && (
        <label className="choice">
          <span>Constructor</span>
          <select
            name="ctor"
            title={constructors[request.ctor]}
            value={request.ctor}
            onChange={({ target }) => restart(request.class, { preset: request.preset, ctor: Number(target.value) })}
          >
            {constructors.map((signature, number) => (
              <option key={number} value={number}>
                {signature.replace(/^[\w.]*/, '')}
              </option>
            ))}
          </select>
        </label>
      )}
      <label className="choice">
        <span>Seen by</span>
        <PresetMenu />
      </label>
    </>
  );
}

/** A collapsed section, whose children are not rendered until it is opened. */
function Fold({ title, children }: { title: string; children: ReactNode }) {
  const [isOpen, setOpen] = useRestoredState(`fold ${title}`, false);
  return (
    <details className="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="label">{title}</summary>
      {isOpen && children}
    </details>
  );
}

function AnotherInput() {
  const add = (form: FormData) => setInput((form.get('key') as string).trim(), form.get('value') as string);
  return (
    <form className="stack" action={add}>
      <input
        name="key"
        className="mono"
        required
        aria-label="Key"
        placeholder="Core.Expansion, random, clock"
        spellCheck={false}
      />
      <div className="row">
        <input
          name="value"
          className="mono grow"
          required
          aria-label="Value"
          placeholder="a C# expression"
          spellCheck={false}
        />
        <button className="button">Set</button>
      </div>
    </form>
  );
}

function Packet({ preview: { commands, strings } }: { preview: Preview }) {
  const text = [
    ...commands.map((command) => `{ ${command} }`),
    '',
    ...strings.map((line, index) => `${index}: ${line}`),
  ].join('\n');
  return (
    <>
      <CopyButton text={text} />
      <pre tabIndex={0}>{text}</pre>
    </>
  );
}

function Startup() {
  const query = useQuery({
    queryKey: ['startup'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/startup', { signal })),
  });
  if (!query.isError && !query.data?.length) return null;
  return (
    <Fold title={query.isSuccess ? count(query.data.length, 'start-up note') : 'Start-up'}>
      <p className="soft">
        Parts of the shard’s start-up could not run. A gump that reads what they fill is not exact.
      </p>
      <Loaded query={query}>{(notes) => <Notes notes={notes} />}</Loaded>
    </Fold>
  );
}
