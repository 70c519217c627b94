import { useMemo } from 'react';
import { fileName, Icon, Link, links, VirtualList } from '@/kit';
import { Marks } from './Card';
import { canToggle, flatten, toggle, type Item } from './items';
import { AssetPicture, Label } from './Label';
import { descriptionOf, hasThumbnail } from './layout';
import { pick, type Request } from './trace';

/** The flow as a tree for the keyboard. The inspect pane has the picked row's gump. */
export function Outline({ request, root, picked }: { request: Request; root: Item; picked: string }) {
  const rows = useMemo(() => flatten(root.body).filter((item) => item.role !== 'picture'), [root]);
  const expanded = (item: Item) => (canToggle(item) ? item.isOpen : undefined);
  return (
    <div className="flow-outline">
      <VirtualList
        label="The flow as an outline"
        items={rows}
        rowHeight={26}
        isSelected={(item) => item.id === picked}
        onOpen={(item) => pick(item.role === 'arm' ? item.id : item.node.id)}
        tree={{ level: (item) => item.level, expanded, toggle: (item) => toggle(request, item) }}
      >
        {(item) => (
          <div className="flow-row" data-type={item.node.type} data-taken={item.taken}>
            <span className="flow-indent" style={{ width: 20 * item.level }} />
            <span
              className="flow-twisty"
              data-quiet={item.size === 0}
              onClick={() => canToggle(item) && toggle(request, item)}
            >
              {canToggle(item) && <Icon name={item.isOpen ? 'down' : 'forward'} />}
            </span>
            <code className="clip" title={item.label}>
              <Label text={item.label} />
            </code>
            {!item.taken && <span className="flow-unseen">not taken</span>}
            {item.role === 'node' && <RowDetails item={item} isForced={(item.node.inputKey ?? '') in request.set} />}
          </div>
        )}
      </VirtualList>
    </div>
  );
}

function RowDetails({ item, isForced }: { item: Item; isForced: boolean }) {
  const { asset, file, line, gump } = item.node;
  return (
    <>
      {gump && <Icon name="window" />}
      {asset && hasThumbnail(item) && <AssetPicture asset={asset} size={24} />}
      <Marks item={item} isForced={isForced} />
      <span className="flow-description clip">{descriptionOf(item)}</span>
      <Link
        className="flow-place"
        to={links.source(file, line)}
        tabIndex={-1}
        onClick={(event) => event.stopPropagation()}
      >
        {`${fileName(file)}:${line}`}
      </Link>
    </>
  );
}
