// Generates the page's API types from the server's OpenAPI document.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';

const document = execFileSync('go', ['run', './cmd/asw', 'openapi'], {
  cwd: new URL('../..', import.meta.url),
  encoding: 'utf8',
  maxBuffer: 64 << 20,
  stdio: ['ignore', 'pipe', 'inherit'],
});
const types = await openapiTS(document, { defaultNonNullable: false });
writeFileSync(new URL('../src/kit/schema.d.ts', import.meta.url), astToString(types));
