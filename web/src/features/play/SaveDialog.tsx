import { useMutation } from '@tanstack/react-query';
import { useState, type FormEvent } from 'react';
import { api, count, Dialog, queryClient, unwrap } from '@/kit';
import { go, useAddress } from './address';
import { isExpect } from './steps';

export function SaveDialog({ onClose }: { onClose: () => void }) {
  const { steps, name: opened = '' } = useAddress();
  const [typed, setTyped] = useState(opened);
  const name = typed.trim().replace(/\.play$/i, '');
  const save = useMutation({
    mutationFn: (overwrite: boolean) => unwrap(api.POST('/api/scenarios', { body: { name, steps, overwrite } })),
  });
  const write = (overwrite: boolean) =>
    save.mutate(overwrite, {
      onSuccess({ file }) {
        if (!file) return;
        void queryClient.invalidateQueries({ queryKey: ['scenarios'] });
        onClose();
        go({ name }, { replace: true });
      },
    });
  const submit = (event: FormEvent) => {
    event.preventDefault();
    write(false);
  };
  const expects = steps.filter(isExpect).length;
  return (
    <Dialog label="Save as test" onClose={onClose}>
      <form className="stack pad" onSubmit={submit}>
        <h2>Save as test</h2>
        <label className="row file-name">
          <code>Tests/</code>
          <input
            className="grow"
            aria-label="Name"
            value={typed}
            required
            spellCheck={false}
            onChange={({ target }) => {
              setTyped(target.value);
              save.reset();
            }}
          />
          <code>.play</code>
        </label>
        <p className="soft">
          {expects > 0
            ? `It has ${count(expects, 'expect')}.`
            : 'It expects nothing yet, so it fails only on a crash. Click a line of the journal to expect it.'}{' '}
          <code>asw test</code> runs every scenario in that folder.
        </p>
        <div className="row">
          <button type="submit" className="button primary" aria-disabled={save.isPending}>
            Save
          </button>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
        </div>
        {save.error && (
          <p className="notice bad" role="alert">
            {save.error.message}
          </p>
        )}
        {save.data && !save.data.file && (
          <div className="notice row" role="alert">
            <span className="grow">There is already a scenario of that name.</span>
            <button type="button" className="button" onClick={() => write(true)}>
              Replace it
            </button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
