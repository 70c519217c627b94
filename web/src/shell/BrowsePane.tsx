import { groupLabels, tabs, type Tab } from '@/kit/feature';
import { ViewStateContext, type ViewState } from '@/kit/viewState';
import { Boundary } from './Boundary';
import { TabButton } from './TabBar';
import { openTab } from './tabs';

/** Each list's filter and scroll position, which outlast the pane. */
const viewStates = new Map<string, ViewState>();

function viewStateOf({ id }: Tab): ViewState | undefined {
  if (!viewStates.has(id)) viewStates.set(id, new Map());
  return viewStates.get(id);
}

/** The active tab's list, under the names of the others in its group. */
export function BrowsePane({ tab }: { tab: Tab }) {
  const siblings = tabs().filter(({ group }) => group === tab.group);
  return (
    <nav className="pane browse" aria-label="Browse">
      {tab.group && (
        <div className="lists" role="group" aria-label={groupLabels[tab.group]}>
          {siblings.map((each) => (
            <TabButton
              key={each.id}
              id={each.id}
              label={each.label}
              isActive={each === tab}
              onOpen={() => openTab(each)}
            />
          ))}
        </div>
      )}
      <Boundary resetKey={tab.id}>
        <ViewStateContext value={viewStateOf(tab)}>{tab.Browse && <tab.Browse key={tab.id} />}</ViewStateContext>
      </Boundary>
    </nav>
  );
}
