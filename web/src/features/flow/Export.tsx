import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { api, CopyButton, Dialog, Icon, Loaded, unwrap } from '@/kit';
import { useViewOptions, type Item } from './items';
import { prune } from './prune';

/** What the view shows, as a Mermaid flowchart. */
export function Export({ root, name, onClose }: { root: Item; name: string; onClose: () => void }) {
  const onlyTaken = useViewOptions((options) => options.onlyTaken);
  const body = useMemo(() => prune(root, onlyTaken), [root, onlyTaken]);
  const query = useQuery({
    queryKey: ['flow chart', body],
    queryFn: ({ signal }) => unwrap(api.POST('/api/flow/mermaid', { body, signal })),
    gcTime: 0,
  });
  return (
    <Dialog label="Export as Mermaid" onClose={onClose}>
      <div className="stack pad flow-export">
        <Loaded query={query}>
          {({ mermaid }) => (
            <>
              <div className="row">
                <h2 className="grow">Mermaid, with the calls that are open</h2>
                <CopyButton text={mermaid} />
                <a
                  className="button small"
                  href={`data:text/plain;charset=utf-8,${encodeURIComponent(mermaid)}`}
                  download={`${name}.mmd`}
                >
                  <Icon name="download" />
                  Save
                </a>
                <button type="button" className="button small quiet" aria-label="Close" onClick={onClose}>
                  <Icon name="close" />
                </button>
              </div>
              <pre tabIndex={0}>{mermaid}</pre>
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
