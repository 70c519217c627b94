import { useQuery } from '@tanstack/react-query';
import {
  api,
  DescriptionList,
  links,
  Loaded,
  OpenInEditor,
  Section,
  shortName,
  SourceLink,
  unwrap,
  useParam,
  ViewHeader,
} from '@/kit';
import { useMethod, useMethodName, usePinnedOverload } from './queries';
import { byLabel, ClassLink, GumpLink, methodRef, RefSection, TraceLink } from './refs';
import { LinkedSource } from './SourceView';
import { methodLabel } from './tree';

export function MethodView() {
  const asked = useMethodName();
  const query = useMethod();
  const method = query.data;
  usePinnedOverload();
  return (
    <>
      <ViewHeader
        title={`${shortName(asked.class)}.${methodLabel(asked.class, asked.method)}`}
        subtitle={
          method && (
            <SourceLink file={method.file} line={method.line}>
              {method.file}
            </SourceLink>
          )
        }
      >
        {method && (
          <>
            <TraceLink owner={asked.class} method={method} className="button primary" />
            <OpenInEditor file={method.file} line={method.line} />
          </>
        )}
      </ViewHeader>
      <Loaded query={query}>
        {({ file, line, endLine }) => <LinkedSource file={file} line={line} endLine={endLine} />}
      </Loaded>
    </>
  );
}

export function MethodInspect() {
  const { data: method } = useMethod();
  if (!method) return null;
  const isConstructor = method.name === '.ctor';
  const parameters = method.parameters.map(({ modifier, type, name, default: value }) => (
    <code key={name} className="line">
      {modifier} <span className="type">{type}</span> {name}
      {value && ` = ${value}`}
    </code>
  ));
  const overloads = method.overloads.map(({ name, signature, line }) => ({
    label: signature,
    href: links.method(method.class, name, line),
  }));
  return (
    <div key={`${method.file}:${method.line}`}>
      <Section title={isConstructor ? 'Constructor' : 'Method'}>
        <DescriptionList
          rows={[
            ['Class', <ClassLink name={method.class} />],
            ['Modifiers', method.modifiers.join(' ')],
            ['Parameters', parameters.length > 0 ? parameters : 'none'],
            ['Returns', !isConstructor && <code className="type">{method.returnType}</code>],
            [
              'Attributes',
              method.attributeSources.length > 0 &&
                method.attributeSources.map((source, i) => (
                  <code key={i} className="line">
                    [{source}]
                  </code>
                )),
            ],
            [
              'Sends',
              method.callsGump &&
                (method.gumps.length > 0
                  ? method.gumps.map((name) => (
                      <div key={name}>
                        <GumpLink name={name} />
                      </div>
                    ))
                  : 'a gump chosen at run time'),
            ],
          ]}
        />
      </Section>
      <RefSection title="Overloads" refs={overloads} />
      <RefSection title="Overrides" refs={method.overrides.map(methodRef)} />
      <RefSection title="Overridden by" refs={byLabel(method.overriddenBy.map(methodRef))} />
      <Callers line={method.line} />
    </div>
  );
}

function Callers({ line }: { line: number }) {
  const name = { class: useParam('class'), method: useParam('method'), line };
  const query = useQuery({
    queryKey: ['callers', name],
    queryFn: ({ signal }) => unwrap(api.GET('/api/method/callers', { params: { query: name }, signal })),
  });
  return (
    <Loaded query={query} label="Finding callers…">
      {({ callers, more }) => {
        const refs = callers.map((caller) => ({
          label: methodRef(caller).label,
          detail: caller.isIndirect ? 'via base' : `:${caller.line}`,
          hint: caller.text,
          href: links.source(caller.file, caller.line),
        }));
        return (
          <RefSection
            title={more ? 'First callers' : 'Callers'}
            refs={refs}
            none={<p className="soft">No script calls it by name.</p>}
          />
        );
      }}
    </Loaded>
  );
}
