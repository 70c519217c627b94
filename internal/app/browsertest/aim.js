// Finds the point at which to press an element, and guards the press: a page that is still loading may move under the mouse.
// `matches` lists the elements that would do. It gives null while the first is absent, moving, disabled or covered.
async (matches, guard) => {
  const measure = () => {
    const [element] = matches();
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.floor); // a divider is one pixel wide
  };
  const isTarget = (node) => matches().some((element) => element.contains(node) && !element.matches(':disabled, [aria-disabled=true]'));

  const before = measure();
  if (!before) return null;
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const point = measure();
  if (String(point) !== String(before) || !isTarget(document.elementFromPoint(...point))) return null;
  if (!guard) return point;

  // A press that lands elsewhere is kept from the page, so it can be tried again.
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
