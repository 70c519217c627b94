import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { MemoryContext, type Memory } from './memory';

/** A modal dialog, open for as long as it is rendered. Escape and a click outside ask to close it. */
export function Dialog({ label, onClose, children }: { label: string; onClose: () => void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [memory] = useState<Memory>(() => new Map());
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector('input')?.focus();
    return () => element?.close(); // gives the focus back
  }, []);
  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-label={label}
      onCancel={onClose}
      onMouseDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <MemoryContext value={memory}>{children}</MemoryContext>
    </dialog>
  );
}
