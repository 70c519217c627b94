import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, Dialog, fileName, Link, links, navigate, unwrap, type CodeName, type Schemas } from '@/kit';

type Definition = Schemas['BrowseDefinition'];

const linkTo = ({ file, line, column }: Definition) => links.name(file, line, { column });

/** How long the "not declared" message is shown. */
const noticeMilliseconds = 2500;

/** Follows a name of a file to where it is declared. `outcome` is shown when that is not one place. */
export function useDefinition(file: string) {
  const { mutate, reset, data, error, variables } = useMutation({
    mutationFn: ({ line, column }: CodeName) =>
      unwrap(api.GET('/api/definition', { params: { query: { file, line, column } } })),
  });
  const follow = (name: CodeName) =>
    mutate(name, { onSuccess: ([only, other]) => only && !other && navigate(linkTo(only)) });

  const failure = error?.message ?? (data?.length === 0 && `${variables?.name} is not declared in the shard’s files.`);
  useEffect(() => {
    const timer = failure ? setTimeout(reset, noticeMilliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [failure, reset]);

  const outcome = failure ? (
    <p className="notice toast" role="status">
      {failure}
    </p>
  ) : (
    data && data.length > 1 && <Choice name={variables.name} definitions={data} onClose={reset} />
  );
  return { follow, outcome };
}

function Choice({ name, definitions, onClose }: { name: string; definitions: Definition[]; onClose: () => void }) {
  return (
    <Dialog label={`Declarations of ${name}`} onClose={onClose}>
      <div className="stack pad definitions">
        <h2>Declarations of {name}</h2>
        {definitions.map((each) => (
          <Link key={linkTo(each)} to={linkTo(each)} className="row" title={each.file} onClick={onClose}>
            <code className="grow">{each.label}</code>
            <code className="soft">{`${fileName(each.file)}:${each.line}`}</code>
          </Link>
        ))}
      </div>
    </Dialog>
  );
}
