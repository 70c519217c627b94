import {
  ApiError,
  CopyButton,
  Empty,
  hex,
  href,
  Icon,
  Link,
  links,
  Loaded,
  setParams,
  Thumbnail,
  usePictureUrl,
  ViewHeader,
  VirtualGrid,
} from '@/kit';
import { BodyPlayer } from './BodyPlayer';
import { idText, kinds, pathOf, type AssetRecord, type Kind } from './kinds';
import { NeedsClient } from './NeedsClient';
import { SaveSoundButton, SoundPlayer } from './SoundPlayer';
import { NoPicture, SaveButton, Stage, useShownOptions, useZoom } from './Stage';
import { select, useMatches, useRecord, useSelection } from './state';

export default function AssetView({ kind }: { kind: Kind }) {
  const { id } = useSelection(kind);
  const { tab, one, cell, keepsGallery } = kinds[kind];
  return (
    <NeedsClient>
      {id === undefined ? <ViewHeader title={tab} /> : <Selected kind={kind} id={id} />}
      {cell && (id === undefined || keepsGallery) && <Gallery kind={kind} cell={cell} />}
      {!cell && id === undefined && <Empty title={`Pick a ${one}`}>The list is on the left.</Empty>}
    </NeedsClient>
  );
}

function Gallery({ kind, cell }: { kind: Kind; cell: number }) {
  const { matches, resetKey } = useMatches(kind);
  const { id } = useSelection(kind);
  const thumbnail = cell - 16;
  return (
    <Loaded query={matches} label="Indexing the client…">
      {({ entries }) =>
        entries.length === 0 ? (
          <Empty title={`No ${kinds[kind].many}`}>
            Loosen the filter, or see in <Link to={links.config()}>Config</Link> which files the client lacks.
          </Empty>
        ) : (
          <VirtualGrid
            label={`Gallery of ${kinds[kind].many}`}
            items={entries}
            resetKey={resetKey}
            cellWidth={cell}
            cellHeight={cell + 12}
            isSelected={(entry) => entry.id === id}
            onOpen={(entry) => select(kind, entry.id)}
          >
            {(entry) => (
              <span className="gallery-cell" title={entry.name || undefined}>
                <Thumbnail {...entry} size={thumbnail} />
                <span className="mono soft">{idText(kind, entry.id)}</span>
              </span>
            )}
          </VirtualGrid>
        )
      }
    </Loaded>
  );
}

function Selected({ kind, id }: { kind: Kind; id: number }) {
  const { options } = useSelection(kind);
  const query = useRecord(kind, id, options);
  const { one, cell, keepsGallery } = kinds[kind];
  const url = usePictureUrl()(kind, id, options);
  const record = query.isError ? undefined : query.data;
  const label = `${one} ${idText(kind, id)}`;
  const fileName = `${kind}-${idText(kind, id)}`;
  const Player = kind === 'body' ? BodyPlayer : kind === 'sound' ? SoundPlayer : StillPicture;
  return (
    <div className={keepsGallery ? 'asset above-gallery' : 'asset'}>
      <ViewHeader title={record?.label || record?.name || label} subtitle={`${one} ${id} · ${hex(id)}`}>
        {cell && (
          <Link to={href(pathOf(kind))} className="button small">
            <Icon name="back" /> Gallery
          </Link>
        )}
        <CopyButton text={idText(kind, id)} label="Copy id" />
        {record && <CopyButton text={record.csharp} label="Copy C#" />}
        {record?.image && kind !== 'body' && kind !== 'sound' && <SaveButton url={url} name={fileName} />}
        {record?.image && kind === 'sound' && <SaveSoundButton id={id} name={fileName} />}
      </ViewHeader>
      {query.error instanceof ApiError && query.error.status === 404 ? (
        <Empty title={`No such ${one}`}>{query.error.message}</Empty>
      ) : (
        <Loaded query={query}>{(found) => <Player key={id} record={found} />}</Loaded>
      )}
    </div>
  );
}

/** The picture of any asset but a body or a sound, under the controls for its kind. */
function StillPicture({ record }: { record: AssetRecord }) {
  const { kind, id, image, extent, text } = record;
  const options = useShownOptions(kind);
  const url = usePictureUrl()(kind, id, options);
  const zoom = useZoom(kind);
  const fullHeight = extent ? extent.maxZ - extent.minZ + 1 : 0;
  return (
    <>
      {kind === 'cliloc' && (
        <p className={text ? 'cliloc-text' : 'cliloc-text soft'}>{text || 'This text is empty.'}</p>
      )}
      <Stage
        kind={kind}
        picture={
          image ? (
            <img src={url} alt={record.name || `${kind} ${id}`} width={image.width * zoom} />
          ) : (
            <NoPicture record={record} />
          )
        }
      >
        {kind === 'font' && (
          <input
            className="grow"
            aria-label="Sample text"
            placeholder="Type a sample"
            maxLength={500}
            value={options.text ?? ''}
            onChange={(event) => setParams({ text: event.target.value || null })}
          />
        )}
        {kind === 'cliloc' && (
          <input
            className="grow"
            aria-label="Arguments"
            placeholder="Arguments, divided by |"
            maxLength={500}
            value={options.text?.replaceAll('\t', '|') ?? ''}
            onChange={(event) => setParams({ text: event.target.value.replaceAll('|', '\t') || null })}
          />
        )}
        {fullHeight > 1 && (
          <label className="row soft">
            Height
            <input
              type="range"
              min={1}
              max={fullHeight}
              value={options.levels ?? fullHeight}
              onChange={(event) => setParams({ levels: event.target.value })}
            />
          </label>
        )}
      </Stage>
    </>
  );
}
