// Colours the code in the strings of a host file. They are decorations, since VS Code takes semantic tokens from one
// extension only, and that must be the host language's.

import * as vscode from 'vscode';
import type { Range } from 'vscode-languageclient/node';
import { HOST_LANGUAGES, type Servers } from './servers';

const KINDS = ['comment', 'constant', 'function', 'keyword', 'text', 'type'];
const PAUSE_MS = 100;

interface Highlights {
  version: number;
  ranges: Partial<Record<string, Range[]>>;
}

export function registerHighlights(servers: Servers): vscode.Disposable[] {
  const styles = new Map(
    KINDS.map(kind => [kind, vscode.window.createTextEditorDecorationType({ color: new vscode.ThemeColor(`clptx.${kind}`) })]),
  );
  const paint = async (editor: vscode.TextEditor): Promise<void> => {
    const { document } = editor;
    const client = HOST_LANGUAGES.includes(document.languageId) && servers.serves(document) && (await servers.client());
    if (!client) return;
    const textDocument = client.code2ProtocolConverter.asTextDocumentIdentifier(document);
    const found = await client.sendRequest<Highlights>('clptx/highlights', { textDocument }).catch(() => undefined);
    if (found?.version !== document.version) return;
    for (const [kind, style] of styles) {
      editor.setDecorations(style, (found.ranges[kind] ?? []).map(range => client.protocol2CodeConverter.asRange(range)));
    }
  };
  let timer: NodeJS.Timeout | undefined;
  const paintSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void Promise.all(vscode.window.visibleTextEditors.map(paint)), PAUSE_MS);
  };
  return [
    ...styles.values(),
    vscode.window.onDidChangeVisibleTextEditors(paintSoon),
    // The server publishes diagnostics, if only none, whenever it has read a document.
    vscode.languages.onDidChangeDiagnostics(paintSoon),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (HOST_LANGUAGES.includes(document.languageId)) paintSoon();
    }),
  ];
}
