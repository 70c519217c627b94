package dialect

import (
	"slices"

	"artificers-scrollwork/internal/csharp/syntax"
)

// The start-up methods. The server calls every Configure, loads the world, and then calls every Initialize.
const (
	Configure  = "Configure"
	Initialize = "Initialize"
)

// StartupMethods are the names of the start-up methods, in the order in which they are called.
var StartupMethods = []string{Configure, Initialize}

// CallPriority is the attribute class whose one argument orders the start-up methods of one name.
const CallPriority = "CallPriorityAttribute"

// IsStartup reports whether a declaration is that of a start-up method.
func IsStartup(decl *syntax.Member) bool {
	isPublicStatic := decl.Modifiers.Has(syntax.Public) && decl.Modifiers.Has(syntax.Static)
	return decl.Kind == syntax.Method && isPublicStatic && len(decl.Params) == 0 &&
		slices.Contains(StartupMethods, decl.Name)
}
