package metadata

import (
	"fmt"
	"sort"
	"strings"
	"unicode/utf16"
)

const compilerServices = "System.Runtime.CompilerServices."

// attribute returns the arguments of a row's attribute, or nil if it has none of that name.
// The name is in full, without "Attribute".
func (r *reader) attribute(owner token, name string) *cursor {
	for _, row := range r.attributes[owner] {
		if r.fullName(r.attributeClass(row)) == name+"Attribute" {
			return r.blob(row, attributeValue).from(2)
		}
	}
	return nil
}

// hasAttribute reports whether a row has one of the attributes by which compilers record a modifier.
func (r *reader) hasAttribute(owner token, name string) bool {
	return r.attribute(owner, compilerServices+name) != nil
}

func (r *reader) attributeClass(attribute token) token {
	ctor := r.link(attribute, attributeConstructor)
	if ctor.table == memberRefTable {
		return r.link(ctor, memberRefParent)
	}
	// The assembly defines the attribute itself. Its class is the last whose methods start at or before this one.
	after := sort.Search(int(r.layouts[typeDefTable].count), func(i int) bool {
		return r.number(token{typeDefTable, uint32(i + 1)}, typeMethods) > ctor.row
	})
	return token{typeDefTable, uint32(after)}
}

// attributesOf writes those attributes of a type or member that decide whether code which uses it compiles.
func (r *reader) attributesOf(owner token) string {
	var text strings.Builder
	write := func(name, args string) { fmt.Fprintf(&text, "[global::%s(%s)] ", name, args) }
	if message, isError := r.obsolete(owner); isError {
		write("System.Obsolete", quoteText(message)+", true")
	}
	if args := r.attribute(owner, "System.Diagnostics.Conditional"); args != nil {
		write("System.Diagnostics.Conditional", quoteText(args.serialized()))
	}
	if args := r.attribute(owner, "System.AttributeUsage"); args != nil {
		write("System.AttributeUsage", attributeUsage(args))
	}
	for _, name := range []string{"InterpolatedStringHandler", "CollectionBuilder"} {
		if r.hasAttribute(owner, name) {
			write(compilerServices+name, "")
		}
	}
	for _, name := range []string{"OverloadResolutionPriority", "InlineArray"} {
		if args := r.attribute(owner, compilerServices+name); args != nil {
			write(compilerServices+name, fmt.Sprint(int32(args.u32())))
		}
	}
	if r.attribute(owner, "System.Diagnostics.CodeAnalysis.SetsRequiredMembers") != nil {
		write("System.Diagnostics.CodeAnalysis.SetsRequiredMembers", "")
	}
	return text.String()
}

func quoteText(text string) string { return quote(utf16.Encode([]rune(text))) }

// obsolete reports whether using something is an error.
func (r *reader) obsolete(owner token) (message string, isError bool) {
	args := r.attribute(owner, "System.Obsolete")
	// Compilers mark what is new as obsolete, to keep older compilers away from it.
	if args == nil || r.hasAttribute(owner, "IsByRefLike") || r.hasAttribute(owner, "CompilerFeatureRequired") {
		return "", false
	}
	// Without a message, the count of named arguments comes first. It is 0, 1 or 2, and so its second byte is 0.
	if len(*args) < 2 || (*args)[1] == 0 {
		return "", false
	}
	message = args.serialized()
	// With a flag, the count follows it. Without one, the count is followed by nothing or by a named argument's tag.
	hasFlag := len(*args) == 3 || len(*args) > 3 && (*args)[2] == 0
	return message, hasFlag && args.u8() != 0
}

func attributeUsage(args *cursor) string {
	text := fmt.Sprintf("(global::System.AttributeTargets)%d", args.u32())
	for range args.u16() {
		args.take(2) // that it is a property, and a bool
		name, value := args.serialized(), args.u8() != 0
		text += fmt.Sprintf(", %s = %t", escape(name), value)
	}
	return text
}
