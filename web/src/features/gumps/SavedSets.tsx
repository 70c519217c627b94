import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api, Icon, queryClient, Section, unwrap, type Schemas } from '@/kit';
import { restart, type Request } from './request';

type InputSet = Schemas['InputSet'];

const keyOf = ({ ctor = 0, preset, set = {} }: Omit<InputSet, 'name'>) =>
  JSON.stringify([ctor, preset, Object.entries(set).sort()]);

/** The sets of inputs that the user has named for the gump of this full name. */
export function SavedSets({ request, name: owner }: { request: Request; name: string }) {
  const queryKey = ['input sets', owner];
  const query = { class: owner };
  const saved = useQuery({
    queryKey,
    queryFn: ({ signal }) => unwrap(api.GET('/api/gump/inputs', { params: { query }, signal })),
  });
  const change = useMutation({
    mutationFn: (send: () => Promise<InputSet[]>) => send(),
    onSuccess: (sets) => queryClient.setQueryData(queryKey, sets),
  });
  const save = (form: FormData) => {
    const body = { name: form.get('name') as string, ctor: request.ctor, preset: request.preset, set: request.set };
    change.mutate(() => unwrap(api.PUT('/api/gump/inputs', { params: { query }, body })));
  };
  const forget = (name: string) =>
    change.mutate(() => unwrap(api.DELETE('/api/gump/inputs', { params: { query: { ...query, name } } })));
  const [orphan, setOrphan] = useState<InputSet>();
  const load = (set: InputSet) => {
    setOrphan(set.isOrphan ? set : undefined);
    if (!set.isOrphan) restart(request.class, set);
  };
  const error = change.error ?? saved.error;

  return (
    <Section title="Saved inputs">
      <div className="stack">
        {Boolean(saved.data?.length) && (
          <div className="row">
            {saved.data?.map((set) => (
              <span key={set.name} className="saved-set">
                <button
                  type="button"
                  className="button"
                  aria-pressed={!set.isOrphan && keyOf(set) === keyOf(request)}
                  onClick={() => load(set)}
                >
                  <span className="clip">{set.name}</span>
                </button>
                <button
                  type="button"
                  className="button"
                  aria-label={`Forget ${set.name}`}
                  title="Forget"
                  onClick={() => forget(set.name)}
                >
                  <Icon name="close" />
                </button>
              </span>
            ))}
          </div>
        )}
        <form className="row" action={save}>
          <input
            name="name"
            className="grow"
            required
            maxLength={100}
            autoComplete="off"
            aria-label="Name for these inputs"
            placeholder="Name these inputs"
          />
          <button className="button">Save</button>
        </form>
        {saved.data?.some((set) => set.isOrphan && set.name === orphan?.name) && orphan && (
          <div className="notice stack" role="status">
            <p>
              “{orphan.name}” was saved for the constructor <code>{orphan.signature ?? `number ${orphan.ctor}`}</code>,
              which is gone.
            </p>
            <button
              type="button"
              className="button"
              onClick={() => restart(request.class, { ...orphan, ctor: request.ctor })}
            >
              Use its inputs with this constructor
            </button>
          </div>
        )}
        {error && (
          <p className="notice bad" role="alert">
            {error.message}
          </p>
        )}
      </div>
    </Section>
  );
}
