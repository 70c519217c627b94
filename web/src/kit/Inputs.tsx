import { FilterBox } from './controls';
import { count, matcher } from './format';
import { Icon } from './Icon';
import { InputRow, type Input } from './InputRow';
import { useKept } from './memory';
import './inputs.css';

interface Props {
  /** Tells apart two lists of inputs in one view. */
  name?: string;
  inputs: readonly Input[];
  /** The values that the user gave. */
  set: Record<string, string>;
  /** Null gives an input back its default. */
  onChange: (key: string, value: string | null) => void;
  /** The key of an input to point out, such as the one whose null caused an exception. */
  blamed?: string;
  /** The run was refused, so `inputs` is of another run and may lack some that this one would read. */
  isRefused?: boolean;
}

/** The input that the server's refusal names, if it names one. */
export const refusedInput = (error: Error | null, set: Record<string, string>) =>
  Object.keys(set).find((key) => error?.message.startsWith(`${key}=`) || error?.message.startsWith(`${key} must`));

/** The inputs that any run may read, whatever its code. */
const ambient = ['client', 'random', 'clock'];

/** Past this many inputs there is a filter, and a large group shows only its first few until it is opened. */
const many = 14;
const few = 3;

/** Groups each object with its members, in the order of reading, with the ambient inputs last. */
function groupsOf(inputs: readonly Input[]): [root: string, inputs: Input[]][] {
  const groups = new Map<string, Input[]>();
  for (const input of inputs) {
    const [root = ''] = input.key.split(/[.[]/, 1);
    if (!groups.get(root)?.push(input)) groups.set(root, [input]);
  }
  return [...groups].sort(([a], [b]) => ambient.indexOf(a) - ambient.indexOf(b));
}

/** The inputs of a run, with those that were given but not read. */
export function Inputs({ name = 'inputs', inputs, set, onChange, blamed, isRefused }: Props) {
  const [filter, setFilter] = useKept(`${name} filter`, '');
  const [opened, setOpened] = useKept<string[]>(`${name} opened`, []);
  const unread = Object.entries(set)
    .filter(([key]) => !inputs.some((input) => input.key === key))
    .map(([key, value]): Input => ({ key, value, type: isRefused ? '' : 'not read', kind: 'other' }));
  const matches = matcher(filter);
  const groups = groupsOf([...inputs, ...unread].filter(({ key }) => matches(key)));

  const group = (root: string, members: Input[]) => {
    const canFold = inputs.length > many && members.length > (filter ? many : few + 1);
    const isFolded = canFold && !opened.includes(root);
    const shown = members.filter(({ key }, index) => !isFolded || index < few || key in set || key === blamed);
    return (
      <div key={root}>
        {shown.map((input) => (
          <InputRow key={input.key} input={input} given={set[input.key]} blamed={input.key === blamed} onChange={(value) => onChange(input.key, value)} />
        ))}
        {canFold && (
          <button
            type="button"
            className="more-inputs"
            aria-expanded={!isFolded}
            onClick={() => setOpened(isFolded ? [...opened, root] : opened.filter((other) => other !== root))}
          >
            <Icon name={isFolded ? 'down' : 'up'} />
            {isFolded ? count(members.length - shown.length, 'more input') : 'Fewer inputs'} of <code>{root}</code>
          </button>
        )}
      </div>
    );
  };

  return (
    <>
      {(inputs.length > many || filter) && <FilterBox label="Filter inputs" placeholder={`Filter ${inputs.length} inputs`} value={filter} onChange={setFilter} />}
      <div className="inputs">{groups.map(([root, members]) => group(root, members))}</div>
    </>
  );
}
