import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import {
  api,
  Empty,
  FilterBox,
  gumpPictureQuery,
  hex,
  Icon,
  Loading,
  Section,
  Segmented,
  Thumbnail,
  unwrap,
  useClient,
  useDebounced,
  VirtualGrid,
  VirtualList,
} from '@/kit';
import type { DrawCall } from '../preview';
import { amendmentsOf, put, submit } from './edits';
import { useDesign, type Scene } from './state';

type Shelf = 'backgrounds' | 'buttons' | 'gump' | 'static' | 'hue' | 'cliloc';

/** Something to choose, with the values that it gives. */
interface Item {
  id: number;
  name?: string;
  values: Record<string, number>;
}

const titles: Record<Shelf, string> = {
  backgrounds: 'Backgrounds',
  buttons: 'Pairs',
  gump: 'Images',
  static: 'Items',
  hue: 'Hues',
  cliloc: 'Clilocs',
};

function shelvesFor(call: DrawCall, field: string): [Shelf, ...Shelf[]] {
  if (field === 'hue') return ['hue'];
  if (field === 'cliloc' || field === 'tooltip') return ['cliloc'];
  if (field === 'itemId') return ['static'];
  if (field === 'normalId') return ['buttons', 'gump'];
  return call.type === 'background' ? ['backgrounds', 'gump'] : ['gump'];
}

const mostClilocs = 500;

const hasNumber = (id: number, search: string) =>
  [String(id), hex(id).toLowerCase()].some((text) => text.startsWith(search.trim().toLowerCase()));

