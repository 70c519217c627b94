// A reply may leave several gumps open. One is inspected and answered at a time, and the rest lie dimmed behind it.
import { useQuery } from '@tanstack/react-query';
import { gumpPictureQuery, Segmented } from '@/kit';
import { previewQuery, type Preview } from './preview';
import { showGump, type Request } from './request';

/** Each costs a run. The rest can still be chosen by name. */
const maxDrawn = 4;

export function OpenGumps({ preview: { open = [], ref = '' } }: { preview: Preview }) {
  if (open.length < 2) return null;
  const options = open.map((gump) => [gump.ref, gump.ref] as const);
  return (
    <div className="notice row">
      {open.length} gumps are open.
      <Segmented label="The gump in front" value={ref} options={options} onChange={showGump} />
    </div>
  );
}

export function OtherGumps({ request, preview }: { request: Request; preview: Preview }) {
  const others = (preview.open ?? []).filter(({ ref }) => ref !== preview.ref).slice(-maxDrawn);
  const replies = request.replies.slice(0, preview.replied);
  return others.map(({ ref }) => <Other key={ref} request={{ ...request, replies, show: ref }} front={preview} />);
}

function Other({ request, front }: { request: Request; front: Preview }) {
  const other = useQuery(previewQuery(request)).data;
  const { commands = [], strings = [] } = other ?? {};
  const picture = useQuery({ ...gumpPictureQuery({ commands, strings, page: 1 }), enabled: commands.length > 0 }).data;
  if (!other?.ref || other.ref !== request.show || !picture) return null;
  const { ref } = other;
  return (
    <img
      className="other-gump"
      style={{ left: other.x + other.left - front.x - front.left, top: other.y + other.top - front.y - front.top }}
      src={`data:image/png;base64,${picture.png}`}
      alt={ref}
      title={`Bring ${ref} to the front`}
      draggable={false}
      onClick={() => showGump(ref)}
    />
  );
}
