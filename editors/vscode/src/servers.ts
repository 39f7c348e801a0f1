// Runs the language servers. CUDA files get one of their own, which offers nothing that competes with the C++
// extension: no formatter, outline, folding or semantic colours.

import * as vscode from 'vscode';
import { DidChangeConfigurationNotification, ExecuteCommandRequest, LanguageClient } from 'vscode-languageclient/node';
import { findProgram } from './program';

const CUDA = 'cuda-cpp';
const KERNEL_LANGUAGES = ['opencl', 'ptx'];

function serverSettings(): object {
  const settings = vscode.workspace.getConfiguration('clptx');
  const passedOn = ['flags', 'databases', 'arch', 'device'].map((key): [string, unknown] => [key, settings.get(key)]);
  return { ...Object.fromEntries(passedOn), runCode: vscode.workspace.isTrusted };
}

async function reportFailure(error: unknown): Promise<void> {
  const message = error instanceof Error ? error.message : String(error);
  if (await vscode.window.showErrorMessage(message, 'Open Settings')) {
    await vscode.commands.executeCommand('workbench.action.openSettings', 'clptx.path');
  }
}

export class Servers {
  private readonly log = vscode.window.createOutputChannel('clptx');
  private kernels?: Promise<LanguageClient | undefined>;
  private cuda?: Promise<LanguageClient | undefined>;

  /** The server for a document, or with none the main one. It is undefined if it could not start. */
  async clientFor(document?: vscode.TextDocument): Promise<LanguageClient | undefined> {
    const kernels = await (this.kernels ??= this.start('clptx', KERNEL_LANGUAGES));
    return kernels && document?.languageId === CUDA ? (this.cuda ??= this.start('clptx-cuda', [CUDA])) : kernels;
  }

  serves(document: vscode.TextDocument): boolean {
    return [...KERNEL_LANGUAGES, CUDA].includes(document.languageId);
  }

  attach(document: vscode.TextDocument): void {
    if (this.serves(document)) void this.clientFor(document);
  }

  async sendSettings(): Promise<void> {
    for (const client of await Promise.all([this.kernels, this.cuda])) {
      await client?.sendNotification(DidChangeConfigurationNotification.type, { settings: { clptx: serverSettings() } });
    }
  }

  async stop(): Promise<void> {
    const stopping = [this.kernels, this.cuda];
    this.kernels = this.cuda = undefined;
    await Promise.allSettled(stopping.map(async client => (await client)?.dispose()));
  }

  async restart(): Promise<void> {
    await this.stop();
    for (const document of vscode.workspace.textDocuments) this.attach(document);
  }

  private async start(id: string, languages: string[]): Promise<LanguageClient | undefined> {
    try {
      const client = new LanguageClient(id, 'clptx', { command: findProgram(), args: ['lsp'] }, {
        documentSelector: languages.flatMap(language => ['file', 'untitled'].map(scheme => ({ language, scheme }))),
        initializationOptions: () => ({ ...serverSettings(), inlinePtxOnly: languages.includes(CUDA) }),
        outputChannel: this.log,
        // Only one server can register a command, but the one that has the document must run it.
        middleware: {
          executeCommand: async (command, given): Promise<unknown> => {
            const owner = await this.clientFor(vscode.window.activeTextEditor?.document);
            return owner?.sendRequest(ExecuteCommandRequest.type, { command, arguments: given });
          },
        },
      });
      await client.start();
      return client;
    } catch (error) {
      void reportFailure(error);
      return undefined;
    }
  }
}
