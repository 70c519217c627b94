import type { Node, NodeProps } from '@xyflow/react';
import { createContext, useContext, type MouseEvent } from 'react';
import { count, Icon, SourceLink } from '@/kit';
import { GumpPicture } from './GumpPicture';
import { canToggle, type Item } from './items';
import { AssetPicture, cuts, kindNames, Label, outcomeOf } from './Label';
import { descriptionOf, hasThumbnail, linesOf } from './layout';

export type CardNode = Node<{ item: Item; width: number; isPicked: boolean; isForced: boolean }, 'card'>;

/** Opens or closes an item. */
export const ToggleContext = createContext<(item: Item) => void>(() => {});

export function Card({ data: { item, width, isPicked, isForced } }: NodeProps<CardNode>) {
  const { node, role } = item;
  return (
    <div
      className={`flow-card ${role}`}
      data-id={item.id}
      data-type={node.type}
      data-taken={item.taken}
      data-picked={isPicked}
      data-throws={role === 'node' && node.throws}
    >
      {role === 'picture' && <GumpPicture node={node} />}
      {role === 'node' && <Step item={item} width={width} isForced={isForced} />}
      {(role === 'arm' || role === 'end') && (
        <code className="clip" title={item.label}>
          <Label text={item.label} />
        </code>
      )}
      {canToggle(item) && <Handle item={item} />}
    </div>
  );
}

function Step({ item, width, isForced }: { item: Item; width: number; isForced: boolean }) {
  const { node } = item;
  const lines = linesOf(item, width);
  const description = descriptionOf(item);
  return (
    <>
      <div className="flow-card-head">
        <span className="flow-kind">{node.id === '0' ? 'Start' : kindNames[node.kind]}</span>
        <Marks item={item} isForced={isForced} />
        <SourceLink file={node.file} line={node.line}>
          {item.isInRootFile ? `line ${node.line}` : undefined}
        </SourceLink>
      </div>
      <div className="flow-card-body">
        <div className="grow">
          <code title={item.label}>
            <Label text={lines.code.join('\n')} />
          </code>
          {description && (
            <p style={{ WebkitLineClamp: lines.description }} title={description}>
              {description}
            </p>
          )}
        </div>
        {hasThumbnail(item) && node.asset && <AssetPicture asset={node.asset} />}
      </div>
    </>
  );
}

/** Short labels for a step's outcome, and for why its body is not shown. */
export function Marks({ item: { node }, isForced }: { item: Item; isForced: boolean }) {
  const outcome = outcomeOf(node);
  return (
    <>
      {outcome && <span className="flow-mark outcome">{outcome}</span>}
      {isForced && <span className="flow-mark forced">{node.kind === 'callback' ? 'run' : 'forced'}</span>}
      {node.throws && <span className="flow-mark thrown">throws</span>}
      {node.cut && (
        <span className={`flow-mark ${node.cut}`} title={cuts[node.cut].reason}>
          {cuts[node.cut].word}
        </span>
      )}
    </>
  );
}

function Handle({ item }: { item: Item }) {
  const toggle = useContext(ToggleContext);
  const onClick = (event: MouseEvent) => {
    event.stopPropagation();
    toggle(item);
  };
  return (
    <button
      type="button"
      className="flow-handle nopan"
      data-quiet={item.size === 0 && item.node.cut === 'core'}
      aria-expanded={item.isOpen}
      aria-label={
        item.isOpen
          ? `Close ${item.label}`
          : `Open ${item.size ? `+${count(item.size, 'step')}` : 'the body'} of ${item.label}`
      }
      onClick={onClick}
    >
      {item.isOpen ? <Icon name="back" /> : item.size ? `+${item.size}` : <Icon name="forward" />}
    </button>
  );
}
