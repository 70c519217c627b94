import {
  count,
  DescriptionList,
  hex,
  Icon,
  Link,
  links,
  Section,
  setParams,
  usePictureUrl,
  VirtualList,
} from '@/kit';
import { CallStack } from './CallStack';
import { pickCall, unpick, usePick } from './pick';
import { usePicture } from './picture';
import type { DrawCall, Preview } from './preview';

export const typeName = (call: DrawCall) => call.type.replace('_', ' ');

/** The bits of a hue that pick its record; those above are flags. */
const hueMask = 0x3fff;

/** The hue that an element is drawn in. For text, the client takes the one after the script's. */
const hueOf = (call: DrawCall) =>
  ((call.hue ?? 0) & hueMask) + (call.type === 'label' || call.type === 'text_entry' ? 1 : 0);

/** The picked element's properties, and the calls that added it. */
export function PickedElement({ preview }: { preview: Preview }) {
  const picked = usePick(preview)?.elements ?? [];
  const [index = -1] = picked;
  const call = preview.drawCalls[index];
  return call && <Details preview={preview} call={call} index={index} total={picked.length} />;
}

function Details({ preview, call, index, total }: { preview: Preview; call: DrawCall; index: number; total: number }) {
  const { drawn } = usePicture(preview, Math.max(call.page, 1), {});
  const region = drawn?.preview === preview ? drawn.picture.regions.find((region) => region.call === index) : undefined;
  const size = region ? `, ${region.w} × ${region.h}` : '';
  const page = call.page > 0 ? `, page ${call.page}` : '';
  const urlOf = usePictureUrl();
  const isSwitch = call.type === 'checkbox' || call.type === 'radio';
  const art = (kind: 'gump' | 'static', id?: number) =>
    id !== undefined && (
      <Link to={links.asset(kind, id)} className="mono">
        {hex(id)} ({id}){region && !region.missing && <img className="element-art" src={urlOf(kind, id)} alt="" />}
      </Link>
    );
  const close = (
    <button type="button" className="button small quiet" aria-label="Unpick the element" onClick={unpick}>
      <Icon name="close" />
    </button>
  );
  return (
    <Section title={total > 1 ? `First of ${count(total, 'element')}` : `Element: ${typeName(call)}`} actions={close}>
      <CallStack preview={preview} element={index} />
      <DescriptionList
        rows={[
          ['At', `(${call.x}, ${call.y})${size}${page}`],
          ['Art', art('gump', call.gumpId)],
          [isSwitch ? 'Off' : 'Normal', art('gump', call.normalId)],
          [isSwitch ? 'On' : 'Pressed', art('gump', call.pressedId)],
          ['Item', art('static', call.itemId)],
          ['Hue', Boolean(call.hue) && <Link to={links.asset('hue', hueOf(call))}>{call.hue}</Link>],
          ['Cliloc', call.cliloc !== undefined && <Link to={links.asset('cliloc', call.cliloc)}>{call.cliloc}</Link>],
          [
            'Text',
            call.text && (
              <div className="element-text" tabIndex={0}>
                {call.text}
              </div>
            ),
          ],
          [
            'Does',
            call.action &&
              (call.action === 'reply' ? `sends reply ${call.buttonId ?? 0}` : `turns to page ${call.toPage ?? 0}`),
          ],
          ['Switch', call.switchId],
          ['Entry', call.entryId],
          ['Tooltip', region?.tooltip],
        ]}
      />
      <code className="command">{preview.commands[call.command]}</code>
    </Section>
  );
}

/** Every element in drawing order, which also reaches those that lie under others. */
export function ElementList({ preview }: { preview: Preview }) {
  const calls = preview.drawCalls;
  const [first = -1] = usePick(preview)?.elements ?? [];
  const open = (call: DrawCall, index: number) => {
    pickCall(preview, index, true);
    if (call.page > 0) setParams({ page: call.page });
  };
  return (
    <div className="element-list">
      <VirtualList label="Elements" items={calls} isSelected={(call) => call === calls[first]} onOpen={open}>
        {(call) => {
          const art = call.gumpId ?? call.normalId ?? call.itemId;
          return (
            <>
              {typeName(call)}
              <span className="detail clip">{art === undefined ? call.text : hex(art)}</span>
            </>
          );
        }}
      </VirtualList>
    </div>
  );
}
