// Runs the language server. In the files of host languages it offers nothing that competes with their own extensions:
// no formatter, outline, folding or semantic colours.

import * as vscode from 'vscode';
import {
  DidChangeConfigurationNotification,
  type DocumentSelector,
  ExecuteCommandRequest,
  LanguageClient,
  type Middleware,
} from 'vscode-languageclient/node';
import { findProgram } from './program';

const SETTINGS_FILES = { scheme: 'file', pattern: '**/clptx.toml' };
const KERNEL_LANGUAGES = ['opencl', 'ptx'];
export const HOST_LANGUAGES = ['cuda-cpp', 'c', 'cpp', 'python', 'rust'];
// They need only keep the server from starting in most projects. It decides what is code.
const SIGNS = /\bkernel\s+(void|__attr)|\b__(kernel|global|local|constant)\b|get_(global|local|group)_id|asm(_elementwise|__)?\b.{0,20}\(|InlineAsm|\.entry |\/\/CL\/\/|clptx-language|OPENCL EXTENSION/;
const WHOLE_FILE_FEATURES = [
  'textDocument/documentSymbol',
  'textDocument/foldingRange',
  'textDocument/formatting',
  'textDocument/inlayHint',
  'textDocument/rangeFormatting',
  'textDocument/semanticTokens',
];

function selectorOf(languages: string[]): DocumentSelector {
  return languages.flatMap(language => ['file', 'untitled'].map(scheme => ({ language, scheme })));
}

class Client extends LanguageClient {
  override registerFeature(feature: Parameters<LanguageClient['registerFeature']>[0]): void {
    if ('registrationType' in feature && WHOLE_FILE_FEATURES.includes(feature.registrationType.method)) {
      const initialize = feature.initialize.bind(feature);
      feature.initialize = capabilities => {
        initialize(capabilities, selectorOf(KERNEL_LANGUAGES));
      };
    }
    super.registerFeature(feature);
  }
}

const middleware: Middleware = {
  // VS Code would open the server's link to a rule's page as source text.
  handleDiagnostics(uri, diagnostics, next) {
    for (const diagnostic of diagnostics) {
      const rule = typeof diagnostic.code === 'object' ? diagnostic.code.value : diagnostic.code;
      if (rule === undefined) continue;
      const target = vscode.Uri.from({ scheme: 'command', path: 'clptx.openPage', query: JSON.stringify([rule]) });
      diagnostic.code = { value: rule, target };
    }
    next(uri, diagnostics);
  },
  executeCommand: (command, given, next): unknown =>
    command === 'clptx.verify' ? vscode.commands.executeCommand('clptx.verifyAtCursor', given[0]) : next(command, given),
};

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
  private running?: Promise<LanguageClient | undefined>;

  /** Starts the server if need be. It is undefined if that fails. */
  client(): Promise<LanguageClient | undefined> {
    return (this.running ??= this.start());
  }

  /** Runs one of the server's commands on the selection, unless `given` says what it is about. */
  async execute(command: string, given?: object): Promise<unknown> {
    const editor = vscode.window.activeTextEditor;
    const client = await this.client();
    const convert = client?.code2ProtocolConverter;
    const place = editor && { uri: convert?.asUri(editor.document.uri), range: convert?.asRange(editor.selection) };
    return client?.sendRequest(ExecuteCommandRequest.type, { command, arguments: [{ ...place, ...given }] });
  }

  serves(document: vscode.TextDocument): boolean {
    return this.running !== undefined && [...KERNEL_LANGUAGES, ...HOST_LANGUAGES].includes(document.languageId);
  }

  /** Any header may be a kernel's. */
  attach(document: vscode.TextDocument): void {
    if (this.running) return;
    const isHost = HOST_LANGUAGES.includes(document.languageId);
    const isOurs = [...KERNEL_LANGUAGES, 'cuda-cpp'].includes(document.languageId) || vscode.languages.match(SETTINGS_FILES, document) > 0;
    if (isOurs || (isHost && (document.fileName.endsWith('.h') || SIGNS.test(document.getText())))) void this.client();
  }

  async sendSettings(): Promise<void> {
    const client = await this.running;
    await client?.sendNotification(DidChangeConfigurationNotification.type, { settings: { clptx: serverSettings() } });
  }

  async stop(): Promise<void> {
    const stopping = this.running;
    this.running = undefined;
    await (await stopping)?.dispose().catch(() => undefined);
  }

  async restart(): Promise<void> {
    await this.stop();
    for (const document of vscode.workspace.textDocuments) this.attach(document);
  }

  private async start(): Promise<LanguageClient | undefined> {
    try {
      const client = new Client('clptx', 'clptx', { command: findProgram(), args: ['lsp'] }, {
        documentSelector: [...selectorOf([...KERNEL_LANGUAGES, ...HOST_LANGUAGES]), SETTINGS_FILES],
        middleware,
        initializationOptions: serverSettings,
        outputChannel: this.log,
      });
      await client.start();
      return client;
    } catch (error) {
      void reportFailure(error);
      return undefined;
    }
  }
}
