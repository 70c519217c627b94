import * as vscode from 'vscode';
import { LanguageClient, State } from 'vscode-languageclient/node';
import { askForProgram, faultOf, readSetup, type Setup } from './setup';

/** The answer to asw/info. */
export interface Info {
  page: string;
  embedded: string;
  shard: string;
}

/** Runs `asw lsp` for the workspace's shard. */
export class Server {
  private readonly output = vscode.window.createOutputChannel("Artificer's Scrollwork");
  private readonly connected = new vscode.EventEmitter<void>();
  private client?: LanguageClient;
  private setup?: Setup;
  private isAskedFor = false;
  private changing = Promise.resolve();

  /** Fires when a server has started or another process has taken its place. Its page then has a new address. */
  readonly onConnected = this.connected.event;

  get isRunning(): boolean {
    return this.client?.state === State.Running;
  }

  /** The shard's folder as the editor spells it, which may be through a link. */
  get folder(): string | undefined {
    return this.setup?.shard;
  }

  /** Starts, restarts or stops the server, if its setup has changed. */
  update(): Promise<void> {
    this.changing = this.changing.then(() => this.apply()).catch((cause) => this.output.appendLine(String(cause)));
    return this.changing;
  }

  restart(): Promise<void> {
    this.isAskedFor = true;
    this.setup = undefined;
    return this.update();
  }

  /** Starts the server for a command, and returns whether it runs. If not, the user has been told why. */
  async ensureRunning(): Promise<boolean> {
    await this.changing;
    if (!this.isRunning) await this.restart();
    return this.isRunning;
  }

  request<Result>(method: string, params: object = {}, token?: vscode.CancellationToken): Promise<Result> {
    if (!this.client) return Promise.reject(new Error('asw is not running'));
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  async stop(): Promise<void> {
    const client = this.client;
    this.client = undefined;
    await client?.dispose().catch(() => undefined); // one that failed to start cannot be stopped
  }

  private async apply(): Promise<void> {
    if (!vscode.workspace.isTrusted) return;
    const setup = await readSetup(this.isAskedFor);
    if (JSON.stringify(setup) === JSON.stringify(this.setup)) return;
    this.setup = setup;
    await this.stop();
    const { program, shard } = setup;
    if (!shard) {
      if (this.isAskedFor) void vscode.window.showInformationMessage("Open your shard's folder first.");
      return;
    }
    const fault = program && (await faultOf(program));
    if (!program || fault) return void askForProgram(fault);
    this.client = this.createClient(program, shard, setup);
    await this.client.start();
  }

  private createClient(command: string, shard: string, { args, onlyShardFeatures, wholeShard }: Setup): LanguageClient {
    const client = new LanguageClient(
      'asw',
      "Artificer's Scrollwork",
      { command, args: ['lsp', '--shard', shard, ...args] },
      {
        documentSelector: ['csharp', 'asw-play'].map((language) => ({ scheme: 'file', language })),
        initializationOptions: { onlyShardFeatures, wholeShard, clientCommands: true },
        outputChannel: this.output,
      },
    );
    client.onNotification('$/asw/moved', () => this.connected.fire());
    client.onDidChangeState(({ newState }) => {
      // The client reports this state just before it can send the open files.
      if (newState === State.Running) void client.start().then(() => this.connected.fire());
    });
    return client;
  }
}
