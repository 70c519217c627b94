import { Segmented, useRestoredState } from '@/kit';
import { Journal } from './JournalList';
import { Scenarios } from './Scenarios';

const lists = [
  ['journal', 'Journal'],
  ['tests', 'Tests'],
] as const;

export function PlayBrowse() {
  const [list, setList] = useRestoredState<'journal' | 'tests'>('list', 'journal');
  return (
    <>
      <div className="toolbar">
        <Segmented label="List" value={list} options={lists} onChange={setList} />
      </div>
      {list === 'journal' ? <Journal /> : <Scenarios onOpen={() => setList('journal')} />}
    </>
  );
}
