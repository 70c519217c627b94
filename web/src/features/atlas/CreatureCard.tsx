import { useQuery } from '@tanstack/react-query';
import { Fragment } from 'react';
import { DescriptionList, Link, links, Loaded, Section, Sections, SourceLink } from '@/kit';
import { classesQuery } from './queries';

/** The class that the server builds for a spawn entry's name. */
export function CreatureCard({ creature }: { creature: string }) {
  const classes = useQuery(classesQuery(creature));
  return (
    <Section title="Class">
      <Loaded query={classes}>
        {(found) => (
          <div className="stack">
            {found.length === 0 && <p className="soft">No mobile or item in the scripts is called {creature}.</p>}
            {found.map(({ name, file, line }) => (
              <Fragment key={name}>
                <DescriptionList
                  rows={[
                    [
                      'Class',
                      <Link key="class" to={links.class(name)}>
                        {name}
                      </Link>,
                    ],
                    ['Source', <SourceLink key="source" file={file} line={line} />],
                  ]}
                />
                <Sections slot="summary" props={{ name }} />
              </Fragment>
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
