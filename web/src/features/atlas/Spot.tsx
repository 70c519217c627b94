import { useQuery } from '@tanstack/react-query';
import { Badge, DescriptionList, duration, fileName, Icon, Link, Loaded, Section, setParams } from '@/kit';
import { atlasLink, fileLink, spotQuery, type SpawnPoint, type Tile } from './queries';

function FileLink({ file, line }: { file: string; line: number }) {
  return (
    <Link className="source-link" to={fileLink(file, line)} title={`${file}:${line}`}>
      {`${fileName(file)}:${line}`}
    </Link>
  );
}

function Spawner({ title, point }: { title: string; point: SpawnPoint }) {
  const { facet, area, minDelay, maxDelay } = point;
  const creatures = point.entries.map(({ creature, maxCount }) => (
    <div key={creature}>
      <Link to={atlasLink({ creature, facet })}>{creature}</Link> <span className="soft">×{maxCount}</span>
    </div>
  ));
  return (
    <Section title={title} actions={!point.running && <Badge tone="warn">Switched off</Badge>}>
      <DescriptionList
        rows={[
          ['Name', point.name],
          ['Spawns', creatures.length > 0 ? creatures : 'Nothing'],
          ['At once', point.running ? `up to ${point.maxCount}` : `none; up to ${point.maxCount} once switched on`],
          ['Every', maxDelay > minDelay ? `${duration(minDelay)} to ${duration(maxDelay)}` : duration(minDelay)],
          ['Area', `${area.width} × ${area.height} tiles, at height ${point.z}`],
          ['File', <FileLink key="file" file={point.file} line={point.line} />],
        ]}
      />
    </Section>
  );
}

/** Everything on the picked tile, each with a link to where it is written. */
export function SpotSections({ facet, tile }: { facet: string; tile: Tile }) {
  const spot = useQuery(spotQuery({ facet, ...tile }));
  const close = (
    <button
      type="button"
      className="button small quiet"
      aria-label="Clear the picked tile"
      onClick={() => setParams({ x: null, y: null })}
    >
      <Icon name="close" />
    </button>
  );
  const written = (records: { name: string; file: string; line: number }[]) =>
    records.length > 0 &&
    records.map(({ name, file, line }, index) => (
      <div key={index}>
        {name} <FileLink file={file} line={line} />
      </div>
    ));
  return (
    <Loaded query={spot}>
      {({ place, placeKind, points, regionSpawns, regions, landmarks, altars }) => (
        <>
          <Section title={`Tile ${tile.x}, ${tile.y}`} actions={close}>
            <DescriptionList
              rows={[
                [
                  placeKind === 'landmark' ? 'Near' : 'Place',
                  <Link key="place" to={atlasLink({ place, facet })}>
                    {place}
                  </Link>,
                ],
                ['Regions', written(regions)],
                ['Landmark', written(landmarks)],
              ]}
            />
          </Section>
          {altars.map((altar, index) => (
            <Section key={index} title="Champion altar">
              <DescriptionList
                rows={[
                  ['Name', altar.name],
                  ['Type', altar.type || 'Picked at random'],
                  ['Group', altar.group],
                  ['Radius', altar.radius],
                  ['File', <FileLink key="file" file={altar.file} line={altar.line} />],
                ]}
              />
            </Section>
          ))}
          {points.map((point, index) => (
            <Spawner key={index} title="Spawn point" point={point} />
          ))}
          {regionSpawns.map((point, index) => (
            <Spawner key={index} title="Region spawn" point={point} />
          ))}
        </>
      )}
    </Loaded>
  );
}
