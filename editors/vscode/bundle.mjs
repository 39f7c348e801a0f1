// Bundles the extension into one file, and gathers the licences of the packages that went into it.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const { metafile } = buildSync({
  entryPoints: ['src/extension.ts'],
  outfile: 'out/extension.js',
  bundle: true,
  platform: 'node',
  target: 'node18',
  external: ['vscode'],
  metafile: true,
});

const folders = Object.keys(metafile.inputs).flatMap(input => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const notices = [...new Set(folders)].sort().map(folder => {
  const licence = readdirSync(folder).find(name => /^licen[cs]e/i.test(name));
  return `${folder.split('node_modules/').pop()}\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
});
writeFileSync('NOTICES.txt', notices.join('\n\n'));
copyFileSync('../../LICENSE', 'LICENSE');
copyFileSync('../clptx.schema.json', 'clptx.schema.json');
