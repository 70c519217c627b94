import {
  Badge,
  DescriptionList,
  hex,
  href,
  Icon,
  Inputs,
  Link,
  links,
  Section,
  Segmented,
  shortName,
  SourceLink,
} from '@/kit';
import { GumpLink, GumpPicture } from './GumpPicture';
import { setOpen, useViewOptions } from './items';
import { AssetPicture, cuts, kindNames, Label } from './Label';
import {
  canOpen,
  inputsToOffer,
  openCut,
  setInput,
  useReach,
  type FlowNode,
  type Found,
  type Request,
  type Trace,
} from './trace';

const unreachable =
  'Forcing conditions does not bring the run here. It may need other inputs, such as a list that is not empty.';

interface Props extends Found {
  request: Request;
  trace: Trace;
}

/** The details of one node or branch, with controls that force the run to reach it. */
export function PickedStep({ request, trace, node, branch }: Props) {
  const { id, taken } = branch ?? node;
  const reach = useReach(request, id);
  const isOutline = useViewOptions((options) => options.form === 'outline');
  const { callee, asset } = node;
  const open = () => {
    openCut(node.id);
    setOpen(request, node.id, true);
  };
  return (
    <Section
      title={branch ? 'Branch' : kindNames[node.kind]}
      actions={<Badge tone={taken ? 'good' : undefined}>{taken ? 'Taken' : 'Not taken'}</Badge>}
    >
      <div className="stack flow-picked">
        <code className="flow-quote">
          <Label text={branch ? `${node.label} → ${branch.label}` : node.label} />
        </code>
        <DescriptionList
          rows={[
            ['Line', <SourceLink file={node.file} line={node.line} />],
            [
              'Goes to',
              callee && node.id !== '0' && (
                <SourceLink
                  file={callee.file}
                  line={callee.line}
                >{`${shortName(callee.class)}.${callee.method.replace(/^\./, '')}`}</SourceLink>
              ),
            ],
            ['Sends', node.gump && <GumpLink node={node} />],
            [
              'Names',
              asset && (
                <Link to={links.asset(asset.kind, asset.id)} className="row">
                  {asset.kind !== 'cliloc' && <AssetPicture asset={asset} />}
                  {asset.kind === 'cliloc' ? (asset.text ?? `cliloc ${asset.id}`) : `${asset.kind} ${hex(asset.id)}`}
                </Link>
              ),
            ],
          ]}
        />
        {node.values && (
          <DescriptionList rows={node.values.map(({ name, text }) => [name, <code key={name}>{text}</code>])} />
        )}
        {node.detail && (
          <p className="soft">{node.kind === 'callback' ? `It runs ${node.detail}.` : `Note: ${node.detail}.`}</p>
        )}
        {node.cut && <p className="soft">{cuts[node.cut].reason}</p>}
        <div className="row">
          {!taken && !request.steps && (
            <button
              type="button"
              className="button small primary"
              disabled={reach.isPending}
              title="Force the conditions on the way"
              onClick={reach.start}
            >
              <Icon name="play" />
              {node.kind === 'callback' ? 'Run it' : 'Take this path'}
            </button>
          )}
          {canOpen(node) && (
            <button type="button" className="button small" onClick={open}>
              Open its body
            </button>
          )}
          {callee && node.id !== '0' && node.cut !== 'abstract' && node.type === 'method_call' && (
            <Link
              className="button small"
              to={href('/flow', {
                class: callee.class,
                method: callee.method,
                line: callee.line,
                preset: request.preset,
              })}
            >
              <Icon name="flow" />
              Trace from here
            </Link>
          )}
        </div>
        {!taken && (reach.fellShort || reach.error) && (
          <p className="notice" role="status">
            {reach.error?.message ?? unreachable}
          </p>
        )}
        {node.type === 'condition' && !request.steps && (
          <ConditionControls request={request} trace={trace} node={node} />
        )}
        {node.gump && isOutline && <GumpPicture node={node} />}
      </div>
    </Section>
  );
}

function ConditionControls({ request, trace, node }: { request: Request; trace: Trace; node: FlowNode }) {
  const keys = node.inputs ?? [];
  const offered = inputsToOffer(trace);
  const inputs = keys.flatMap((key) => offered.find((input) => input.key === key) ?? []);
  const given = Object.fromEntries(Object.entries(request.set).filter(([key]) => keys.includes(key)));
  return (
    <>
      {node.inputKey && (
        <Force
          node={node}
          value={request.set[node.inputKey] ?? ''}
          onChange={(value) => setInput(node.inputKey ?? '', value || null)}
        />
      )}
      {inputs.length > 0 && <Inputs name={`inputs of ${node.id}`} inputs={inputs} set={given} onChange={setInput} />}
      {inputs.length === 0 && node.taken && node.kind !== 'try' && <p className="soft">No input decides it.</p>}
    </>
  );
}

function Force({ node, value, onChange }: { node: FlowNode; value: string; onChange: (value: string) => void }) {
  const options = [
    ['', 'As it runs'] as const,
    ...(node.branches ?? []).map((branch) => [branch.value ?? '', branch.label] as const),
  ];
  if (node.kind !== 'switch') {
    return <Segmented label="Force the condition" value={value} options={options} onChange={onChange} />;
  }
  return (
    <select aria-label="Force the switch" value={value} onChange={({ target }) => onChange(target.value)}>
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}
