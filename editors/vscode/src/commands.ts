// The commands of the palette. The server does the work.

import * as vscode from 'vscode';
import type { Servers } from './servers';

interface Verification {
  results: { verdict: string }[];
  message: string;
  text: string;
}

interface Device {
  index: number;
  name: string;
  kind: string;
  platform: string;
  current: boolean;
}

async function evaluate(servers: Servers): Promise<void> {
  if (vscode.window.activeTextEditor?.selection.isEmpty === false) {
    await servers.execute('clptx.evaluate');
    return;
  }
  const expression = await vscode.window.showInputBox({
    prompt: 'An OpenCL C expression, or a PTX instruction with literal operands',
    placeHolder: 'convert_int_rtn(-1.5f)',
  });
  if (expression) await servers.execute('clptx.evaluate', { expression });
}

/** `given` is a code action's argument. */
async function verify(servers: Servers, given: object | undefined, reports: vscode.OutputChannel): Promise<void> {
  const result = (await servers.execute('clptx.verify', { ...given, quiet: true })) as Verification | undefined;
  if (!result) return;
  reports.replace(result.text);
  const failed = result.results.some(({ verdict }) => verdict === 'fail');
  const show = failed ? vscode.window.showWarningMessage : vscode.window.showInformationMessage;
  void show(result.message, 'Show the Report').then(chosen => {
    if (chosen) reports.show();
  });
}

async function chooseDevice(servers: Servers): Promise<void> {
  const devices = (await servers.execute('clptx.devices')) as Device[] | undefined;
  if (!devices) return;
  const choice = await vscode.window.showQuickPick(
    devices.map(device => ({
      label: `$(${device.current ? 'check' : 'blank'}) ${device.name}`,
      description: `${device.current ? 'current, ' : ''}${device.kind}, ${device.platform}`,
      device,
    })),
    { title: 'The device to evaluate and verify on' },
  );
  if (!choice) return;
  await vscode.workspace.getConfiguration('clptx').update('device', String(choice.device.index), true);
}

export function registerCommands(servers: Servers): vscode.Disposable[] {
  const reports = vscode.window.createOutputChannel('clptx Verification');
  return [
    vscode.Disposable.from(reports),
    vscode.commands.registerCommand('clptx.evaluateSelection', () => evaluate(servers)),
    vscode.commands.registerCommand('clptx.verifyAtCursor', (given?: object) => verify(servers, given, reports)),
    vscode.commands.registerCommand('clptx.chooseDevice', () => chooseDevice(servers)),
    vscode.commands.registerCommand('clptx.restart', () => servers.restart()),
  ];
}
