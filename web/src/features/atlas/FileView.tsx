import { useQuery } from '@tanstack/react-query';
import { Code, fileName, Loaded, OpenInEditor, setParams, useParam, ViewHeader } from '@/kit';
import { fileQuery } from './queries';

/** A spawn, region or location file, at a line. */
export default function FileView() {
  const file = useParam('file');
  const line = Number(useParam('line')) || undefined;
  const text = useQuery(fileQuery(file));
  return (
    <>
      <ViewHeader title={fileName(file)} subtitle={file}>
        <OpenInEditor file={file} line={line} />
      </ViewHeader>
      <Loaded query={text}>
        {(data) => <Code label={file} text={data} line={line} onLine={(number) => setParams({ line: number })} />}
      </Loaded>
    </>
  );
}
