package syntax

import (
	"fmt"
	"strconv"
)

// TooNew returns the first construct in a parsed body that the file's version of C# lacks.
// It knows the common ones, as scripts written for a newer shard have them.
func (f *File) TooNew(body Node) (found Diagnostic, ok bool) {
	version, err := strconv.ParseFloat(f.options.LangVersion, 64)
	if err != nil || body == nil { // latest, preview and the like allow everything
		return found, false
	}
	Inspect(body, func(node Node) bool {
		if name, since := feature(node); !ok && float64(since) > version {
			const format = "%s needs C# %d, but this file is compiled as C# %s, so the shard will not compile"
			found, ok = Diagnostic{node.Range().Start, fmt.Sprintf(format, name, since, f.options.LangVersion)}, true
		}
		return !ok
	})
	return found, ok
}

// feature names a construct that came after C# 5, with the version that brought it.
func feature(node Node) (name string, since int) {
	switch n := node.(type) {
	case *Interpolated:
		return "an interpolated string", 6
	case *ConditionalAccess:
		return "the ?. operator", 6
	case *Tuple:
		return "a tuple", 7
	case *LocalFunc:
		return "a local function", 7
	case *ThrowExpr:
		return "a throw expression", 7
	case *SwitchExpr:
		return "a switch expression", 8
	case *RangeExpr:
		return "a range", 8
	case *Unary:
		if n.Op == OpFromEnd {
			return "an index from the end", 8
		}
	case *Assign:
		if n.Op == OpCoalesce {
			return "the ??= operator", 8
		}
	case *LocalDecl:
		if n.IsUsing {
			return "a using declaration", 8
		}
	case *TypePattern:
		if n.HasPositional || len(n.Properties) > 0 {
			return "a recursive pattern", 8
		}
	case *RelationalPattern, *NotPattern, *BinaryPattern:
		return "a pattern with an operator", 9
	case *New:
		if n.Type == nil {
			return "new without a type", 9
		}
	case *With:
		return "a with expression", 9
	case *ListPattern:
		return "a list pattern", 11
	case *Collection:
		return "a collection expression", 12
	}
	return "", 0
}
