// Searching, filtering and sorting. The pages can be read without it.
(() => {
  'use strict';

  const root = document.currentScript.src.replace(/wiki\.js(\?.*)?$/, '');
  const maxResults = 12;
  const kinds = { creatures: 'creature', items: 'item', recipes: 'craft', vendors: 'vendor', places: 'place' };

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const wordsOf = (text) => text.toLowerCase().split(/\s+/).filter(Boolean);
  const hasAll = (text, words) => words.every((word) => text.toLowerCase().includes(word));

  function resultOf([name, detail, path, picture]) {
    const link = element('a', { href: root + path });
    if (picture) link.append(element('img', { src: root + picture, alt: '' }));
    link.append(name, element('small', { textContent: detail || kinds[path.split('/')[0]] }));
    return link;
  }

  function find(text) {
    const words = wordsOf(text);
    const rank = ([name]) => (name.toLowerCase().startsWith(words[0]) ? 0 : 1000) + name.length;
    return window.wikiPages
      .filter(([name, detail, path]) => hasAll(`${name} ${detail} ${path.slice(path.indexOf('/') + 1, -5)}`, words))
      .sort((a, b) => rank(a) - rank(b))
      .slice(0, maxResults);
  }

  function setUpSearch(form) {
    const input = form.querySelector('input');
    const results = form.querySelector('.results');
    let chosen = 0;
    let loaded;
    const load = () =>
      (loaded ??= new Promise((onload) => document.head.append(element('script', { src: root + 'search.js', onload }))));
    const choose = (index) => {
      const links = [...results.querySelectorAll('a')];
      chosen = (index + links.length) % links.length || 0;
      links.forEach((link, i) => link.classList.toggle('chosen', i === chosen));
    };
    input.addEventListener('focus', load);
    input.addEventListener('input', async () => {
      await load();
      const text = input.value.trim();
      results.replaceChildren(...(text ? find(text).map(resultOf) : []));
      if (text && !results.firstChild) results.append(element('p', { textContent: 'Nothing has that name.' }));
      choose(0);
    });
    input.addEventListener('keydown', (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step) return;
      event.preventDefault();
      choose(chosen + step);
    });
    // Some browsers do not focus a link that is pressed, and would hide the results before the click.
    results.addEventListener('mousedown', (event) => event.preventDefault());
    form.addEventListener('submit', async (event) => {
      event.preventDefault();
      await load();
      results.querySelector('.chosen')?.click();
    });
    document.addEventListener('keydown', (event) => {
      if (event.key !== '/' || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      input.focus();
    });
    form.hidden = false;
  }

  function sortBy(header) {
    const table = header.closest('table');
    const direction = header.ariaSort === 'ascending' ? -1 : 1;
    for (const other of table.querySelectorAll('th')) other.ariaSort = null;
    header.ariaSort = direction > 0 ? 'ascending' : 'descending';
    const rows = [...table.tBodies[0].rows].map((row) => ({ row, text: row.cells[header.cellIndex].textContent }));
    rows.sort((a, b) => {
      if (!a.text || !b.text) return !a.text - !b.text;
      return direction * (parseFloat(a.text) - parseFloat(b.text) || a.text.localeCompare(b.text));
    });
    table.tBodies[0].replaceChildren(...rows.map(({ row }) => row));
  }

  function addFilter(table) {
    const input = element('input', { type: 'search', className: 'filter', placeholder: 'Filter', ariaLabel: 'Filter' });
    input.addEventListener('input', () => {
      const words = wordsOf(input.value);
      for (const row of table.tBodies[0].rows) row.hidden = !hasAll(row.textContent, words);
    });
    table.parentElement.before(input);
  }

  setUpSearch(document.querySelector('header form'));
  document.querySelectorAll('table.long').forEach(addFilter);
  for (const header of document.querySelectorAll('th')) {
    header.replaceChildren(element('button', { textContent: header.textContent, onclick: () => sortBy(header) }));
  }
})();
