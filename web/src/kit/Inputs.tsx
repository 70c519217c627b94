import { FilterBox } from './controls';
import { count, matcher } from './format';
import { Icon } from './Icon';
import { InputRow } from './InputRow';
import { groupByRoot, unreadInputs, type Input } from './inputValues';
import { useRestoredState } from './viewState';
import './inputs.css';

interface Props {
  /** Tells apart two lists of inputs in one view. */
  name?: string;
  inputs: readonly Input[];
  /** The values that the user gave. */
  set: Record<string, string>;
  /** Null resets the input to its default. */
  onChange: (key: string, value: string | null) => void;
  /** The key of an input to point out, such as the one whose null caused an exception. */
  blamed?: string;
  /** The server rejected the request, so `inputs` comes from another run and may be incomplete. */
  isRefused?: boolean;
}

/** With more inputs than this, the list gets a filter and large groups start folded. */
const filterThreshold = 14;
const shownWhenFolded = 3;

/** The inputs that a run read, followed by those that were set but not read. */
export function Inputs({ name = 'inputs', inputs, set, onChange, blamed, isRefused }: Props) {
  const [filter, setFilter] = useRestoredState(`${name} filter`, '');
  const [opened, setOpened] = useRestoredState<string[]>(`${name} opened`, []);
  const unread = unreadInputs(inputs, set, isRefused ? '' : 'not read');
  const matches = matcher(filter);
  const groups = groupByRoot([...inputs, ...unread].filter(({ key }) => matches(key)));

  const group = (root: string, members: Input[]) => {
    const canFold =
      inputs.length > filterThreshold && members.length > (filter ? filterThreshold : shownWhenFolded + 1);
    const isFolded = canFold && !opened.includes(root);
    const shown = members.filter(
      ({ key }, index) => !isFolded || index < shownWhenFolded || key in set || key === blamed,
    );
    return (
      <div key={root}>
        {shown.map((input) => (
          <InputRow
            key={input.key}
            input={input}
            given={set[input.key]}
            blamed={input.key === blamed}
            onChange={(value) => onChange(input.key, value)}
          />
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
      {(inputs.length > filterThreshold || filter) && (
        <FilterBox
          label="Filter inputs"
          placeholder={`Filter ${inputs.length} inputs`}
          value={filter}
          onChange={setFilter}
        />
      )}
      <div className="inputs">{groups.map(([root, members]) => group(root, members))}</div>
    </>
  );
}
