// For a file that is built in several ways, the status bar names the configuration that is shown, and offers the rest.

import * as vscode from 'vscode';
import { ExecuteCommandRequest } from 'vscode-languageclient/node';
import type { Servers } from './servers';

const COMMAND = 'clptx.chooseConfiguration';

interface Configurations {
  shown: string;
  names: string[];
}

/** With a name, this switches to it first. It gives nothing for a document that no server has open. */
async function ask(servers: Servers, document?: vscode.TextDocument, name?: string): Promise<Configurations | undefined> {
  if (!document || !servers.serves(document)) return undefined;
  const client = await servers.client();
  if (!client) return undefined;
  const argument = { uri: client.code2ProtocolConverter.asUri(document.uri), name };
  const request = { command: 'clptx.configuration', arguments: [argument] };
  return (await client.sendRequest(ExecuteCommandRequest.type, request).catch(() => undefined)) as Configurations | undefined;
}

async function choose(servers: Servers): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const found = await ask(servers, document);
  if (!found || found.names.length < 2) {
    void vscode.window.showInformationMessage('This file has one configuration.');
    return;
  }
  const choice = await vscode.window.showQuickPick(
    found.names.map(label => ({ label, description: label === found.shown ? 'shown' : '' })),
    { title: 'The configuration to show' },
  );
  if (choice) await ask(servers, document, choice.label);
}

export function registerConfigurationPicker(servers: Servers): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('clptx.configuration', vscode.StatusBarAlignment.Right);
  item.name = item.tooltip = 'clptx: the configuration that is shown';
  item.command = COMMAND;
  const update = async (): Promise<void> => {
    const document = vscode.window.activeTextEditor?.document;
    const found = await ask(servers, document);
    if (document !== vscode.window.activeTextEditor?.document) return;
    item.text = `$(settings) ${found?.shown ?? ''}`;
    if (found && found.names.length > 1) item.show();
    else item.hide();
  };
  return vscode.Disposable.from(
    item,
    vscode.commands.registerCommand(COMMAND, () => choose(servers)),
    vscode.window.onDidChangeActiveTextEditor(update),
    // The server publishes diagnostics after every switch and every change to the settings.
    vscode.languages.onDidChangeDiagnostics(async ({ uris }) => {
      const active = vscode.window.activeTextEditor?.document.uri.toString();
      if (uris.some(uri => uri.toString() === active)) await update();
    }),
  );
}
