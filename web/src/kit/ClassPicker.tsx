import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap, type Schemas } from './api';
import { FilterBox } from './controls';
import { Dialog } from './Dialog';
import { qualifier, shortName } from './format';
import { filterClasses, useClasses } from './scripts';
import { Empty, Loaded } from './states';
import { VirtualList } from './virtual';

/** A class's own name, with what sets it apart from others of that name: its outer class or its namespace. */
export function ClassRow({ name }: { name: string }) {
  return (
    <>
      <span className="clip" title={name}>
        {shortName(name)}
      </span>
      <span className="detail clip">{shortName(qualifier(name))}</span>
    </>
  );
}

/** C# for an instance of a class: by its plain constructor, else its one shared instance, else the shortest constructor with default values. */
function instanceOf({ name, ancestors, constructors, properties, fields }: Schemas['BrowseClass']): string {
  const isPublic = ({ modifiers }: { modifiers: string[] }) => modifiers.includes('public');
  const [needed] = constructors
    .filter((constructor) => isPublic(constructor) && constructor.parameters[0]?.type !== 'Serial')
    .map(({ parameters }) => parameters.filter((parameter) => !parameter.default && parameter.modifier !== 'params'))
    .sort((a, b) => a.length - b.length);
  const types = [name, ...ancestors].map(shortName);
  const shared = [...properties, ...fields].find((member) => isPublic(member) && member.modifiers.includes('static') && types.includes(member.type));
  if (shared && needed?.length !== 0) return `${name}.${shared.name}`;
  return `new ${name}(${(needed ?? []).map((parameter) => `${parameter.name}: default`).join(', ')})`;
}

interface Props {
  /** The full name of the type that the class must be, inherit from or implement. */
  base: string;
  /** Called with C# for an instance of the class. */
  onPick: (expression: string) => void;
  onClose: () => void;
}

/** A dialog that offers the concrete classes of a type. */
export function ClassPicker({ base, onPick, onClose }: Props) {
  const [filter, setFilter] = useState('');
  const query = useClasses(/^(object|System\.Object)$/.test(base) ? {} : { extends: base });
  const label = `Pick a kind of ${shortName(base)}`;
  // The dialog stays until the answer comes. One that comes after it has gone is dropped, so it cannot reach another view.
  const { mutate } = useMutation({ mutationFn: (name: string) => unwrap(api.GET('/api/class', { params: { query: { class: name } } })) });
  const pick = ({ name }: { name: string }) =>
    mutate(name, {
      onSettled(type) {
        onClose();
        onPick(type ? instanceOf(type) : `new ${name}()`);
      },
    });
  return (
    <Dialog label={label} onClose={onClose}>
      <div className="class-picker">
        <div className="toolbar">
          <h2>{label}</h2>
          <FilterBox label="Filter classes" value={filter} onChange={setFilter} />
        </div>
        <Loaded query={query}>
          {(classes) => {
            const concrete = classes.filter((type) => type.kind === 'class' && !type.isAbstract && !type.isGeneric);
            const shown = filterClasses(concrete, filter);
            return shown.length === 0 ? (
              <Empty title="No class fits">Write the value as a C# expression instead.</Empty>
            ) : (
              <VirtualList label="Classes" items={shown} resetKey={filter} onOpen={pick}>
                {({ name }) => <ClassRow name={name} />}
              </VirtualList>
            );
          }}
        </Loaded>
      </div>
    </Dialog>
  );
}
