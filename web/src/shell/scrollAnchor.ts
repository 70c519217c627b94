/**
 * Keeps the last pressed control at the same position on screen, until the pointer leaves the pane. Changing an input
 * resizes the result above it, which would otherwise move another control under the pointer.
 */
export function anchorScroll(pane: HTMLElement): () => void {
  let anchor: { element: Element; top: number } | undefined;
  let gap = 0;

  const setAnchor = (element: Element) => {
    anchor = { element, top: element.getBoundingClientRect().top };
  };
  // Pads the pane above or below when scrolling alone cannot compensate.
  const pad = (above: number, height: number) => {
    gap = above;
    pane.style.setProperty('--room-above', `${above}px`);
    pane.style.setProperty('--least-height', `${height}px`);
  };
  const release = () => {
    anchor = undefined;
    pad(0, 0);
  };
  const changes = new MutationObserver(() => {
    if (!anchor) return;
    if (!anchor.element.isConnected) return release();
    const moved = anchor.element.getBoundingClientRect().top - anchor.top;
    if (Math.abs(moved) < 1) return;
    const offset = pane.scrollTop + moved - gap;
    pad(Math.max(0, -offset), offset + pane.clientHeight);
    pane.scrollTop = offset;
  });
  changes.observe(pane, { subtree: true, childList: true, characterData: true, attributeFilter: ['open'] });

  const listening = new AbortController();
  const options = { passive: true, signal: listening.signal };
  const onPress = ({ target }: Event) => {
    if (target instanceof Element) setAnchor(target.closest('dialog, .virtual, .input, button, summary') ?? target);
  };
  pane.addEventListener('pointerdown', onPress, options);
  pane.addEventListener('scroll', () => anchor && setAnchor(anchor.element), options);
  pane.addEventListener('pointerleave', release, options);
  window.addEventListener('hashchange', release, options);
  return () => {
    changes.disconnect();
    listening.abort();
  };
}
