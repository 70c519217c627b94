import type { KeyboardEvent } from 'react';
import type { Tab } from '@/kit/feature';
import { entryOf, topEntries } from './tabs';

function moveFocus(event: KeyboardEvent<HTMLButtonElement>): void {
  const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = event.currentTarget;
  const next = { ArrowLeft, ArrowRight }[event.key];
  if (next instanceof HTMLElement && !event.altKey) next.focus();
}

export function TabButton(props: { id: string; label: string; isActive: boolean; onOpen: () => void }) {
  const { id, label, isActive, onOpen } = props;
  return (
    <button type="button" data-tab={id} aria-current={isActive} onClick={onOpen} onKeyDown={moveFocus}>
      {label}
    </button>
  );
}

export function TabBar({ active }: { active?: Tab }) {
  const activeId = active && entryOf(active);
  return (
    <nav className="tab-bar" aria-label="Tabs">
      {topEntries().map(({ id, label, open }) => (
        <TabButton key={id} id={id} label={label} isActive={id === activeId} onOpen={open} />
      ))}
    </nav>
  );
}
