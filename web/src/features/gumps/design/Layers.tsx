import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { gumpPictureQuery, shortName, useDebounced, type Schemas } from '@/kit';
import type { Placed, Point } from './arrange';
import { placesOf, type Amendment, type Scene } from './state';

type Picture = Schemas['GumpPicture'];

const urlOf = (picture: Picture) => `data:image/png;base64,${picture.png}`;

function Layer({ picture, by, alt = '' }: { picture: Picture; by?: Point; alt?: string }) {
  const style = { left: picture.left + (by?.x ?? 0), top: picture.top + (by?.y ?? 0) };
  return (
    <img className="design-layer" src={urlOf(picture)} style={style} alt={alt} draggable={false} decoding="sync" />
  );
}

interface Props {
  scene: Required<Scene>;
  /** The elements that a drag would carry. They are drawn apart in advance. */
  carried: readonly number[];
  moves: ReadonlyMap<number, Point>;
  amendments: Amendment[];
}

/** The gump's picture, with the changes that the server has yet to confirm. */
export function Layers({ scene, carried, moves, amendments }: Props) {
  const { page, picture } = scene;
  const { commands, strings, drawCalls, shown } = scene.preview;
  const layout = { commands, strings, page };
  const isCarried = new Set(carried);
  const others = drawCalls.flatMap((_, element) => (isCarried.has(element) ? [] : [element]));
  const enabled = carried.length > 0;
  const { data: rest } = useQuery({ ...gumpPictureQuery({ ...layout, hidden: [...carried] }), enabled });
  const { data: lifted } = useQuery({ ...gumpPictureQuery({ ...layout, hidden: others }), enabled });

  const settled = JSON.parse(useDebounced(JSON.stringify(amendments), 20)) as Amendment[];
  const { data: amended } = useQuery({
    ...gumpPictureQuery({ ...layout, amendments: settled }),
    enabled: settled.length > 0,
    placeholderData: settled.length > 0 ? keepPreviousData : undefined,
  });

  const alt = shortName(shown);
  const by = moves.get(carried[0] ?? -1);
  const isAlong = (element: number) => moves.get(element)?.x === by?.x && moves.get(element)?.y === by?.y;
  const isLifted = by && rest && lifted && carried.every(isAlong);
  const base = isLifted ? rest : ((amendments.length > 0 && settled.length > 0 ? amended : undefined) ?? picture);
  return (
    <>
      <Layer picture={base} alt={alt} />
      {isLifted && <Layer picture={lifted} by={by} />}
      {placesOf(scene).map((place) => {
        const own = moves.get(place.element);
        const isDrawn = isLifted && isCarried.has(place.element);
        return own && !isDrawn && <Cutting key={place.element} picture={picture} place={place} by={own} />;
      })}
    </>
  );
}

/** An element's part of the whole picture, which stands in for it until it has been drawn alone. */
function Cutting({ picture, place, by }: { picture: Picture; place: Placed; by: Point }) {
  const { x, y, w, h } = place;
  return (
    <div className="design-cutting" style={{ left: x + by.x, top: y + by.y, width: w, height: h }}>
      <Layer picture={picture} by={{ x: -x, y: -y }} />
    </div>
  );
}
