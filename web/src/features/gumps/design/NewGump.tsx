import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, Code, Dialog, href, Icon, navigate, Segmented, unwrap, useDebounced, type Schemas } from '@/kit';
import { useViewOptions } from '../viewOptions';

type Template = Schemas['NewGumpRequest']['template'];

const templates: [Template, string][] = [
  ['blank', 'Blank'],
  ['dialog', 'Okay or cancel'],
  ['form', 'Form'],
  ['paged', 'Two pages'],
];

export function NewGumpButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <Icon name="plus" /> New gump
      </button>
      {isOpen && <NewGump onClose={() => setOpen(false)} />}
    </>
  );
}

function NewGump({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState('MyGump');
  const [template, setTemplate] = useState<Template>('blank');
  const post = (body: Schemas['NewGumpRequest'], signal?: AbortSignal) =>
    unwrap(api.POST('/api/gump/new', { body, signal }));
  const create = useMutation({
    mutationFn: () => post({ name: name.trim(), template, write: true }),
    onSuccess: ({ script }) => {
      if (!script) return;
      onClose();
      useViewOptions.setState({ showSource: true });
      navigate(href('/gump', { class: script.class, design: 1 }));
    },
  });
  const draft = { name: useDebounced(name.trim(), 200), template };
  const shown = useQuery({
    queryKey: ['new gump', draft],
    queryFn: ({ signal }) => post(draft, signal),
    placeholderData: keepPreviousData,
    enabled: !create.isPending,
  });
  const script = shown.data?.script;
  const problem = create.data?.refused ?? create.error?.message ?? shown.data?.refused ?? shown.error?.message;
  return (
    <Dialog label="New gump" onClose={onClose}>
      <form className="stack pad new-gump" action={() => create.mutate()} onChange={() => create.reset()}>
        <h2>New gump</h2>
        <div className="row">
          <input
            className="mono grow"
            aria-label="Class name"
            value={name}
            spellCheck={false}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
          <Segmented label="Template" value={template} options={templates} onChange={setTemplate} />
        </div>
        <div className="new-gump-code">{script && <Code label="The new script" text={script.text} />}</div>
        <div className="row">
          {problem ? (
            <span className="grow design-refused" role="alert">
              {problem}
            </span>
          ) : (
            <span className="grow soft">
              {script && (
                <>
                  Writes <code>{script.file}</code>. A game master opens it with <code>[{script.command}</code>.
                </>
              )}
            </span>
          )}
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button className="button primary" disabled={create.isPending}>
            Create
          </button>
        </div>
      </form>
    </Dialog>
  );
}
