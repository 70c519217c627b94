// Some npm packages ship Go files. A go.mod of its own keeps node_modules out of `go test ./...`.
import { writeFileSync } from 'node:fs';

writeFileSync(new URL('../node_modules/go.mod', import.meta.url), 'module nodemodules\n');
