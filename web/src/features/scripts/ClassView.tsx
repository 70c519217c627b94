import { create } from 'zustand';
import {
  DescriptionList,
  Empty,
  FilterBox,
  Icon,
  Link,
  links,
  Loaded,
  matcher,
  OpenInEditor,
  Section,
  Sections,
  Segmented,
  shortName,
  SourceLink,
  useParam,
  useRestoredState,
  ViewHeader,
  type Schemas,
} from '@/kit';
import { useClass } from './queries';
import { byLabel, ClassLink, GumpLink, RefSection, TraceLink } from './refs';
import { methodLabel, type Method } from './tree';

type Class = Schemas['BrowseClass'];
type Property = Schemas['BrowseProperty'];

const useScope = create<'own' | 'inherited'>(() => 'own');

export function ClassView() {
  const query = useClass();
  const name = useParam('class');
  const type = query.data;
  return (
    <>
      <ViewHeader
        title={shortName(name)}
        subtitle={
          type && (
            <SourceLink file={type.file} line={type.line}>
              {type.file}
            </SourceLink>
          )
        }
      >
        {type?.isGump && !type.isAbstract && (
          <Link className="button primary" to={links.gump(type.name)}>
            <Icon name="window" />
            Preview
          </Link>
        )}
        {type && (
          <>
            <Link className="button" to={links.source(type.file, type.line)}>
              <Icon name="code" />
              Source
            </Link>
            <OpenInEditor file={type.file} line={type.line} />
          </>
        )}
      </ViewHeader>
      <Loaded query={query}>{(type) => <Body key={type.name} type={type} />}</Loaded>
    </>
  );
}

function Body({ type }: { type: Class }) {
  const scope = useScope();
  const [filter, setFilter] = useRestoredState('members filter', '');
  const matches = matcher(filter);
  const only = <Member extends { name: string }>(members: Member[]) => members.filter(({ name }) => matches(name));
  const own = { ...type, class: type.name };
  const groups = [own, ...(scope === 'inherited' ? (type.inherited ?? []) : [])].flatMap((owner) => {
    const from = owner === own ? '' : ` from ${shortName(owner.class)}`;
    const methods = (members: Method[]) =>
      members.map((method, i) => <MethodRow key={i} owner={owner.class} tracedOn={type.name} method={method} />);
    const values = (members: Property[]) => members.map((property, i) => <PropertyRow key={i} property={property} />);
    return [
      { title: 'Constructors', rows: owner === own && !filter ? methods(owner.constructors) : [] },
      { title: `Methods${from}`, rows: methods(only(owner.methods)) },
      { title: `Properties${from}`, rows: values(only(owner.properties)) },
      { title: type.kind === 'enum' ? 'Values' : `Fields${from}`, rows: values(only(owner.fields)) },
    ].filter(({ rows }) => rows.length > 0);
  });

  return (
    <div className="scroll pad">
      <div className="class-body">
        <Sections slot="class" props={type} />
        <div className="row member-tools">
          <FilterBox label="Filter members" value={filter} onChange={setFilter} />
          {Boolean(type.inherited?.length) && (
            <Segmented
              label="Members"
              value={scope}
              options={[
                ['own', 'Own'],
                ['inherited', 'With inherited'],
              ]}
              onChange={(scope) => useScope.setState(scope)}
            />
          )}
        </div>
        {groups.length === 0 && <Empty title={filter ? 'No member matches' : 'It declares no members'} />}
        {groups.map(({ title, rows }, index) => (
          <Section key={index} title={title}>
            <ul className="plain members">{rows}</ul>
          </Section>
        ))}
      </div>
    </div>
  );
}

/** A member's attributes, and its modifiers other than "public". */
function Marks({ member }: { member: Method | Property }) {
  const marks = [
    ...member.attributes.map((name) => `[${name}]`),
    ...member.modifiers.filter((modifier) => modifier !== 'public'),
  ];
  return (
    <span className="marks" title={member.attributeSources.join('\n')}>
      {marks.join(' ')}
    </span>
  );
}

function MethodRow({ owner, tracedOn, method }: { owner: string; tracedOn: string; method: Method }) {
  const isConstructor = method.name === '.ctor';
  return (
    <li>
      <code className="grow">
        <Link to={links.method(owner, method.name, method.line)}>{methodLabel(owner, method.name)}</Link>
        {method.signature}
        {!isConstructor && method.returnType !== 'void' && <span className="type"> {method.returnType}</span>}
        {method.gumps.map((name) => (
          <GumpLink key={name} name={name} />
        ))}
      </code>
      <Marks member={method} />
      <TraceLink owner={tracedOn} method={method} />
    </li>
  );
}

function PropertyRow({ property }: { property: Property }) {
  return (
    <li>
      <code className="grow">
        <Link to={links.name(property.file, property.line, { name: property.name })}>{property.name}</Link>{' '}
        <span className="type">{property.type}</span>
        {property.value && ` = ${property.value}`}
      </code>
      <Marks member={property} />
    </li>
  );
}

export function ClassInspect() {
  const { data: type } = useClass();
  if (!type) return null;
  return (
    <>
      <Section title={type.kind}>
        <DescriptionList
          rows={[
            ['Namespace', type.namespace],
            ['Modifiers', type.modifiers.join(' ')],
            [
              'Attributes',
              type.attributeSources.length > 0 &&
                type.attributeSources.map((source, i) => (
                  <code key={i} className="line">
                    [{source}]
                  </code>
                )),
            ],
            [
              'Interfaces',
              type.interfaces.length > 0 && (
                <div className="row names">
                  {type.interfaces.map((name) => (
                    <ClassLink key={name} name={name} />
                  ))}
                </div>
              ),
            ],
            [
              'Parts',
              type.parts.length > 1 &&
                type.parts.map((part, i) => (
                  <div key={i}>
                    <SourceLink {...part} />
                  </div>
                )),
            ],
          ]}
        />
      </Section>
      {type.ancestors.length > 0 && (
        <Section title="Inheritance">
          <ol className="plain chain">
            {type.ancestors.toReversed().map((name) => (
              <li key={name}>
                <ClassLink name={name} />
              </li>
            ))}
            <li>{shortName(type.name)}</li>
          </ol>
        </Section>
      )}
      <RefSection
        key={type.name}
        title="Subclasses"
        refs={byLabel(type.subclasses.map((name) => ({ label: shortName(name), href: links.class(name) })))}
      />
    </>
  );
}
