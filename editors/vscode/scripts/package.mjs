// Bundles the extension and packs it: npm run package -- OUT.vsix [VERSION]
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';

const [output = 'asw.vsix', version = '0.0.0'] = process.argv.slice(2);
const packagePath = resolve(process.env.INIT_CWD ?? '.', output);

// The package is put together in a folder of its own, so that it holds nothing but what is listed here.
const stage = resolve('out/package');
rmSync(stage, { recursive: true, force: true });
await build({
  entryPoints: ['src/extension.ts'],
  outfile: `${stage}/out/extension.js`,
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
});
cpSync('syntaxes', `${stage}/syntaxes`, { recursive: true });
cpSync('README.md', `${stage}/README.md`);
cpSync('../../LICENSE', `${stage}/LICENSE`);
execFileSync('go', ['run', './tools/licenses', '-extension', '-o', `${stage}/THIRD-PARTY-LICENSES.txt`], {
  cwd: '../..',
  stdio: 'inherit',
});
const { scripts, dependencies, devDependencies, ...manifest } = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync(`${stage}/package.json`, JSON.stringify({ ...manifest, version }, null, 2));
writeFileSync(`${stage}/.vscodeignore`, '');

// With a fixed time, the same sources give the same bytes.
process.env.SOURCE_DATE_EPOCH ??= String(Date.UTC(2020, 0) / 1000);
mkdirSync(dirname(packagePath), { recursive: true });
await createVSIX({ cwd: stage, packagePath, dependencies: false, allowMissingRepository: true });
