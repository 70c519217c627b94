package reference

import (
	"fmt"
	"strings"
	"sync"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

// maxAnonymousMembers is the size of the largest anonymous type that package symbols makes.
const maxAnonymousMembers = 9

// CompilerTypes declares the types that stand for arrays and anonymous objects in the binder, as package bcl does for
// code that runs. They are internal, so no script can name them.
var CompilerTypes = sync.OnceValue(func() *symbols.Source {
	var text strings.Builder
	text.WriteString(`using System.Collections.Generic;
		namespace System.Runtime { internal sealed class ArrayOf<T> : Array, IList<T>, IReadOnlyList<T> { }`)
	var types, params, items []string
	for n := 1; n <= maxAnonymousMembers; n++ {
		types = append(types, fmt.Sprintf("T%d", n))
		params = append(params, fmt.Sprintf("T%d item%[1]d", n))
		items = append(items, fmt.Sprintf("public readonly T%d Item%[1]d;", n))
		fmt.Fprintf(&text, "\ninternal sealed class Anonymous<%s> { public Anonymous(string names, %s) { } %s }",
			strings.Join(types, ", "), strings.Join(params, ", "), strings.Join(items, " "))
	}
	tree := syntax.Parse("(compiler)/Types.cs", text.String()+"}", syntax.Options{})
	return &symbols.Source{Path: tree.Path, Origin: symbols.Library, Outline: tree}
})
