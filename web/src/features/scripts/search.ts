import { useEffect, useState } from 'react';
import { serverRoot, useServerEvent, type Schemas } from '@/kit';

export type Match = Schemas['SearchMatch'];

interface Results {
  matches: Match[];
  /** Absent while the search runs. */
  done?: Schemas['SearchDone'];
}

/** The lines that hold a text, as they stream in. The last results stay until the first new ones come. */
export function useSearch(text: string, isRegex: boolean): Results {
  const [results, setResults] = useState<Results>({ matches: [] });
  const [edits, setEdits] = useState(0);
  useServerEvent<Schemas['Change']>(
    'changed',
    ({ topic }) => ['scripts', 'session'].includes(topic) && setEdits((n) => n + 1),
  );

  useEffect(() => {
    if (text === '') return setResults({ matches: [] });
    const query = new URLSearchParams({ q: text, regex: String(isRegex) });
    const stream = new EventSource(`${serverRoot}/api/search?${query}`);
    let matches: Match[] = [];
    const finish = (done: Schemas['SearchDone']) => {
      stream.close();
      setResults({ matches, done });
    };
    stream.addEventListener('matches', (event: MessageEvent<string>) => {
      matches = matches.concat((JSON.parse(event.data) as Schemas['SearchMatches']).matches);
      setResults({ matches });
    });
    stream.addEventListener('done', (event: MessageEvent<string>) =>
      finish(JSON.parse(event.data) as Schemas['SearchDone']),
    );
    stream.addEventListener('error', () =>
      finish({ count: 0, more: false, error: 'The workbench broke off the search.' }),
    );
    return () => stream.close();
  }, [text, isRegex, edits]);

  return results;
}
