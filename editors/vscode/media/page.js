// Runs in the page's panel. It stores the page's name for a reload, and hands links to other pages to the extension.
/* global acquireVsCodeApi, document */
const vscode = acquireVsCodeApi();
vscode.setState({ name: decodeURIComponent(document.querySelector('main').dataset.name) });

document.addEventListener('click', event => {
  const address = event.target.closest('a')?.getAttribute('href');
  if (!address?.startsWith('clptx:')) return;
  event.preventDefault();
  event.stopPropagation();
  vscode.postMessage(address.slice('clptx:'.length));
}, true);
