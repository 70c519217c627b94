package sim

import (
	"fmt"

	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/shard"
)

// firstCoreVersion stands for every .NET Core. Later versions name themselves in the SDK's symbols.
const firstCoreVersion interp.Runtime = 3

// runtimeOf tells what the shard runs on.
func runtimeOf(config Config, u *symbols.Universe) interp.Runtime {
	switch config.Runtime {
	case shard.NetFramework:
		return interp.Framework
	case shard.NetCore:
		newest := firstCoreVersion
		for _, symbol := range config.Code.Defines {
			var version interp.Runtime
			if _, err := fmt.Sscanf(symbol, "NET%d_0_OR_GREATER", &version); err == nil {
				newest = max(newest, version)
			}
		}
		return newest
	}
	// RunUO needs no project. Its core compiles the scripts through CodeDom, which only the Framework has.
	if compiler := u.Lookup("Server.ScriptCompiler"); compiler != nil && compiler.Named("CompileCSScripts") != nil {
		return interp.Framework
	}
	return interp.UnknownRuntime
}
