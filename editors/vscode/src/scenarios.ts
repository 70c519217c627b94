// The shard's scenarios, in the Test Explorer.
import * as vscode from 'vscode';
import type { Server } from './server';

interface Scenario {
  uri: string;
  file: string;
  name: string;
  problem?: string;
}

interface Result {
  passed: boolean;
  exact: boolean;
  line: number;
  message: string;
  seconds: number;
}

async function play(server: Server, run: vscode.TestRun, test: vscode.TestItem): Promise<void> {
  const [result] = await server.request<Result[]>('asw/test', { uris: [test.id] }, run.token);
  if (!result) throw new Error('The scenario is gone.');
  const milliseconds = result.seconds * 1000;
  if (!result.passed) {
    const message = new vscode.TestMessage(result.message + (result.exact ? '' : '\nThe run was not exact.'));
    const position = new vscode.Position(Math.max(result.line - 1, 0), 0);
    message.location = new vscode.Location(vscode.Uri.parse(test.id), position);
    run.failed(test, message, milliseconds);
  } else if (result.exact) {
    run.passed(test, milliseconds);
  } else {
    // A tick would promise what the real server may not do.
    run.appendOutput(`${test.label}: ${result.message.replace(/\p{Cc}/gu, ' ')}\r\n`, undefined, test);
    run.skipped(test);
  }
}

export function registerScenarios(server: Server): vscode.Disposable[] {
  const controller = vscode.tests.createTestController('asw', 'Scenarios');

  const itemOf = ({ uri, file, name, problem }: Scenario) => {
    const test = controller.items.get(uri) ?? controller.createTestItem(uri, name, vscode.Uri.parse(uri));
    test.description = file;
    test.error = problem;
    test.range = new vscode.Range(0, 0, 0, 0);
    return test;
  };
  const refresh = async () => {
    const scenarios = server.isRunning ? await server.request<Scenario[] | null>('asw/scenarios') : [];
    controller.items.replace((scenarios ?? []).map(itemOf));
  };
  controller.refreshHandler = refresh;

  const runTests = async (request: vscode.TestRunRequest) => {
    const run = controller.createTestRun(request);
    const chosen = request.include ?? [...controller.items].map(([, test]) => test);
    const tests = chosen.filter((test) => !request.exclude?.includes(test));
    for (const test of tests) run.enqueued(test);
    for (const test of tests) {
      if (run.token.isCancellationRequested) break;
      run.started(test);
      await play(server, run, test).catch((cause: Error) => {
        if (!run.token.isCancellationRequested) run.errored(test, new vscode.TestMessage(cause.message));
      });
    }
    run.end();
  };
  controller.createRunProfile('Play', vscode.TestRunProfileKind.Run, runTests, true);

  const watcher = vscode.workspace.createFileSystemWatcher('**/*.play');
  const events = [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete];
  return [controller, watcher, server.onConnected(refresh), ...events.map((on) => on(refresh))];
}
