import { useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { api, Empty, Icon, Loaded, Loading, unwrap, ViewHeader } from '@/kit';
import { layPack, useLaying, usePack, useTakeOff } from './pack';
import { fromInput } from './packFiles';
import { PackReport } from './PackReport';
import './problems.css';

export default function PackView() {
  const pack = usePack();
  const name = pack.data?.name ?? '';
  const { isPending, error } = useLaying();
  const takeOff = useTakeOff();
  return (
    <>
      <ViewHeader title={name || 'Try a pack'} subtitle="What installing it would do. Nothing is written.">
        <Chooser label="Choose files…" />
        <Chooser label="Choose a folder…" isFolder />
        <button type="button" className="button" disabled={!name || isPending} onClick={() => takeOff.mutate()}>
          <Icon name="close" /> Take it off
        </button>
      </ViewHeader>
      {error && (
        <p className="notice bad" role="alert">
          {error} {name && <span className="soft">— {name} is still the pack that is being tried.</span>}
        </p>
      )}
      {isPending ? (
        <Loading label="Reading the pack…" />
      ) : (
        <Loaded query={pack}>{() => (name ? <Report name={name} /> : <Invitation />)}</Loaded>
      )}
    </>
  );
}

function Invitation() {
  return (
    <Empty title="Drop a pack anywhere on the page">
      A zip, a folder or C# files. You will see what does not compile, what it would replace and what it needs, and you
      can preview its gumps.
    </Empty>
  );
}

function Report({ name }: { name: string }) {
  const report = useQuery({
    queryKey: ['pack-report', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/pack/report', { signal })),
    gcTime: 0, // another pack may come under the same name
  });
  return (
    <Loaded query={report} label="Compiling the shard with the pack…">
      {(data) => <PackReport report={data} />}
    </Loaded>
  );
}

function Chooser({ label, isFolder = false }: { label: string; isFolder?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const { isPending } = useLaying();
  return (
    <>
      <button type="button" className="button" disabled={isPending} onClick={() => input.current?.click()}>
        <Icon name={isFolder ? 'folder' : 'file'} /> {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        {...(isFolder ? { webkitdirectory: '' } : { accept: '.zip,.cs' })}
        onChange={({ target }) => {
          const files = fromInput(target.files);
          target.value = ''; // so that the same pack can be chosen again
          if (files.length > 0) void layPack(files);
        }}
      />
    </>
  );
}
