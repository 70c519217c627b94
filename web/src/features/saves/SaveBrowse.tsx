import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import {
  api,
  count,
  Dialog,
  Empty,
  ErrorState,
  FilterBox,
  href,
  Icon,
  Loading,
  navigate,
  shortName,
  unwrap,
  useDebounced,
  useParam,
  VirtualList,
} from '@/kit';
import { Picture } from './common';
import { choose, useChoice, useFolders, useSave } from './queries';
import { serialText, timeText, titleOf } from './words';

const another = '\n';

export function SaveBrowse() {
  const { text, className, only } = useChoice();
  const { summary } = useSave();
  return (
    <>
      <div className="toolbar">
        <SavePicker />
        <FilterBox
          label="Search the save"
          placeholder="Serial, class, name or owner"
          value={text}
          onChange={(q) => choose({ q })}
        />
        <div className="row">
          <select
            className="grow"
            aria-label="Kind"
            value={only ?? ''}
            onChange={(e) => choose({ only: e.target.value })}
          >
            <option value="">Everything</option>
            <option value="players">Characters</option>
            <option value="mobiles">Mobiles</option>
            <option value="items">Items</option>
            <option value="failed">What does not load</option>
          </select>
          {className && (
            <button
              type="button"
              className="button small"
              title="Show every class"
              onClick={() => choose({ class: '' })}
            >
              {shortName(className)} <Icon name="close" />
            </button>
          )}
        </div>
      </div>
      {summary.isSuccess && <Objects />}
    </>
  );
}

function SavePicker() {
  const { save } = useChoice();
  const folders = useFolders().data ?? [];
  const [isAsking, setAsking] = useState(false);
  const valueOf = (path: string) => (path.toLowerCase() === 'saves' ? '' : path);
  const open = (path: string) => navigate(href('/saves', { save: path || undefined }));
  return (
    <>
      <select
        aria-label="Save"
        value={save}
        onChange={({ target }) => (target.value === another ? setAsking(true) : open(target.value))}
      >
        {!folders.some(({ path }) => valueOf(path) === save) && <option value={save}>{save || 'No save'}</option>}
        {folders.map(({ path, savedAt }) => (
          <option key={path} value={valueOf(path)}>
            {path} · {timeText(savedAt)}
          </option>
        ))}
        <option value={another}>Another folder…</option>
      </select>
      {isAsking && (
        <Dialog label="Open another save" onClose={() => setAsking(false)}>
          <form
            className="pad stack"
            action={(form) => {
              setAsking(false);
              open((form.get('path') as string).trim().replace(/^"(.*)"$/, '$1'));
            }}
          >
            <label className="stack">
              The path of a Saves folder, or of a zip archive of one
              <input name="path" required autoFocus spellCheck={false} />
            </label>
            <div className="row">
              <button className="button primary">Open</button>
              <button type="button" className="button" onClick={() => setAsking(false)}>
                Cancel
              </button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}

function Objects() {
  const { save, text, className, only, objectHref } = useChoice();
  const selected = Number(useParam('serial'));
  const query = { save, q: useDebounced(text), class: className, only };
  const pages = useInfiniteQuery({
    queryKey: ['saved objects', query],
    queryFn: ({ signal, pageParam }) =>
      unwrap(api.GET('/api/save/objects', { params: { query: { ...query, offset: pageParam } }, signal })),
    initialPageParam: 0,
    getNextPageParam: (last, _, offset) =>
      offset + last.entries.length < last.total ? offset + last.entries.length : undefined,
    placeholderData: keepPreviousData,
    enabled: useSave().isReady,
  });
  if (pages.isError) return <ErrorState error={pages.error} retry={pages.refetch} />;
  if (pages.isPending) return <Loading />;
  const entries = pages.data.pages.flatMap((page) => page.entries);
  if (entries.length === 0) return <Empty title="No object matches" />;
  return (
    <>
      <VirtualList
        label="Saved objects"
        items={entries}
        rowHeight={46}
        resetKey={JSON.stringify(query)}
        isSelected={(entry) => entry.serial === selected}
        onOpen={(entry) => navigate(objectHref(entry.serial))}
        onEnd={pages.hasNextPage && !pages.isFetching ? () => void pages.fetchNextPage() : undefined}
      >
        {(entry) => (
          <>
            <Picture object={entry} size={36} />
            <span className="saved-row">
              <span className={entry.failed ? 'clip thrown' : 'clip'}>{titleOf(entry)}</span>
              <span className="clip soft">
                {serialText(entry.serial)} · {entry.account ?? entry.owner ?? shortName(entry.class)}
              </span>
            </span>
          </>
        )}
      </VirtualList>
      <div className="pane-foot" role="status">
        {count(pages.data.pages[0]?.total ?? 0, 'object')}
      </div>
    </>
  );
}
