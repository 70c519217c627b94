import { useMutation, useQuery } from '@tanstack/react-query';
import { useMemo, useState, type FormEvent } from 'react';
import {
  api,
  Dialog,
  Empty,
  FilterBox,
  Icon,
  Loaded,
  matcher,
  queryClient,
  Segmented,
  shortName,
  unwrap,
  useClasses,
  VirtualList,
  type Schemas,
} from '@/kit';
import { useAddress } from './address';
import { classQuery, creationStep, guessArgument, namesIn, requiredParameters, type Parameter } from './creation';
import { freeTile } from './geometry';
import { addStep, completionsQuery } from './playthrough';
import { Art } from './Thing';
import type { Scene } from './types';

type Class = Schemas['IndexClass'];

interface Choice extends Pick<Class, 'name' | 'isMobile'> {
  facts?: Schemas['CatalogEntry'];
  isBuiltIn?: boolean;
}

/** The built-in core's items whose names start with a filter. The index has only the folder's own classes. */
function useBuiltInItems(classes: Class[] | undefined, filter: string): Choice[] {
  const word = filter.replaceAll(' ', '');
  const enabled = classes?.every(({ isCore }) => !isCore) === true && /^\w*$/.test(word);
  const { data = [] } = useQuery({ ...completionsQuery([], `give ${word}`), enabled });
  return data
    .map((line) => line.slice('give '.length))
    .filter((name) => classes?.every((type) => shortName(type.name) !== name))
    .map((name) => ({ name, isMobile: false, isBuiltIn: true }));
}

/** The items and mobiles whose class or name in the game has the words of a filter, the nearest matches first. */
function useChoices(classes: Class[] | undefined, filter: string): Choice[] {
  const catalog = useQuery({
    queryKey: ['catalog', undefined],
    queryFn: ({ signal }) => unwrap(api.GET('/api/facts', { signal })),
  }).data;
  return useMemo(() => {
    const facts = new Map(catalog?.entries.map((entry) => [entry.class, entry]));
    const matches = matcher(filter);
    const wanted = filter.toLowerCase().replaceAll(' ', '');
    return (classes ?? [])
      .filter((type) => (type.isItem || type.isMobile) && !type.isAbstract && !type.isGeneric && !type.isNested)
      .map((type) => ({ ...type, facts: facts.get(type.name), short: shortName(type.name).toLowerCase() }))
      .filter(({ short, facts }) => matches(`${short} ${facts?.name ?? ''}`))
      .map((choice) => ({ ...choice, rank: choice.short.startsWith(wanted) ? 0 : 1 }))
      .sort((a, b) => a.rank - b.rank || (a.short < b.short ? -1 : Number(a.short > b.short)));
  }, [classes, catalog, filter]);
}

const places = [
  ['backpack', 'In the backpack'],
  ['ground', 'On the ground'],
] as const;

export function AddDialog({ scene, onClose }: { scene: Scene; onClose: () => void }) {
  const [filter, setFilter] = useState('');
  const [place, setPlace] = useState<'backpack' | 'ground'>('backpack');
  const [amount, setAmount] = useState('1');
  const [asking, setAsking] = useState<{ choice: Choice; parameters: Parameter[] }>();
  const classes = useClasses();
  const choices = [...useChoices(classes.data, filter), ...useBuiltInItems(classes.data, filter)];

  const add = ({ name, isMobile }: Choice, args: string[]) => {
    const isOnGround = isMobile || place === 'ground';
    const creation = { name, isOnGround, args, amount: isMobile ? 1 : Math.floor(Number(amount)), at: freeTile(scene) };
    const taken = [...scene.names, ...namesIn(useAddress.getState().steps)];
    onClose();
    addStep(creationStep(creation, classes.data ?? [], taken));
  };
  const { mutate, error } = useMutation({ mutationFn: (name: string) => queryClient.fetchQuery(classQuery(name)) });
  const choose = (choice: Choice) =>
    choice.isBuiltIn
      ? add(choice, [])
      : mutate(choice.name, {
          onSuccess(type) {
            const parameters = requiredParameters(type);
            if (parameters.length > 0) setAsking({ choice, parameters });
            else add(choice, []);
          },
        });

  return (
    <Dialog label="Add an item or a creature" onClose={onClose}>
      {asking ? (
        <Arguments {...asking} onAdd={(args) => add(asking.choice, args)} onBack={() => setAsking(undefined)} />
      ) : (
        <div className="add-dialog">
          <div className="toolbar">
            <h2>Add an item or a creature</h2>
            <FilterBox label="Search items and creatures" value={filter} onChange={setFilter} />
            <div className="row">
              <Segmented label="Where an item goes" value={place} options={places} onChange={setPlace} />
              <label className="row">
                Amount
                <input type="number" min={1} max={60_000} value={amount} onChange={(e) => setAmount(e.target.value)} />
              </label>
            </div>
            {error && <p className="notice bad">{error.message}</p>}
          </div>
          <Loaded query={classes}>
            {() =>
              choices.length === 0 ? (
                <Empty title="No item or creature has that name" />
              ) : (
                <VirtualList
                  label="Items and creatures"
                  items={choices}
                  rowHeight={40}
                  resetKey={filter}
                  onOpen={choose}
                >
                  {(choice) => <ChoiceRow choice={choice} />}
                </VirtualList>
              )
            }
          </Loaded>
        </div>
      )}
    </Dialog>
  );
}

function ChoiceRow({ choice: { name, isMobile, facts, isBuiltIn } }: { choice: Choice }) {
  const look = { art: facts?.art ?? 0, hue: facts?.hue, facing: 4 };
  return (
    <>
      <span className="thing-art">
        {look.art ? (
          <Art key={name} look={{ kind: isMobile ? 'mobile' : 'item', ...look }} />
        ) : (
          <Icon name={isMobile ? 'mobile' : 'item'} />
        )}
      </span>
      <span className="clip" title={name}>
        {shortName(name)}
      </span>
      <span className="detail clip">{isBuiltIn ? 'built in' : facts?.name}</span>
    </>
  );
}

interface ArgumentsProps {
  choice: Choice;
  parameters: Parameter[];
  onAdd: (args: string[]) => void;
  onBack: () => void;
}

function Arguments({ choice, parameters, onAdd, onBack }: ArgumentsProps) {
  const [args, setArgs] = useState(() => parameters.map(guessArgument));
  const submit = (event: FormEvent) => {
    event.preventDefault();
    onAdd(args);
  };
  return (
    <form className="stack pad" onSubmit={submit}>
      <h2>{shortName(choice.name)} needs these</h2>
      {parameters.map(({ name, type }, index) => (
        <label key={index} className="argument">
          <code>
            <span className="soft">{type}</span> {name}
          </code>
          <input
            className="mono"
            value={args[index]}
            required
            autoFocus={index === 0}
            spellCheck={false}
            onChange={({ target }) => setArgs(args.with(index, target.value))}
          />
        </label>
      ))}
      <div className="row">
        <button type="submit" className="button primary">
          Add
        </button>
        <button type="button" className="button" onClick={onBack}>
          Back
        </button>
      </div>
    </form>
  );
}
