import { useQuery } from '@tanstack/react-query';
import { Diff } from '@/kit';
import { stepsQuery } from './edits';
import { useDesign } from './state';

const mostShown = 20;

/** The edits of a gump as diffs, the newest first. While the user is asked about one, it shows that. */
export function Changes({ name }: { name: string }) {
  const steps = (useQuery(stepsQuery(name)).data ?? []).filter(({ undone }) => !undone);
  const offer = useDesign(({ question, pointedAt }) => question && (pointedAt ?? question.offers[0]));
  return (
    <section className="design-changes" aria-label="Changes" key={offer?.diff ?? steps.at(-1)?.id}>
      {offer ? (
        <>
          <h2 className="clip">Not written yet: {offer.title}</h2>
          <Diff diff={offer.diff} label="What the edit would change" />
        </>
      ) : steps.length === 0 ? (
        <p className="soft">Each change is written to the script at once, and shown here. Ctrl+Z takes it back.</p>
      ) : (
        steps
          .slice(-mostShown)
          .toReversed()
          .map(({ id, title, diff }) => (
            <div key={id}>
              <h2 className="clip" title={title}>
                {title}
              </h2>
              <Diff diff={diff} label={`Change ${id}: ${title}`} />
            </div>
          ))
      )}
    </section>
  );
}
