import {
  Badge,
  DescriptionList,
  Empty,
  hex,
  Link,
  links,
  Loaded,
  Section,
  useParam,
  ViewHeader,
  type Schemas,
} from '@/kit';
import { WithGateway } from './Connection';
import { useCanQuery, useGateway } from './gateway';
import { Picture } from './Picture';

type Character = Schemas['ProtocolCharacter'];

function useCharacter() {
  const serial = useParam('serial');
  return useGateway<Character>(`/characters/${encodeURIComponent(serial)}`, useCanQuery('read') && serial !== '');
}

export function CharacterView() {
  const character = useCharacter();
  if (useParam('serial') === '') return <Empty title="No character">Choose one of those who are online.</Empty>;
  return (
    <WithGateway scope="read">
      {() => <Loaded query={character}>{(profile) => <Profile character={profile} />}</Loaded>}
    </WithGateway>
  );
}

function Profile({ character }: { character: Character }) {
  const skills = character.skills.filter(({ base }) => base > 0).sort((a, b) => b.base - a.base);
  return (
    <>
      <ViewHeader title={character.name} subtitle={character.titles.paperdoll}>
        {!character.stats.alive && <Badge tone="bad">Dead</Badge>}
        <Badge tone={character.online ? 'good' : undefined}>{character.online ? 'Online' : 'Offline'}</Badge>
      </ViewHeader>
      <div className="scroll pad" tabIndex={0} role="region" aria-label="Profile">
        <Section title="Equipment">
          {character.equipment.length === 0 && <p className="soft">Nothing is worn.</p>}
          <ul className="plain live-equipment">
            {character.equipment.map((item) => (
              <li key={item.serial} className="card">
                <Picture appearance={item} size={56} />
                <div className="grow">
                  <div className="clip">
                    <Link to={links.asset('static', item.itemId)}>{item.name || item.type}</Link>
                  </div>
                  <div className="soft clip">
                    {item.hue === 0 ? item.layerName : `${item.layerName} · hue ${item.hue}`}
                  </div>
                </div>
              </li>
            ))}
          </ul>
        </Section>
        <Section title="Skills">
          {skills.length === 0 && <p className="soft">No skill has been trained.</p>}
          <div className="live-meters">
            {skills.map(({ name, value, cap }) => (
              <Meter key={name} name={name} value={value} max={cap} />
            ))}
          </div>
        </Section>
      </div>
    </>
  );
}

function Meter({ name, value, max }: { name: string; value: number; max: number }) {
  return (
    <label className="live-meter">
      <span className="clip">{name}</span>
      <progress value={value} max={Math.max(1, max)} />
      <span className="mono">
        {value} / {max}
      </span>
    </label>
  );
}

export function CharacterInspect() {
  const character = useCharacter().data;
  if (!character) return null;
  const { stats, guild, resistances } = character;
  // Without the staff scope, only the maximums are known.
  const vitals = [
    { name: 'Hits', value: stats.hits, max: stats.hitsMax },
    { name: 'Mana', value: stats.mana, max: stats.manaMax },
    { name: 'Stamina', value: stats.stam, max: stats.stamMax },
  ];
  return (
    <>
      <Section title="Character">
        <Picture appearance={character} size={88} />
        <DescriptionList
          rows={[
            ['Serial', hex(character.serial)],
            ['Race', `${character.race}, ${character.female ? 'female' : 'male'}`],
            ['Guild', guild && `${guild.name} [${guild.abbreviation}]`],
            ['Guild title', character.titles.guild],
            ['Fame', character.fame],
            ['Karma', character.karma],
            ['Murders', character.kills],
            ['Created', new Date(character.created).toLocaleDateString()],
          ]}
        />
      </Section>
      <Section title="Stats">
        <DescriptionList
          rows={[
            ['Strength', stats.str],
            ['Dexterity', stats.dex],
            ['Intelligence', stats.int],
            ...vitals
              .filter(({ value }) => value === undefined)
              .map(({ name, max }) => [name, `up to ${max}`] as const),
          ]}
        />
        {vitals.map(
          ({ name, value, max }) => value !== undefined && <Meter key={name} name={name} value={value} max={max} />,
        )}
      </Section>
      <Section title="Resistances">
        <DescriptionList rows={Object.entries(resistances).map(([name, percent]) => [name, `${percent}%`] as const)} />
      </Section>
    </>
  );
}
