import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { ViewStateContext, type ViewState } from './viewState';

/** A modal dialog, open for as long as it is rendered. Escape and a click outside ask to close it. */
export function Dialog({ label, onClose, children }: { label: string; onClose: () => void; children: ReactNode }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [viewState] = useState<ViewState>(() => new Map());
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
      <ViewStateContext value={viewState}>{children}</ViewStateContext>
    </dialog>
  );
}
