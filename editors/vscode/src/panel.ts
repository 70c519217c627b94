// Shows the workbench's own page beside the code, in a frame inside a webview.
import { randomUUID } from 'node:crypto';
import { realpathSync } from 'node:fs';
import * as path from 'node:path';
import * as vscode from 'vscode';
import type { Info, Server } from './server';
import { isFile } from './setup';

/** What the page asks of the editor. `web/src/kit/embedding.ts` sends it. */
type PageRequest =
  | { kind: 'show'; file: string; line?: number }
  | { kind: 'save'; files: string[] }
  | { kind: 'palette' }
  | { kind: 'remember'; address: string };

/** The address of one of the page's views. */
export const addressOf = (path: string, params: Record<string, string>) =>
  `#${path}?${new URLSearchParams(params).toString()}`;

/** Returns the page's address as the user's browser or window reaches it, which may be through a tunnel. */
async function reachable(address: string): Promise<URL> {
  const { origin, pathname } = new URL(address);
  // Only the origin is resolved, since some hosts drop the path.
  const url = new URL((await vscode.env.asExternalUri(vscode.Uri.parse(origin))).toString(true));
  url.pathname = url.pathname.replace(/\/$/, '') + pathname;
  return url;
}

function frameHtml(page: URL, hash: string): string {
  const nonce = randomUUID();
  const literal = (text: string) => JSON.stringify(text).replaceAll('<', '\\u003c');
  return `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; frame-src ${page.origin}; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<style nonce="${nonce}">iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0; }</style>
<iframe title="Artificer's Scrollwork" allow="clipboard-write; autoplay; cross-origin-isolated"></iframe>
<script nonce="${nonce}">
  const editor = acquireVsCodeApi();
  const frame = document.querySelector('iframe');
  const page = ${literal(page.href)};
  frame.src = page + ${literal(hash)};
  addEventListener('message', ({ source, origin, data }) => {
    if (source === frame.contentWindow) {
      if (origin === ${literal(page.origin)}) editor.postMessage(data);
    } else if (typeof data === 'string' && data.startsWith('#')) {
      frame.src = page + data;
    }
  });
</script>`;
}

export class Panel {
  private panel?: vscode.WebviewPanel;
  private info?: Info;
  private page?: string;

  /** The address of the view, while the panel is open. */
  private address?: string;

  /** The file that the panel has last followed or led to. Staying in that file does not change the view. */
  private file?: string;

  constructor(private readonly server: Server) {}

  async show(address: string): Promise<void> {
    if (!(await this.server.ensureRunning())) return;
    this.panel ??= this.create();
    this.panel.reveal(undefined, true);
    await this.switchTo(address);
  }

  /** Moves on to a gump of the file that the user has turned to, if the panel shows one of another file. */
  async follow(file: vscode.Uri, gumps: string[]): Promise<void> {
    if (file.toString() === this.file) return;
    this.file = file.toString();
    const [view, query] = this.address?.split('?') ?? [];
    const isShown = gumps.includes(new URLSearchParams(query).get('class') ?? '');
    if (view === '#/gump' && gumps[0] && !isShown) await this.switchTo(addressOf('/gump', { class: gumps[0] }));
  }

  /** Loads the page from the server's new address. */
  async reconnect(): Promise<void> {
    if (this.address) await this.switchTo(this.address);
  }

  private async switchTo(address: string): Promise<void> {
    this.address = address;
    this.info = await this.server.request<Info>('asw/info');
    const page = await reachable(this.info.embedded);
    if (!this.panel) return;
    if (page.href === this.page) await this.panel.webview.postMessage(address);
    else this.panel.webview.html = frameHtml(page, address);
    this.page = page.href;
  }

  private create(): vscode.WebviewPanel {
    const panel = vscode.window.createWebviewPanel(
      'asw.page',
      'Scrollwork',
      { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true },
      { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] },
    );
    panel.webview.onDidReceiveMessage((request: PageRequest) => this.answer(request));
    panel.onDidDispose(() => {
      this.panel = this.address = this.page = undefined;
    });
    return panel;
  }

  private async answer(request: PageRequest): Promise<void> {
    switch (request.kind) {
      case 'show':
        return this.showCode(request.file, request.line);
      case 'save':
        return this.save(request.files);
      case 'palette':
        return vscode.commands.executeCommand('workbench.action.showCommands');
      case 'remember':
        if (request.address.startsWith('#')) this.address = request.address;
    }
  }

  private async save(files: string[]): Promise<void> {
    const changed = new Set(files.map((file) => this.locate(file)?.toString()));
    for (const document of vscode.workspace.textDocuments) {
      if (document.isDirty && changed.has(document.uri.toString())) await document.save();
    }
  }

  /** Returns a file of the shard that is on disk. */
  private locate(file: string): vscode.Uri | undefined {
    const { folder } = this.server;
    if (!this.info || !folder) return undefined;
    const real = path.join(this.info.shard, file);
    return isFile(real) ? vscode.Uri.file(path.join(folder, path.relative(realpathSync(folder), real))) : undefined;
  }

  private async showCode(file: string, line = 1): Promise<void> {
    const uri = this.locate(file);
    if (!uri) {
      // It is built into asw, so only the page can show it.
      await this.panel?.webview.postMessage(addressOf('/source', { file, line: String(line) }));
      return;
    }
    this.file = uri.toString();
    const editors = vscode.window.visibleTextEditors.filter(({ viewColumn }) => viewColumn !== undefined);
    const editor = editors.find(({ document }) => document.uri.toString() === uri.toString()) ?? editors[0];
    const selection = new vscode.Range(line - 1, 0, line - 1, 0);
    await vscode.window.showTextDocument(uri, { viewColumn: editor?.viewColumn ?? vscode.ViewColumn.One, selection });
  }
}
