package metadata

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var keywords = strings.Fields(`abstract as base bool break byte case catch char checked class const continue decimal
	default delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in
	int interface internal is lock long namespace new null object operator out override params private protected public
	readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint
	ulong unchecked unsafe ushort using virtual void volatile while`)

// isName reports whether C# can write a name. Compilers and obfuscators make names that it cannot.
func isName(name string) bool {
	for i, r := range name {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return name != ""
}

func isDottedName(name string) bool {
	return !slices.ContainsFunc(strings.Split(name, "."), func(part string) bool { return !isName(part) })
}

// unwritable stands for a type whose name C# cannot write. Nothing declares it, so what uses it is not judged.
const unwritable = "__Unwritable"

// escape writes a name so that it can be nothing but a name.
func escape(name string) string {
	switch {
	case !isName(name):
		return unwritable
	case slices.Contains(keywords, name):
		return "@" + name
	}
	return name
}

func escapeDotted(name string) string {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		parts[i] = escape(part)
	}
	return strings.Join(parts, ".")
}

// splitArity splits List`1 into List and 1.
func splitArity(name string) (string, int) {
	bare, suffix, _ := strings.Cut(name, "`")
	arity, _ := strconv.Atoi(suffix) // 0 without a suffix
	return bare, max(arity, 0)
}

// outerOf returns the type in which a defined or referenced type is nested. Its row is 0 if there is none.
func (r *reader) outerOf(t token) token {
	if t.table == typeDefTable {
		return r.enclosing[t]
	}
	if scope := r.link(t, typeRefScope); scope.table == typeRefTable {
		return scope
	}
	return token{}
}

// fullName returns a type's namespace and name, or "" for what is not a named type.
func (r *reader) fullName(t token) string {
	if t.row == 0 || t.table != typeDefTable && t.table != typeRefTable {
		return ""
	}
	return r.text(t, typeNamespace) + "." + r.text(t, typeName)
}

// qualify writes a named type as it can be written anywhere. It shares the arguments among the outer types.
func (r *reader) qualify(t token, args []string) string {
	var chain []token
	for at := t; at.row != 0; at = r.outerOf(at) {
		chain = append(chain, at)
		if len(chain) > maxDepth {
			fail("its types nest too deeply")
		}
	}
	if chain == nil {
		return unwritable
	}
	var parts []string
	if namespace := r.text(chain[len(chain)-1], typeNamespace); namespace != "" {
		parts = append(parts, escapeDotted(namespace))
	}
	for _, each := range slices.Backward(chain) {
		name, arity := splitArity(r.text(each, typeName))
		if each == t {
			arity = len(args) // not every compiler writes the suffix
		}
		own := args[:min(arity, len(args))]
		args = args[len(own):]
		parts = append(parts, escape(name)+angled(own))
	}
	return "global::" + strings.Join(parts, ".")
}

func angled(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return "<" + strings.Join(args, ", ") + ">"
}

var operators = map[string]string{
	"op_Addition": "+", "op_Subtraction": "-", "op_Multiply": "*", "op_Division": "/", "op_Modulus": "%",
	"op_BitwiseAnd": "&", "op_BitwiseOr": "|", "op_ExclusiveOr": "^",
	"op_LeftShift": "<<", "op_RightShift": ">>", "op_UnsignedRightShift": ">>>",
	"op_Equality": "==", "op_Inequality": "!=", "op_LessThan": "<", "op_GreaterThan": ">",
	"op_LessThanOrEqual": "<=", "op_GreaterThanOrEqual": ">=",
	"op_UnaryPlus": "+", "op_UnaryNegation": "-", "op_LogicalNot": "!", "op_OnesComplement": "~",
	"op_Increment": "++", "op_Decrement": "--", "op_True": "true", "op_False": "false",
}
