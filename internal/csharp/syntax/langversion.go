package syntax

import (
	"fmt"
	"regexp"
	"strconv"
)

// TooNew returns the first construct in a parsed body that needs a newer version of C# than the file's. It knows the
// common constructs, which turn up in scripts copied from a newer shard.
func (f *File) TooNew(body Node) (found Diagnostic, ok bool) {
	if f.options.LangVersion == "" || body == nil {
		return found, false
	}
	Inspect(body, func(node Node) bool {
		if name, since := feature(node); !ok && since > 0 {
			found, ok = f.checkVersion(node.Range().Start, name, since)
		}
		return !ok
	})
	return found, ok
}

var fileScopedNamespace = regexp.MustCompile(`^namespace\s+[\pL\d_.]+\s*;`)

// TooNewDeclaration is like TooNew, for the parts of a type declaration that are outside its bodies.
func (f *File) TooNewDeclaration(decl *TypeDecl) (found Diagnostic, ok bool) {
	if f.options.LangVersion == "" {
		return found, false
	}
	note := func(isUsed bool, at int32, name string, since int) {
		if isUsed && !ok {
			found, ok = f.checkVersion(at, name, since)
		}
	}
	for _, namespace := range f.Root.Namespaces {
		isFileScoped := fileScopedNamespace.MatchString(f.Text[namespace.Start:])
		note(isFileScoped, namespace.Start, "a namespace without braces", 10)
	}
	note(decl.IsRecord, decl.NamePos, "a record", 9)
	note(decl.HasParams && !decl.IsRecord && decl.Returns == nil, decl.NamePos, "a primary constructor", 12)
	for _, m := range decl.Members {
		note(m.Body.IsExpr, m.NamePos, "a member with a => body", 6)
		note(m.Kind == Property && m.Init.Exists(), m.NamePos, "a property with an initial value", 6)
		for _, accessor := range m.Accessors {
			note(accessor.Body.IsExpr, m.NamePos, "a member with a => body", 6)
			note(accessor.Name == "init", m.NamePos, "an init accessor", 9)
		}
	}
	return found, ok
}

// checkVersion returns a diagnostic if a construct was introduced after the file's version of C#.
func (f *File) checkVersion(at int32, name string, since int) (Diagnostic, bool) {
	version, err := strconv.ParseFloat(f.options.LangVersion, 64)
	if err != nil || float64(since) <= version { // latest, preview and the like allow everything
		return Diagnostic{}, false
	}
	const format = "%s needs C# %d, but this file is compiled as C# %s, so the shard will not compile"
	return Diagnostic{at, fmt.Sprintf(format, name, since, f.options.LangVersion)}, true
}

// feature returns the name of a construct newer than C# 5 and the version that introduced it, or "", 0.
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
