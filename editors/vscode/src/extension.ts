import * as vscode from 'vscode';
import { registerCommands } from './commands';
import { registerConfigurationPicker } from './configurations';
import { registerHighlights } from './highlights';
import { PagePanel } from './pages';
import { Servers } from './servers';

let running: Servers | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const servers = (running = new Servers());
  context.subscriptions.push(
    ...registerCommands(servers),
    ...new PagePanel(servers, vscode.Uri.joinPath(context.extensionUri, 'media')).register(),
    registerConfigurationPicker(servers),
    vscode.workspace.onDidOpenTextDocument(document => {
      servers.attach(document);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      servers.attach(document);
    }),
    ...registerHighlights(servers),
    vscode.workspace.onDidGrantWorkspaceTrust(() => servers.sendSettings()),
    vscode.workspace.onDidChangeConfiguration(async change => {
      if (change.affectsConfiguration('clptx.path')) await servers.restart();
      else if (change.affectsConfiguration('clptx')) await servers.sendSettings();
    }),
  );
  for (const document of vscode.workspace.textDocuments) servers.attach(document);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
