const outlines = {
  back: 'M10 3 5 8l5 5',
  forward: 'm6 3 5 5-5 5',
  down: 'm3 6 5 5 5-5',
  up: 'M8 13V3M4 7l4-4 4 4',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0Zm-1.2 3.3L14 14',
  refresh: 'M13.5 8a5.5 5.5 0 1 1-1.8-4.1M12 1.5v3H9',
  settings: 'M2 4.5h7m3 0h2M2 11.5h2m3 0h7M9 2.5v4m-2 3v4',
  copy: 'M5.5 5.5h8v8h-8zM3 10.5h-.5v-8h8V3',
  check: 'm3 8.5 3.5 3.5L13 4.5',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H6',
  close: 'm4 4 8 8m0-8-8 8',
  folder: 'M1.5 3.5h4.5L7.5 5h7v8h-13z',
  file: 'M3.5 1.5h6l3 3v10h-9zM9.5 1.5v3h3',
  code: 'm5 4-4 4 4 4m6-8 4 4-4 4',
  external: 'M9 2.5h4.5V7m0-4.5L7 9M6.5 3.5h-4v10h10v-4',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11',
  flow: 'M6 1.5h4v3H6zM1.5 11.5h4v3h-4zm9 0h4v3h-4zM8 4.5V8m-4.5 3.5V8h9v3.5',
  window: 'M1.5 2.5h13v11h-13zM1.5 5.5h13',
  item: 'M4.5 2.5h7l3 4L8 14 1.5 6.5zM1.5 6.5h13',
  mobile: 'M10.8 4.8a2.8 2.8 0 1 1-5.6 0 2.8 2.8 0 0 1 5.6 0ZM2.5 14a5.5 4.5 0 0 1 11 0z',
  warning: 'M8 2 1.5 13.5h13zM8 6.5v3m0 2v.01',
  play: 'M4.5 2.5v11L13 8z',
  plus: 'M8 3v10M3 8h10',
  edit: 'm2.5 13.5.8-3.3L11 2.5 13.5 5l-7.7 7.7z',
  list: 'M2.5 4h11m-11 4h11m-11 4h11',
  sound: 'M2 6v4h2.5L8 13V3L4.5 6zm8.5-.5a3.5 3.5 0 0 1 0 5m2-7a6.3 6.3 0 0 1 0 9',
  pause: 'M5 3v10m6-10v10',
};

/** A decorative icon. A button that holds nothing else needs an aria-label. */
export function Icon({ name }: { name: keyof typeof outlines }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
