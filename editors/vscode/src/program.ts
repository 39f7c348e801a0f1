// Finds the clptx program.

import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import * as path from 'node:path';
import * as vscode from 'vscode';

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** The one that the extension carries, beside the folder of the bundle. */
const CARRIED = path.join(__dirname, '..', 'server', 'bin', 'clptx');

/** Throws an Error that says how to get the program. VS Code itself hides an untrusted workspace's `clptx.path`. */
export function findProgram(): string {
  const chosen = vscode.workspace.getConfiguration('clptx').get('path', '').replace(/^~(?=\/)/, homedir());
  const name = chosen || (isProgram(CARRIED) ? CARRIED : 'clptx');
  // A relative path would reach into the workspace, so it needs trust.
  const workspace = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0]?.uri.fsPath : undefined;
  const folders = name.includes('/') ? [workspace ?? ''] : (process.env.PATH ?? '').split(path.delimiter);
  const candidates = path.isAbsolute(name) ? [name] : folders.map(folder => path.join(folder, name));
  const found = candidates.find(file => path.isAbsolute(file) && isProgram(file));
  if (found !== undefined) return found;
  throw new Error(
    (chosen ? `The setting clptx.path names "${chosen}", which is not a program. ` : 'The clptx program is not on PATH. ') +
      'Install its .deb, or unpack its .tar.gz or run scripts/build in its source, and set clptx.path to bin/clptx there.',
  );
}
