import { Badge, count, DescriptionList, Empty, hex, href, Link, Section, Sections, Thumbnail, useStatus } from '@/kit';
import { HuePicker } from './HuePicker';
import { idText, kinds, pathOf, typeText, type AssetRecord, type Kind } from './kinds';
import { NeedsClient } from './NeedsClient';
import { useRecord, useSelection } from './state';

const malePaperdollArt = 50000;
const immovable = 255;

export default function AssetInspect({ kind }: { kind: Kind }) {
  const { id } = useSelection(kind);
  const isWithoutClient = useStatus().data?.client === '';
  if (isWithoutClient && id !== undefined) return <Uses kind={kind} id={id} />;
  return (
    <NeedsClient quiet>
      {id === undefined ? (
        <Empty title="Nothing selected">Pick a {kinds[kind].one} to see its record.</Empty>
      ) : (
        <Details kind={kind} id={id} />
      )}
    </NeedsClient>
  );
}

/** What the scripts do with an id, which does not depend on the client having it. */
function Uses({ kind, id }: { kind: Kind; id: number }) {
  return kind !== 'texture' && <Sections slot="asset" props={{ kind, id }} />;
}

function Details({ kind, id }: { kind: Kind; id: number }) {
  const { options, hasInvalidHue } = useSelection(kind);
  const { data: record, isError } = useRecord(kind, id, options);
  if (!record) return isError && <Uses kind={kind} id={id} />; // the view shows that it is loading, or why it failed
  return (
    <>
      {record.image && kind !== 'hue' && kind !== 'sound' && (
        <HuePicker hue={options.hue} isInvalid={hasInvalidHue} note={record.hueNote} />
      )}
      {record.flagNames && (
        <Section title="Flags">
          <div className="row">
            {record.flagNames.map((name) => (
              <Badge key={name}>{name}</Badge>
            ))}
            {record.flagNames.length === 0 && <span className="soft">None</span>}
          </div>
        </Section>
      )}
      <Section title="Record">
        <Fields record={record} />
      </Section>
      <Section title="C#">
        <code className="asset-code">{record.csharp}</code>
      </Section>
      {record.colors && (
        <Section title="Stored colours">
          <code>{record.colors.map((colour) => colour.toString(16).toUpperCase().padStart(4, '0')).join(' ')}</code>
        </Section>
      )}
      {record.parts && <Parts parts={record.parts} />}
      <Uses kind={kind} id={id} />
    </>
  );
}

const linkTo = (kind: Kind, id: number | undefined) =>
  id !== undefined && <Link to={href(pathOf(kind), { id })}>{idText(kind, id)}</Link>;

function Fields({ record }: { record: AssetRecord }) {
  const { kind, id, image, extent, flags } = record;
  const wearable = record.flagNames?.includes('Wearable');
  const worn = wearable ? record.animationId || undefined : undefined;
  return (
    <DescriptionList
      rows={[
        ['Id', `${id} · ${hex(id)}`],
        ['Name', record.name],
        ['Length', record.seconds !== undefined && `${record.seconds.toFixed(2)} s`],
        ['Picture', image && kind !== 'sound' && `${image.width} × ${image.height}`],
        [kind === 'sound' ? 'Played as' : 'Shown as', linkTo(kind, record.shownAs)],
        ['Type', typeText(record.type)],
        ['File', record.file],
        ['Flags', flags !== undefined && hex(flags)],
        ['Texture', record.texture ? linkTo('texture', record.texture) : record.texture],
        ['Weight', record.weight === immovable ? `${immovable} (immovable)` : record.weight],
        ['Height', record.height],
        [wearable ? 'Layer (quality)' : 'Quality', record.quality],
        ['Quantity', record.quantity],
        ['Value', record.value],
        ['Hue', record.hue],
        ['Stacking offset', record.stackingOffset],
        ['Animation', worn ? linkTo('body', worn) : record.animationId],
        ['Paperdoll art', worn && linkTo('gump', malePaperdollArt + worn)],
        ['Misc', record.misc],
        ['Unknown', record.unknown2 !== undefined && `${record.unknown2}, ${record.unknown3}`],
        [
          'Cliloc',
          record.label && (
            <>
              {linkTo('cliloc', record.cliloc)} {record.label}
            </>
          ),
        ],
        ['Tiles', extent && `${extent.maxX - extent.minX + 1} × ${extent.maxY - extent.minY + 1}`],
        ['Heights', extent && `${extent.minZ} to ${extent.maxZ}`],
      ]}
    />
  );
}

/** A multi's items, the most used first. */
function Parts({ parts }: { parts: NonNullable<AssetRecord['parts']> }) {
  const uses = new Map<number, number>();
  for (const { itemId } of parts) uses.set(itemId, (uses.get(itemId) ?? 0) + 1);
  return (
    <Section title={count(parts.length, 'part')}>
      <ul className="plain">
        {[...uses]
          .sort((a, b) => b[1] - a[1])
          .map(([id, times]) => (
            <li key={id} className="row">
              <Thumbnail kind="static" id={id} size={32} />
              {linkTo('static', id)}
              <span className="detail">× {times}</span>
            </li>
          ))}
      </ul>
    </Section>
  );
}
