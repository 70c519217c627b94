import {
  count,
  Empty,
  href,
  Link,
  links,
  Loaded,
  Loading,
  navigate,
  shortName,
  useParam,
  ViewHeader,
  VirtualList,
} from '@/kit';
import { craftsPath } from './addresses';
import { useCrafts, useTrade } from './queries';
import { CraftRecipes } from './Trader';

/** The craft system in the address, or else the first. */
function useChosen(): string | undefined {
  const first = useCrafts().data?.crafts[0]?.class;
  return useParam('class') || first;
}

export function CraftList() {
  const chosen = useChosen();
  return (
    <Loaded query={useCrafts()}>
      {({ crafts, partial }) => {
        if (crafts.length === 0) {
          return partial ? <Loading label="Going through the scripts…" /> : <Empty title="No craft systems" />;
        }
        return (
          <VirtualList
            label="Craft systems"
            items={crafts}
            rowHeight={30}
            isSelected={(craft) => craft.class === chosen}
            onOpen={(craft) => navigate(href(craftsPath, { class: craft.class }))}
          >
            {(craft) => (
              <>
                <span className="clip">{shortName(craft.class)}</span>
                <span className="clip detail">{count(craft.recipes.length, 'recipe')}</span>
              </>
            )}
          </VirtualList>
        );
      }}
    </Loaded>
  );
}

function Chosen({ name }: { name: string }) {
  return (
    <>
      <ViewHeader title={shortName(name)} subtitle={<Link to={links.class(name)}>{name}</Link>} />
      <div className="scroll pad sources">
        <Loaded query={useTrade(name)}>
          {({ craft }) => (craft ? <CraftRecipes craft={craft} /> : <Empty title="This is not a craft system" />)}
        </Loaded>
      </div>
    </>
  );
}

export function CraftView() {
  const name = useChosen();
  return name ? <Chosen key={name} name={name} /> : <ViewHeader title="Crafting" />;
}
