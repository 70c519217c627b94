import { useQuery } from '@tanstack/react-query';
import {
  api,
  Empty,
  FilterBox,
  filterClasses,
  hex,
  Loaded,
  Loading,
  Section,
  Segmented,
  shortName,
  unwrap,
  useDebounced,
  useRestoredState,
  VirtualGrid,
} from '@/kit';
import { setValue, useDraft } from './draft';
import { Picture, type Appearance } from './Picture';

type Family = 'creature' | 'decoration';

interface Choice extends Appearance {
  name: string;
}

const sources = [
  ['classes', 'Classes'],
  ['art', 'Art'],
] as const;

/** The item class that only shows a graphic. */
const plainArt = 'Static';
const maxArt = 1000;

/**
 * Picks what to place by its picture. The class can be typed too, since the running shard may have some that this
 * folder lacks.
 */
export function TypePicker({ family }: { family: Family }) {
  const [filter, setFilter] = useRestoredState(`live ${family} filter`, '');
  const [source, setSource] = useRestoredState<'classes' | 'art'>(`live ${family} source`, 'classes');
  const chosen = useDraft((draft) => draft[family]);
  return (
    <Section
      title={family}
      actions={
        family === 'decoration' && <Segmented label="Pick from" value={source} options={sources} onChange={setSource} />
      }
    >
      <div className="live-picker stack">
        <FilterBox label={`Find a ${family}`} value={filter} onChange={setFilter} />
        {source === 'art' ? <ArtGrid filter={filter} /> : <ClassGrid family={family} filter={filter} />}
        <input
          name="type"
          aria-label="Class"
          placeholder="Class"
          value={chosen}
          spellCheck={false}
          onChange={(event) => useDraft.setState({ [family]: event.target.value })}
        />
      </div>
    </Section>
  );
}

function chooseDecoration(decoration: string, itemId: string) {
  useDraft.setState({ decoration });
  setValue('decoration', 'itemId', itemId);
}

/** The constructable classes of the workbench's shard, with the art that their scripts give them. */
function ClassGrid({ family, filter }: { family: Family; filter: string }) {
  const kind = family === 'creature' ? 'mobile' : 'item';
  const chosen = useDraft((draft) => draft[family]);
  const classes = useQuery({
    queryKey: ['live', 'classes', kind],
    queryFn: async ({ signal }) => {
      const { entries, partial } = await unwrap(api.GET('/api/facts', { params: { query: { kind } }, signal }));
      const choices = entries
        .filter(({ constructable }) => constructable)
        .map(({ class: name, art, hue }): Choice =>
          kind === 'mobile' ? { name, hue, body: art } : { name, hue, itemId: art },
        );
      return { choices, partial };
    },
  });
  const choose = ({ name }: Choice) =>
    family === 'creature' ? useDraft.setState({ creature: name }) : chooseDecoration(name, '');
  return (
    <Loaded query={classes}>
      {({ choices, partial }) => {
        const shown = filterClasses(choices, filter);
        if (shown.length === 0 && partial) return <Loading label="Going through the scripts…" />;
        return <Grid choices={shown} filter={filter} isSelected={({ name }) => name === chosen} onOpen={choose} />;
      }}
    </Loaded>
  );
}

/** The client's item art. */
function ArtGrid({ filter }: { filter: string }) {
  const q = useDebounced(filter);
  const chosen = useDraft((draft) => Number(draft.values.decoration?.itemId));
  const art = useQuery({
    queryKey: ['live', 'art', q],
    queryFn: ({ signal }) =>
      unwrap(
        api.GET('/api/assets', { params: { query: { q, kind: ['static'], withArt: true, limit: maxArt } }, signal }),
      ),
  });
  return (
    <Loaded query={art}>
      {({ entries }) => (
        <Grid
          choices={entries.map(({ id, name }) => ({ name: name || hex(id), itemId: id }))}
          filter={q}
          isSelected={({ itemId }) => itemId === chosen}
          onOpen={({ itemId = 0 }) => chooseDecoration(plainArt, hex(itemId))}
        />
      )}
    </Loaded>
  );
}

interface GridProps {
  choices: Choice[];
  filter: string;
  isSelected: (choice: Choice) => boolean;
  onOpen: (choice: Choice) => void;
}

function Grid({ choices, filter, ...behaviour }: GridProps) {
  if (choices.length === 0) return <Empty title="Nothing matches">Type its class below.</Empty>;
  return (
    <VirtualGrid label="What to place" items={choices} cellWidth={96} cellHeight={92} resetKey={filter} {...behaviour}>
      {(choice) => (
        <>
          <Picture appearance={choice} size={60} />
          <span className="clip live-caption" title={choice.name}>
            {shortName(choice.name)}
          </span>
        </>
      )}
    </VirtualGrid>
  );
}
