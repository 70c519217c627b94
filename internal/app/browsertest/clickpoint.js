// Returns the centre of the first element of `matches()`, or null while that is absent, moving, disabled or covered.
// With `guard` it also checks the next press, since a page that is still loading may move under the mouse.
async (matches, guard) => {
  const measure = () => {
    const [element] = matches();
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.floor); // a divider is one pixel wide
  };
  const isEnabled = (element) => !element.matches(':disabled, [aria-disabled=true]');
  const isTarget = (node) => matches().some((element) => element.contains(node) && isEnabled(element));

  const before = measure();
  if (!before) return null;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const point = measure();
  if (String(point) !== String(before) || !isTarget(document.elementFromPoint(...point))) return null;
  if (!guard) return point;

  // A press that lands elsewhere is cancelled, so that it can be retried.
  const listening = new AbortController();
  let missed = false;
  let clicked = false;
  const check = (event) => {
    if (clicked) return; // a label passes its click on
    if (event.type === 'pointerdown' || event.type === 'click') missed ||= !isTarget(event.target);
    clicked = event.type === 'click' && !missed;
    if (!missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    window.addEventListener(type, check, { capture: true, signal: listening.signal });
  }
  window.aswTestLanded = () => (listening.abort(), clicked);
  return point;
}
