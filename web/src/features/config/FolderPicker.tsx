import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { api, Badge, Dialog, Empty, Icon, Loaded, unwrap, VirtualList, type Schemas } from '@/kit';

export type FolderKind = 'shard' | 'client';

interface Props {
  kind: FolderKind;
  /** The folder to show first, or the nearest above it; the home folder when empty. */
  start: string;
  busy: boolean;
  /** Why the last choice was refused. */
  refusal?: string;
  onMove: () => void;
  onChoose: (path: string) => void;
  onClose: () => void;
}

/** Browses the folders of the workbench's machine. A browser's own picker does not reveal paths. */
export function FolderPicker({ kind, start, busy, refusal, onMove, onChoose, onClose }: Props) {
  const [path, setPath] = useState(start);
  const [typed, setTyped] = useState<string>();
  const listing = useQuery({
    queryKey: ['folders', path],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/folders', { params: { query: { path, nearest: path === start } }, signal })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  // Keep the last listing, so that Up still works from an unreadable folder.
  const lastRead = useRef<Schemas['FolderListing']>(undefined);
  lastRead.current = listing.data ?? lastRead.current;
  const up = listing.data ? listing.data.parent : lastRead.current?.path;
  const here = listing.data?.path ?? path;

  const go = (to: string) => {
    setPath(to);
    setTyped(undefined);
    onMove();
  };

  return (
    <Dialog label={`Choose the ${kind} folder`} onClose={onClose}>
      <div className="picker">
        <h2>Choose the {kind} folder</h2>
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            go(typed ?? path);
          }}
        >
          <button type="button" className="button" data-repeats disabled={up === ''} onClick={() => go(up ?? '')}>
            <Icon name="up" />
            Up
          </button>
          <input
            className="grow mono"
            aria-label="Path"
            spellCheck={false}
            value={typed ?? here}
            onChange={(event) => setTyped(event.target.value)}
          />
        </form>
        <div className="picker-body">
          <div className="picker-places" role="group" aria-label="Places">
            {lastRead.current?.places.map((place) => (
              <button key={place.path} type="button" className="clip" title={place.path} onClick={() => go(place.path)}>
                {place.name}
              </button>
            ))}
          </div>
          <div className="picker-folders">
            <Loaded query={listing}>
              {({ folders }) =>
                folders.length === 0 ? (
                  <Empty title="No folders inside" />
                ) : (
                  <VirtualList label="Folders" items={folders} resetKey={here} onOpen={(folder) => go(folder.path)}>
                    {(folder) => (
                      <>
                        <Icon name="folder" />
                        <span className="grow clip">{folder.name}</span>
                        <Contents folder={folder} />
                      </>
                    )}
                  </VirtualList>
                )
              }
            </Loaded>
          </div>
        </div>
        {refusal && (
          <p className="notice bad" role="alert">
            {refusal}
          </p>
        )}
        <div className="row">
          <span className="grow">{listing.data && <Contents folder={listing.data} />}</span>
          <button type="button" className="button" onClick={onClose}>
            Cancel
          </button>
          <button
            type="button"
            className="button primary"
            disabled={busy || here === ''}
            onClick={() => onChoose(typed ?? here)}
          >
            {busy ? 'Opening…' : 'Use this folder'}
          </button>
        </div>
      </div>
    </Dialog>
  );
}

function Contents({ folder }: { folder: Schemas['Folder'] }) {
  return (
    <>
      {folder.isShard && <Badge tone="good">Shard</Badge>}
      {folder.isClient && <Badge tone="good">Client files</Badge>}
    </>
  );
}
