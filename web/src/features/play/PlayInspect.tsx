import { Exactness, Notes, Section, Segmented } from '@/kit';
import { ObjectPanel } from './ObjectPanel';
import { PlayerPanel } from './PlayerPanel';
import { usePlaythrough } from './playthrough';
import { setScreen, useScreen } from './screen';
import { Timers } from './Timers';

const panels = [
  ['object', 'Object'],
  ['player', 'Player'],
  ['timers', 'Timers'],
] as const;

export function PlayInspect() {
  const { played } = usePlaythrough();
  const panel = useScreen((screen) => screen.panel);
  const scene = played?.scene;
  if (!played) return null;
  return (
    <>
      <div className="toolbar">
        <Segmented label="Panel" value={panel} options={panels} onChange={(panel) => setScreen({ panel })} />
      </div>
      {played.notes.length > 0 && (
        <Section title="Notes" actions={<Exactness exact={played.exact} />}>
          <Notes notes={played.notes} />
        </Section>
      )}
      {scene && panel === 'object' && <ObjectPanel played={played} scene={scene} />}
      {scene && panel === 'player' && <PlayerPanel scene={scene} />}
      {scene && panel === 'timers' && <Timers timers={scene.timers} />}
    </>
  );
}
