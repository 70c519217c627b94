// An editor shows the page in a frame, under a secret path that takes the place of the cookie.

const { pathname } = window.location;

/** Whether the page is inside an editor, which has the code beside it. */
export const isEmbedded = /\/embedded\/[0-9a-f]+\/$/.test(pathname);

/** What comes before the path of every route. */
export const serverRoot = isEmbedded ? pathname.slice(0, -1) : '';

/** What the page asks of the editor. `editors/vscode/src/panel.ts` reads it. */
type EditorRequest =
  | { kind: 'show'; file: string; line?: number }
  | { kind: 'save'; files: string[] }
  | { kind: 'palette' }
  | { kind: 'remember'; address: string };

/** The editor's origin cannot be known. Only one who has the secret path can be the parent. */
export const tellEditor = (request: EditorRequest) => window.parent.postMessage(request, '*');
