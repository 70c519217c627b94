import * as vscode from 'vscode';
import { Panel } from './panel';
import { registerScenarios } from './scenarios';
import { Server, type Info } from './server';
import { registerViews } from './views';

let server: Server | undefined;

async function openWorkbench(server: Server): Promise<void> {
  if (!(await server.ensureRunning())) return;
  const { page } = await server.request<Info>('asw/info');
  await vscode.env.openExternal(vscode.Uri.parse(page));
}

export function activate(context: vscode.ExtensionContext): void {
  const own = new Server();
  server = own;
  const update = () => own.update();
  context.subscriptions.push(
    ...registerViews(own, new Panel(own)),
    ...registerScenarios(own),
    vscode.commands.registerCommand('asw.openWorkbench', () => openWorkbench(own)),
    vscode.commands.registerCommand('asw.restart', () => own.restart()),
    vscode.workspace.onDidGrantWorkspaceTrust(update),
    vscode.workspace.onDidChangeWorkspaceFolders(update),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('asw') && update()),
    vscode.extensions.onDidChange(update),
  );
  void update();
}

export const deactivate = () => server?.stop();
