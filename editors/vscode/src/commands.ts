// The commands of the palette. The server does the work, and shows the results of those that use a device.

import * as vscode from 'vscode';
import { ExecuteCommandRequest } from 'vscode-languageclient/node';
import type { Servers } from './servers';

const PAGE_SCHEME = 'clptx-page';

interface Page {
  title: string;
  markdown: string;
}

interface Device {
  index: number;
  name: string;
  kind: string;
  platform: string;
}

/** What the user typed in place of a selection. */
type Typed = { expression: string } | { name: string };

async function execute(servers: Servers, command: string, typed?: Typed): Promise<unknown> {
  const editor = vscode.window.activeTextEditor;
  const client = await servers.client();
  const convert = client?.code2ProtocolConverter;
  const place = editor && { uri: convert?.asUri(editor.document.uri), range: convert?.asRange(editor.selection) };
  return client?.sendRequest(ExecuteCommandRequest.type, { command, arguments: [{ ...place, ...typed }] });
}

async function evaluate(servers: Servers): Promise<void> {
  if (vscode.window.activeTextEditor?.selection.isEmpty === false) {
    await execute(servers, 'clptx.evaluate');
    return;
  }
  const expression = await vscode.window.showInputBox({
    prompt: 'An OpenCL C expression, or a PTX instruction with literal operands',
    placeHolder: 'convert_int_rtn(-1.5f)',
  });
  if (expression) await execute(servers, 'clptx.evaluate', { expression });
}

async function openPage(servers: Servers, pages: Map<string, string>): Promise<void> {
  let page = (await execute(servers, 'clptx.page')) as Page | null | undefined;
  if (page === null) {
    const name = await vscode.window.showInputBox({ prompt: 'A builtin or a PTX instruction', placeHolder: 'fract' });
    page = name ? ((await execute(servers, 'clptx.page', { name })) as Page | undefined) : undefined;
  }
  if (!page) return;
  const uri = vscode.Uri.from({ scheme: PAGE_SCHEME, path: `/${page.title}.md` });
  pages.set(uri.path, page.markdown);
  await vscode.commands.executeCommand('markdown.showPreviewToSide', uri);
}

async function chooseDevice(servers: Servers): Promise<void> {
  const devices = (await execute(servers, 'clptx.devices')) as Device[] | undefined;
  if (!devices) return;
  const choice = await vscode.window.showQuickPick(
    devices.map(device => ({ label: device.name, description: `${device.kind}, ${device.platform}`, device })),
    { title: 'The device to evaluate and verify on' },
  );
  if (!choice) return;
  await vscode.workspace.getConfiguration('clptx').update('device', String(choice.device.index), true);
}

export function registerCommands(servers: Servers): vscode.Disposable[] {
  const pages = new Map<string, string>();
  return [
    vscode.workspace.registerTextDocumentContentProvider(PAGE_SCHEME, {
      provideTextDocumentContent: uri => pages.get(uri.path),
    }),
    vscode.commands.registerCommand('clptx.evaluateSelection', () => evaluate(servers)),
    vscode.commands.registerCommand('clptx.verifyAtCursor', () => execute(servers, 'clptx.verify')),
    vscode.commands.registerCommand('clptx.openPage', () => openPage(servers, pages)),
    vscode.commands.registerCommand('clptx.chooseDevice', () => chooseDevice(servers)),
    vscode.commands.registerCommand('clptx.restart', () => servers.restart()),
  ];
}
