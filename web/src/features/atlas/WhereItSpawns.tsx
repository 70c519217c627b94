import { useQuery } from '@tanstack/react-query';
import { Link, Section, shortName } from '@/kit';
import { atlasLink, spawnsQuery } from './queries';
import { SpawnList } from './SpawnList';

/** The class view's link back to the atlas. An item has it only if something spawns it. */
export default function WhereItSpawns({
  name,
  isItem,
  isMobile,
}: {
  name: string;
  isItem: boolean;
  isMobile: boolean;
}) {
  const creature = shortName(name);
  const { data: rows } = useQuery({ ...spawnsQuery({ creature }), enabled: isItem || isMobile });
  if (!rows || !(isMobile || (isItem && rows.length > 0))) return null;
  return (
    <Section
      title="Where it spawns"
      actions={rows.length > 0 && <Link to={atlasLink({ creature })}>Show on the map</Link>}
    >
      <SpawnList by="place" rows={rows} />
    </Section>
  );
}
