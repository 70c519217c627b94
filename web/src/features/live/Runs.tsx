import { useMutation } from '@tanstack/react-query';
import { Badge, Empty, Loaded, queryClient, Section, shortName, type Schemas } from '@/kit';
import { ConnectionSection } from './Connection';
import { callGateway, runPath, useConnection, useGateway, useMayAsk, type Owned } from './gateway';
import { Picture } from './Picture';

type OwnedObject = Schemas['ProtocolObject'];

/** Such as "3 removed, 1 gone". */
function tally(objects: OwnedObject[]): string {
  const counts = (['removed', 'released', 'gone'] as const).map((outcome) => [objects.filter((object) => object.outcome === outcome).length, outcome] as const);
  return counts.flatMap(([number, outcome]) => (number > 0 ? `${number} ${outcome}` : [])).join(', ') || 'nothing was left';
}

export function Runs() {
  const switchedOn = useConnection().data?.status?.hello?.eventsEnabled === true;
  const available = useMayAsk('world') && switchedOn;
  const owned = useGateway<Owned>('/runs', available);
  const despawn = useMutation({
    mutationFn: ({ run, serial }: { run: string; serial?: number }) => callGateway<Owned>(runPath(run) + (serial ? `/objects/${serial}` : ''), { method: 'DELETE' }),
    onSettled: () => queryClient.invalidateQueries({ queryKey: ['live', '/runs'] }),
  });
  if (!available) return <ConnectionSection />;
  return (
    <>
      {(despawn.data ?? despawn.error) && (
        <p className={despawn.error ? 'notice bad' : 'notice'} role="status">
          {despawn.variables?.run}: {despawn.data ? tally(despawn.data.objects) : despawn.error?.message}
        </p>
      )}
      <Loaded query={owned}>
        {({ objects }) =>
          objects.length === 0 ? (
            <Empty title="No runs">What a run places is listed here.</Empty>
          ) : (
            [...new Set(objects.map(({ run }) => run))].map((run) => (
              <Section
                key={run}
                title={run}
                actions={
                  <button type="button" className="button small" disabled={despawn.isPending} onClick={() => despawn.mutate({ run })}>
                    End run
                  </button>
                }
              >
                <ul className="plain">
                  {objects
                    .filter((object) => object.run === run)
                    .map((object) => (
                      <Row key={object.serial} object={object} remove={() => despawn.mutate(object)} />
                    ))}
                </ul>
              </Section>
            ))
          )
        }
      </Loaded>
    </>
  );
}

function Row({ object, remove }: { object: OwnedObject; remove: () => void }) {
  const { place, deadline, state } = object;
  const name = object.name ?? shortName(object.type);
  const details = [place && `${place.facet} ${place.x}, ${place.y}`, deadline && `until ${new Date(deadline).toLocaleString()}`].filter(Boolean).join(' · ');
  return (
    <li className="live-owned">
      <Picture look={object} size={36} />
      <div className="grow">
        <div className="clip">{name}</div>
        <div className="soft clip live-caption" title={details}>
          {details}
        </div>
      </div>
      {state !== 'present' && <Badge tone={state === 'gone' ? 'bad' : 'warn'}>{state}</Badge>}
      <button type="button" className="button small quiet" aria-label={`Remove ${name}`} onClick={remove}>
        Remove
      </button>
    </li>
  );
}
