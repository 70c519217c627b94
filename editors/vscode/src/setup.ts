// Finds the program and the shard, and reads the settings.
import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import * as path from 'node:path';
import * as vscode from 'vscode';

const settings = () => vscode.workspace.getConfiguration('asw');

/** All that a server is started with. It is restarted when this changes. */
export interface Setup {
  program?: string;
  shard?: string;
  args: string[];
  onlyShardFeatures: boolean;
  wholeShard: boolean;
}

/** Reads the setup. Unless the user has asked for asw, a workspace that holds no shard gets none. */
export async function readSetup(isAskedFor: boolean): Promise<Setup> {
  const client = pathSetting('client');
  const general = settings().get('generalFeatures', 'auto');
  const hasMicrosofts = vscode.extensions.getExtension('ms-dotnettools.csharp') !== undefined;
  return {
    program: findProgram(),
    shard: pathSetting('shard') ?? (await findShard()) ?? (isAskedFor ? folders()[0]?.uri.fsPath : undefined),
    args: [...(client ? ['--client', client] : []), ...settings().get<string[]>('arguments', [])],
    onlyShardFeatures: general === 'auto' ? hasMicrosofts : general === 'off',
    wholeShard: settings().get('checkWholeShard', false),
  };
}

const folders = () => (vscode.workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');

/** A setting's path as people paste it: perhaps in quotes, from ~, or from the workspace's folder. */
function pathSetting(name: string): string | undefined {
  const text = settings().get<string>(name, '').trim().replace(/^"(.*)"$/, '$1');
  if (text === '') return undefined;
  return path.resolve(folders()[0]?.uri.fsPath ?? homedir(), text.replace(/^~(?=$|[\\/])/, homedir));
}

export function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function findProgram(): string | undefined {
  const chosen = pathSetting('path');
  if (chosen && isFile(chosen)) return chosen;
  const name = process.platform === 'win32' ? 'asw.exe' : 'asw';
  // A relative folder on the PATH would mean the workspace.
  const onPath = (process.env.PATH ?? '').split(path.delimiter).filter((dir) => path.isAbsolute(dir));
  const dirs = chosen && settings().get('path') !== 'asw' ? [chosen] : onPath;
  return dirs.map((dir) => path.join(dir, name)).find(isFile);
}

/** How many of a folder's sources are read, to tell a shard from any other C# project. */
const sampleSize = 50;

async function holdsShard(folder: vscode.WorkspaceFolder): Promise<boolean> {
  const find = (glob: string, limit: number) =>
    vscode.workspace.findFiles(new vscode.RelativePattern(folder, glob), null, limit);
  if ((await find('**/Server/**/Mobile.cs', 1)).length > 0) return true;
  for (const { fsPath } of await find('**/*.cs', sampleSize)) {
    const text = await readFile(fsPath, 'latin1').catch(() => '');
    // Without its zeros, UTF-16 reads as ASCII.
    if (/\b(using|namespace)\s+Server\.(Items|Mobiles|Gumps)\b/.test(text.replaceAll('\0', ''))) return true;
  }
  return false;
}

async function findShard(): Promise<string | undefined> {
  for (const folder of folders()) {
    if (!(await holdsShard(folder))) continue;
    // A part of a shard's scripts does not compile without the rest.
    const root = /^(.*)[\\/]Scripts[\\/]/i.exec(folder.uri.fsPath)?.[1];
    return root && isFile(path.join(root, 'Server', 'Mobile.cs')) ? root : folder.uri.fsPath;
  }
  return undefined;
}

/** Says why a program cannot be the server, if it cannot. */
export function faultOf(program: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    execFile(program, ['lsp', '--help'], { windowsHide: true }, (error, help) => {
      if (help.includes('Language Server Protocol')) resolve(undefined);
      else if (typeof error?.code === 'string') resolve(`${program} cannot be run (${error.code}).`);
      else resolve(`${program} has no language server. It may be an older asw.`);
    });
  });
}

/** Says how to get the program, and offers to pick it. */
export async function askForProgram(fault?: string): Promise<void> {
  const chosen = pathSetting('path');
  const problem = fault ?? (chosen ? `There is no asw at ${chosen}.` : 'The asw program is not on the PATH.');
  const advice = 'It is in the release archive for your system, beside asw.vsix: unpack that, and locate asw.';
  if (!(await vscode.window.showWarningMessage(`${problem} ${advice}`, 'Locate asw…'))) return;
  const [picked] = (await vscode.window.showOpenDialog({ title: 'Locate asw', openLabel: 'Use this program' })) ?? [];
  if (!picked) return;
  const isLocal = settings().inspect('path')?.workspaceValue !== undefined;
  await settings().update('path', picked.fsPath, !isLocal);
}
