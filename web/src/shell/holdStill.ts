/**
 * Keeps the control that was last pressed in a pane where it is, until the pointer leaves the pane.
 * An input changes the result above it, which would otherwise push another control under the pointer.
 */
export function holdStill(pane: HTMLElement): () => void {
  let held: { element: Element; top: number } | undefined;
  let gap = 0;

  const hold = (element: Element) => {
    held = { element, top: element.getBoundingClientRect().top };
  };
  // Where scrolling cannot make up for the move, the pane gets empty room above or below.
  const makeRoom = (above: number, height: number) => {
    gap = above;
    pane.style.setProperty('--room-above', `${above}px`);
    pane.style.setProperty('--least-height', `${height}px`);
  };
  const release = () => {
    held = undefined;
    makeRoom(0, 0);
  };
  const changes = new MutationObserver(() => {
    if (!held) return;
    if (!held.element.isConnected) return release();
    const moved = held.element.getBoundingClientRect().top - held.top;
    if (Math.abs(moved) < 1) return;
    const offset = pane.scrollTop + moved - gap;
    makeRoom(Math.max(0, -offset), offset + pane.clientHeight);
    pane.scrollTop = offset;
  });
  changes.observe(pane, { subtree: true, childList: true, characterData: true, attributeFilter: ['open'] });

  const listening = new AbortController();
  const options = { passive: true, signal: listening.signal };
  const onPress = ({ target }: Event) => {
    if (target instanceof Element) hold(target.closest('dialog, .virtual, .input, button, summary') ?? target);
  };
  pane.addEventListener('pointerdown', onPress, options);
  pane.addEventListener('scroll', () => held && hold(held.element), options);
  pane.addEventListener('pointerleave', release, options);
  window.addEventListener('hashchange', release, options);
  return () => {
    changes.disconnect();
    listening.abort();
  };
}
