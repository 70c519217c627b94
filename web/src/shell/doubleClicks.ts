// Makes a double click, or a held Enter, act once. The second click would otherwise repeat the action, or press
// whatever the first put under the pointer. A control that people click fast on purpose, such as zoom, opts out with a
// `data-repeats` attribute on it or around it.

const controls = 'button, a, input, select, textarea, summary, label, .cm-editor';

/** The control that an event is aimed at, or else its element. */
function controlOf({ target }: Event): Element | undefined {
  return target instanceof Element ? (target.closest(controls) ?? target) : undefined;
}

const repeats = (control?: Element) => Boolean(control?.closest('[data-repeats]'));

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardDoubleClicks(): void {
  let first: Element | undefined;
  let isOnAnother = false;

  // Allow a second press on the same element, since it selects a word or steps a number.
  const onMouseDown = (event: MouseEvent) => {
    if (event.detail < 2) first = controlOf(event);
    isOnAnother = controlOf(event) !== first;
    if (isOnAnother) drop(event);
  };
  const onClick = (event: MouseEvent) => {
    if (event.detail > 1 && (isOnAnother || !repeats(first))) drop(event);
  };
  const onDoubleClick = (event: MouseEvent) => {
    if (isOnAnother) drop(event);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (!event.repeat || event.key !== 'Enter') return;
    const control = controlOf(event);
    if (!repeats(control) && !(control instanceof HTMLTextAreaElement)) drop(event);
  };

  window.addEventListener('mousedown', onMouseDown, { capture: true });
  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('dblclick', onDoubleClick, { capture: true });
  window.addEventListener('keydown', onKeyDown, { capture: true });
}
