package sim

import (
	"fmt"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/dialect"
)

// firstCoreVersion stands for every .NET Core. Later versions name themselves in the SDK's symbols.
const firstCoreVersion interp.Runtime = 3

// runtimeOf tells what the shard runs on.
func runtimeOf(runtime shard.Runtime, code *model.Compilation, u *symbols.Universe) interp.Runtime {
	switch runtime {
	case shard.NetFramework:
		return interp.Framework
	case shard.NetCore:
		newest := firstCoreVersion
		for _, symbol := range code.Defines {
			var version interp.Runtime
			if _, err := fmt.Sscanf(symbol, "NET%d_0_OR_GREATER", &version); err == nil {
				newest = max(newest, version)
			}
		}
		return newest
	}
	// RunUO needs no project. Its core compiles the scripts through CodeDom, which only the Framework has.
	compiler := u.Lookup(dialect.CompileWithCodeDom.Class)
	if compiler != nil && compiler.Named(dialect.CompileWithCodeDom.Name) != nil {
		return interp.Framework
	}
	return interp.UnknownRuntime
}