/** What a shelf has that matches a search, or undefined until that is known. */
function useItems(shelf: Shelf, field: string, call: DrawCall, search: string): Item[] | undefined {
  const isGrouped = shelf === 'backgrounds' || shelf === 'buttons';
  const hues = useClient().data?.hues;
  const { data: art } = useQuery({
    queryKey: ['gump art'],
    queryFn: ({ signal }) => unwrap(api.GET('/api/gump/art', { signal })),
    enabled: isGrouped,
    staleTime: 'static',
  });
  const kind = isGrouped ? 'gump' : shelf;
  const query = {
    kind: [kind],
    q: search,
    withArt: kind === 'gump' || kind === 'static',
    limit: kind === 'cliloc' ? mostClilocs : 0,
  };
  const { data: found } = useQuery({
    queryKey: ['assets', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/assets', { params: { query }, signal })),
    enabled: !isGrouped,
    placeholderData: keepPreviousData,
  });
  switch (shelf) {
    case 'backgrounds':
      return art?.backgrounds.filter((id) => hasNumber(id, search)).map((id) => ({ id, values: { gumpId: id } }));
    case 'buttons':
      return art?.buttons
        .map((pair) => ({ id: pair?.[0] ?? 0, values: { normalId: pair?.[0] ?? 0, pressedId: pair?.[1] ?? 0 } }))
        .filter(({ id }) => hasNumber(id, search));
    case 'hue': {
      // For all but an item, the client takes the hue after the one that the script gives.
      const shift = call.itemId === undefined ? 1 : 0;
      const named = new Set(found?.entries.map(({ id }) => id));
      return hues
        ?.map((name, index) => ({ id: index + 1 - shift, name, values: { hue: index + 1 - shift } }))
        .filter(({ id }) => hasNumber(id, search) || (!/^\d/.test(search) && named.has(id + shift)));
    }
    default:
      return found?.entries
        .filter((entry) => entry.kind === kind)
        .map(({ id, name }) => ({ id, name, values: { [field === 'tooltip' ? 'cliloc' : field]: id } }));
  }
}

/** The client's art, hues or texts for one field. Pointing at one shows it in the gump, and a click keeps it. */
export function Gallery({ scene, selection, field }: { scene: Scene; selection: readonly number[]; field: string }) {
  const call = scene.preview.drawCalls[selection[0] ?? 0] as DrawCall;
  const shelves = shelvesFor(call, field);
  const [shelf, setShelf] = useState(shelves[0]);
  const [search, setSearch] = useState('');
  const items = useItems(shelf, field, call, useDebounced(search, 80));
  const isTooltip = field === 'tooltip';

  const close = () => useDesign.setState({ gallery: undefined });
  const tryOn = (item?: Item) =>
    useDesign.setState({
      draft: item && !isTooltip ? { amendments: amendmentsOf(selection, item.values) } : undefined,
    });
  useEffect(() => () => useDesign.setState({ draft: undefined }), []);
  const choose = ({ values }: Item) => {
    if (!isTooltip) put(scene, selection, values);
    else submit(scene, { op: 'add', kind: field, elements: [...selection], puts: amendmentsOf([0], values) });
    close();
    document.querySelector<HTMLElement>('.design-surface')?.focus({ preventScroll: true });
  };
  /** The keys move a cursor that only the list knows, so it is read from there. */
  const tryCursor = (list: HTMLElement) =>
    tryOn(items?.[Number(list.querySelector('.cursor')?.getAttribute('aria-posinset')) - 1]);

  const list = {
    label: titles[shelf],
    items: items ?? [],
    resetKey: shelf + search,
    onOpen: choose,
    isSelected: ({ id }: Item) => id === call[field as keyof DrawCall],
    children: (item: Item) => (
      <span className={`gallery-item ${shelf}`} onPointerEnter={() => tryOn(item)}>
        {pictureOf(shelf, item)}
      </span>
    ),
  };
  const closer = (
    <button type="button" className="button small quiet" aria-label="Close the gallery" onClick={close}>
      <Icon name="close" />
    </button>
  );
  return (
    <Section title={isTooltip ? 'Tooltip' : titles[shelves[0]]} actions={closer}>
      <div className="stack" onKeyDown={({ key }) => key === 'Escape' && search === '' && close()}>
        <FilterBox
          label="Search the gallery"
          placeholder="Name, decimal or 0x id"
          value={search}
          onChange={setSearch}
          autoFocus
        />
        {shelves.length > 1 && (
          <Segmented
            label="Shelf"
            value={shelf}
            options={shelves.map((each) => [each, titles[each]])}
            onChange={setShelf}
          />
        )}
        <div
          className="gallery"
          onPointerLeave={() => tryOn()}
          onKeyUp={({ currentTarget }) => tryCursor(currentTarget)}
        >
          {!items ? (
            <Loading label="Reading the client…" />
          ) : items.length === 0 ? (
            <Empty title="Nothing matches" />
          ) : shelf === 'cliloc' ? (
            <VirtualList {...list} />
          ) : (
            <VirtualGrid {...list} cellWidth={shelf === 'hue' ? 22 : 84} cellHeight={shelf === 'hue' ? 22 : 84} />
          )}
        </div>
      </div>
    </Section>
  );
}

function pictureOf(shelf: Shelf, { id, name, values }: Item): ReactNode {
  const caption = (
    <code className="clip" title={name}>
      {hex(id)}
    </code>
  );
  switch (shelf) {
    case 'hue':
      return <span role="img" aria-label={`Hue ${id}`} title={`${id} · ${hex(id)}`} style={{ background: name }} />;
    case 'cliloc':
      return (
        <>
          <span className="clip grow" title={name}>
            {name}
          </span>
          <code>{id}</code>
        </>
      );
    case 'backgrounds':
      return (
        <>
          <Frame id={id} />
          {caption}
        </>
      );
    case 'buttons':
      return (
        <>
          <span className="pair">
            {Object.values(values).map((each) => (
              <Thumbnail key={each} kind="gump" id={each} size={36} hasArt />
            ))}
          </span>
          {caption}
        </>
      );
    default:
      return (
        <>
          <Thumbnail kind={shelf} id={id} size={56} hasArt />
          {caption}
        </>
      );
  }
}

function Frame({ id }: { id: number }) {
  const { data } = useQuery({
    ...gumpPictureQuery({ commands: [`resizepic 0 0 ${id} 140 112`], strings: [] }),
    gcTime: 60_000,
  });
  return <span className="frame">{data && <img src={`data:image/png;base64,${data.png}`} alt="" />}</span>;
}
