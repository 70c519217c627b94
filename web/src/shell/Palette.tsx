import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Command } from 'cmdk';
import { useEffect, useState } from 'react';
import { finders, tabs } from '@/kit/feature';
import { Dialog, links, matcher, navigate, useDebounced, type Finding } from '@/kit';

interface Group {
  heading: string;
  findings: Finding[];
}

/** How well a group's best finding fits: 2 when it is named by the text, 1 when its name holds it, and 0 when it is only alike. */
function fit({ findings: [best] }: Group, text: string): number {
  const [label, wanted] = [best?.label.toLowerCase() ?? '', text.toLowerCase()];
  if (best?.isFallback) return -1;
  if (best?.isExact) return 3;
  return label === wanted || label.endsWith(`.${wanted}`) ? 2 : Number(label.includes(wanted));
}

/** Asks every feature. One that cannot answer, for want of a client say, has nothing to offer. */
async function find(text: string, signal: AbortSignal): Promise<Group[]> {
  const views = [...tabs().map((tab) => ({ label: tab.label, href: tab.home })), { label: 'Config', href: links.config() }];
  const goTo = { heading: 'Go to', findings: views.filter((view) => matcher(text)(view.label)) };
  if (text === '') return [goTo];
  const found = await Promise.all(
    finders().map(async ({ heading, find }) => ({ heading, findings: await find(text, signal).catch(() => []) })),
  );
  return [...found, goTo].filter((group) => group.findings.length > 0).sort((a, b) => fit(b, text) - fit(a, text));
}

/** Ctrl+K: finds anything by name. */
export function Palette({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const asked = useDebounced(text.trim(), 40);
  const { data: groups = [], isPlaceholderData, isPending } = useQuery({
    queryKey: ['find', asked],
    queryFn: ({ signal }) => find(asked, signal),
    placeholderData: keepPreviousData,
  });
  const [chosen, setChosen] = useState({ groups, key: '' });
  const keyOf = (group: Group, index: number) => `${group.heading} ${index}`;
  const cursor = chosen.groups === groups ? chosen.key : groups[0] && keyOf(groups[0], 0);

  const go = (finding: Finding) => {
    onClose();
    navigate(finding.href);
  };

  // Enter straight after typing means the best result for that text, not for the letters before.
  const isBehind = isPending || isPlaceholderData || asked !== text.trim();
  const [isEntered, setEntered] = useState(false);
  useEffect(() => {
    const best = groups[0]?.findings[0];
    if (isEntered && !isBehind && best) go(best);
  });

  return (
    <Dialog label="Find" onClose={onClose}>
      <Command
        className="palette"
        label="Find a class, method, asset or place"
        shouldFilter={false}
        vimBindings={false}
        value={cursor}
        onValueChange={(key) => setChosen({ groups, key })}
        aria-busy={isBehind}
        onKeyDown={(event) => {
          const isEarly = event.key === 'Enter' && isBehind;
          setEntered(isEarly);
          if (isEarly) event.preventDefault();
        }}
      >
        <Command.Input value={text} onValueChange={setText} placeholder="Find a class, method, asset or place…" />
        <Command.List>
          {groups.map((group) => (
            <Command.Group key={group.heading} heading={group.heading}>
              {group.findings.map((finding, index) => (
                <Command.Item key={index} value={keyOf(group, index)} onSelect={() => go(finding)}>
                  {finding.image && <img src={finding.image} alt="" />}
                  <span className="clip">{finding.label}</span>
                  <span className="detail clip">{finding.detail}</span>
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
        <div className="palette-keys">
          <kbd>↑</kbd> <kbd>↓</kbd> choose <kbd>Enter</kbd> open <kbd>Esc</kbd> close
        </div>
      </Command>
    </Dialog>
  );
}
