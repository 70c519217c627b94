import { useEffect, useState } from 'react';
import { layPack } from './pack';
import { fromDrop } from './packFiles';

/** Takes files that are dropped anywhere on the page as a pack. */
export function PackDrop() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    let isOwnDrag = false; // a picture that is dragged within the page counts as a file too
    const listening = new AbortController();
    const on = (type: `drag${'start' | 'end' | 'over' | 'leave'}` | 'drop', handle: (event: DragEvent) => void) =>
      window.addEventListener(type, handle, { capture: true, signal: listening.signal });
    const filesOf = ({ dataTransfer }: DragEvent) =>
      !isOwnDrag && dataTransfer?.types.includes('Files') ? dataTransfer : undefined;

    on('dragstart', (event) => setTimeout(() => (isOwnDrag = !event.defaultPrevented)));
    on('dragend', () => (isOwnDrag = false));
    on('dragleave', (event) => event.relatedTarget === null && setOver(false));
    on('dragover', (event) => {
      const files = filesOf(event);
      if (!files) return;
      event.preventDefault();
      files.dropEffect = 'copy';
      setOver(true);
    });
    on('drop', (event) => {
      const files = filesOf(event);
      setOver(false);
      if (!files) return;
      event.preventDefault();
      event.stopPropagation();
      void layPack(fromDrop(files));
    });
    return () => listening.abort();
  }, []);
  return (
    isOver && (
      <div className="pack-drop state">
        <p className="state-title">Drop a pack to try it</p>
        <p>A zip, a folder or C# files. They are laid over the shard in memory, and nothing is written.</p>
      </div>
    )
  );
}
