import { count, Section, SourceLink, type Schemas } from '@/kit';
import { act, useCanAct } from './playthrough';
import { clock, waitStep } from './steps';

type Timer = Schemas['PlayTimer'];

const maxListed = 100;

const span = (seconds: number) => (seconds < 60 ? `${Number(seconds.toFixed(2))} s` : clock(seconds));

/** The timers that are running. Those of the playthrough are kept apart from the many that start-up leaves. */
export function Timers({ timers }: { timers: Timer[] }) {
  const own = timers.filter(({ fromStartup }) => !fromStartup);
  const others = timers.filter(({ fromStartup }) => fromStartup);
  return (
    <>
      <Section title="Pending timers">
        {own.length > 0 ? <TimerList timers={own} /> : <p className="soft">These steps have left none running.</p>}
      </Section>
      {others.length > 0 && (
        <Section title="From start-up">
          <TimerList timers={others} />
        </Section>
      )}
    </>
  );
}

function TimerList({ timers }: { timers: Timer[] }) {
  const isReady = useCanAct();
  return (
    <ul className="plain timers">
      {timers.slice(0, maxListed).map(({ name, due, interval, file, line }, index) => (
        <li key={index}>
          <div className="grow">
            <div className="clip mono" title={name}>
              <SourceLink file={file} line={line}>
                {name.split('.').slice(-2).join('.')}
              </SourceLink>
            </div>
            <span className="soft">
              in {span(due)}
              {interval > 0 && `, then every ${span(interval)}`}
            </span>
          </div>
          <button
            type="button"
            className="button small"
            aria-disabled={!isReady}
            title="Let time pass until it fires"
            onClick={() => act(waitStep(due))}
          >
            Wait
          </button>
        </li>
      ))}
      {timers.length > maxListed && <li className="soft">and {count(timers.length - maxListed, 'later one')}</li>}
    </ul>
  );
}
