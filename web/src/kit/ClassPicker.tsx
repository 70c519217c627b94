import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api, unwrap } from './api';
import { FilterBox } from './controls';
import { Dialog } from './Dialog';
import { qualifier, shortName } from './format';
import { instanceOf } from './inputValues';
import { filterClasses, useClasses } from './scripts';
import { Empty, Loaded } from './states';
import { VirtualList } from './virtual';

/** A class's short name, with its outer class or namespace to tell it from others of that name. */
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
  // The dialog stays open until the response arrives. A response that arrives later is dropped, so it cannot change
  // another view.
  const { mutate } = useMutation({
    mutationFn: (name: string) => unwrap(api.GET('/api/class', { params: { query: { class: name } } })),
  });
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
