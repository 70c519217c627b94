// The commands that open the panel: those of the code lenses, and the gump of the active file.
import * as vscode from 'vscode';
import type { Range } from 'vscode-languageclient';
import { addressOf, type Panel } from './panel';
import type { Server } from './server';

/** The argument of a code lens's command. */
interface Target {
  class: string;
  step?: string;
  method?: string;
  line?: number;
}

const gumpView = (name: string) => addressOf('/gump', { class: name });

const lensViews: Record<string, (target: Target) => string> = {
  'asw.preview': (target) => gumpView(target.class),
  'asw.try': ({ step = '' }) => addressOf('/play', { steps: `${step}\nwait 500ms` }),
  'asw.trace': ({ class: name, method = '', line = 0 }) => addressOf('/flow', { class: name, method, line: `${line}` }),
};

/** Lists the gump classes of an editor's file, starting with the nearest one above the cursor. */
async function gumpsOf(server: Server, editor: vscode.TextEditor | undefined): Promise<string[]> {
  if (!server.isRunning || editor?.document.languageId !== 'csharp') return [];
  const textDocument = { uri: editor.document.uri.toString() };
  const gumps = (await server.request<{ class: string; range: Range }[] | null>('asw/gumps', { textDocument })) ?? [];
  const nearest = gumps.findLast(({ range }) => range.start.line <= editor.selection.active.line);
  return [...(nearest ? [nearest] : []), ...gumps].map((gump) => gump.class);
}

export function registerViews(server: Server, panel: Panel): vscode.Disposable[] {
  const showGump = async () => {
    if (!(await server.ensureRunning())) return;
    const [name] = await gumpsOf(server, vscode.window.activeTextEditor);
    if (name) await panel.show(gumpView(name));
    else void vscode.window.showInformationMessage('This file declares no gump.');
  };

  const followEditor = async () => {
    const editor = vscode.window.activeTextEditor;
    if (!editor) return;
    const names = await gumpsOf(server, editor).catch((): string[] => []);
    if (editor !== vscode.window.activeTextEditor) return;
    await vscode.commands.executeCommand('setContext', 'asw.hasGump', names.length > 0);
    await panel.follow(editor.document.uri, names);
  };

  return [
    ...Object.entries(lensViews).map(([command, viewOf]) =>
      vscode.commands.registerCommand(command, (target: Target) => panel.show(viewOf(target))),
    ),
    vscode.commands.registerCommand('asw.showGump', showGump),
    vscode.window.onDidChangeActiveTextEditor(followEditor),
    vscode.workspace.onDidSaveTextDocument(followEditor),
    server.onConnected(() => panel.reconnect().then(followEditor)),
  ];
}
