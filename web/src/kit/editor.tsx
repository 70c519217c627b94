import { useMutation, useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { api, unwrap } from './api';
import { Dialog } from './Dialog';
import { isEmbedded, tellEditor } from './embedding';
import { Icon } from './Icon';
import { ErrorState } from './states';

const useChoice = create(persist(() => ({ editor: '' }), { name: 'asw.editor' }));

/** A button that shows a line in the user's editor, with a menu to choose the editor. */
export function OpenInEditor({ file, line }: { file: string; line?: number }) {
  if (!isEmbedded) return <OpenInChosenEditor file={file} line={line} />;
  return (
    <button type="button" className="button" onClick={() => tellEditor({ kind: 'show', file, line })}>
      <Icon name="code" />
      Go to code
    </button>
  );
}

function OpenInChosenEditor({ file, line }: { file: string; line?: number }) {
  const { data: editors = [] } = useQuery({
    queryKey: ['editors'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/editors', { signal })),
  });
  const open = useMutation({
    mutationFn: (editor: string) => unwrap(api.POST('/api/editors/open', { body: { editor, file, line } })),
  });
  const choice = useChoice((state) => state.editor);
  const chosen = editors.find(({ id }) => id === choice) ?? editors.find(({ installed }) => installed) ?? editors[0];
  if (!chosen) return null;
  return (
    <div className="split">
      <button type="button" className="button" title={`Open in ${chosen.name}`} onClick={() => open.mutate(chosen.id)}>
        <Icon name="external" />
        {chosen.name}
      </button>
      <span className="button">
        <Icon name="down" />
        <select
          aria-label="Editor"
          value={chosen.id}
          onChange={(event) => useChoice.setState({ editor: event.target.value })}
        >
          {editors.map(({ id, name, installed }) => (
            <option key={id} value={id}>
              {installed ? name : `${name} (not found)`}
            </option>
          ))}
        </select>
      </span>
      {open.isError && (
        <Dialog label="The editor did not open" onClose={open.reset}>
          <div className="stack pad">
            <ErrorState error={open.error} />
            <button type="button" className="button" onClick={open.reset}>
              Close
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
