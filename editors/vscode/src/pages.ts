// Shows reference pages in one panel. VS Code keeps the page's name over a reload, and the server is asked for it again.

import * as vscode from 'vscode';
import type { Servers } from './servers';

const VIEW_TYPE = 'clptx.page';

interface Page {
  name: string;
  title: string;
  html: string;
}

export class PagePanel implements vscode.WebviewPanelSerializer<{ name?: string } | undefined> {
  private panel?: vscode.WebviewPanel;
  /** The names that were shown, the present one last. */
  private readonly history: string[] = [];

  constructor(
    private readonly servers: Servers,
    private readonly media: vscode.Uri,
  ) {}

  register(): vscode.Disposable[] {
    return [
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, this),
      vscode.commands.registerCommand('clptx.openPage', (name: unknown) => this.open(typeof name === 'string' ? name : undefined)),
    ];
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state?: { name?: string }): Promise<void> {
    this.adopt(panel);
    await this.open(state?.name ?? '', false).catch(() => undefined);
    if (this.history.length === 0) panel.dispose();
  }

  /** Without a name, it is the one at the cursor, or else one that the user types. */
  private async open(name?: string, reveal = true): Promise<void> {
    const page = (await this.servers.execute('clptx.page', { name })) as Page | null | undefined;
    if (page === null && name === undefined) {
      const typed = await vscode.window.showInputBox({ prompt: 'A builtin or a PTX instruction', placeHolder: 'fract' });
      if (typed) await this.open(typed);
    }
    if (!page) return;
    const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const panel = this.panel ?? this.adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', beside, { enableFindWidget: true }));
    if (this.history.at(-1) !== page.name) this.history.push(page.name);
    panel.title = `Preview ${page.title}`;
    panel.webview.html = this.document(page, panel.webview);
    if (reveal) panel.reveal(undefined, true);
  }

  private adopt(panel: vscode.WebviewPanel): vscode.WebviewPanel {
    panel.webview.options = { enableScripts: true, localResourceRoots: [this.media] };
    panel.webview.onDidReceiveMessage((name: string) => {
      // An empty name goes back.
      this.open(name || this.history.splice(-2)[0]).catch((error: unknown) => vscode.window.showErrorMessage(String(error)));
    });
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.history.length = 0;
    });
    return (this.panel = panel);
  }

  /** The server has escaped all text in the page's HTML. */
  private document(page: Page, webview: vscode.Webview): string {
    const file = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(this.media, name)).toString();
    return `<!DOCTYPE html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
<link rel="stylesheet" href="${file('page.css')}">
<main data-name="${encodeURIComponent(page.name)}">
${this.history.length > 1 ? '<a class="back" href="clptx:">← Back</a>' : ''}
${page.html}</main>
<script src="${file('page.js')}"></script>`;
  }
}
