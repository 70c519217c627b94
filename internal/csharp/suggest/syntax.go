package suggest

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/syntax"
)

// Each guess at a syntax error is tried by parsing the file again, so only the first errors of a file get any.
const (
	maxSyntaxErrors = 10
	maxTriedBytes   = 4 << 20
)

// slipKeywords are the keywords whose misspelling makes a syntax error.
var slipKeywords = strings.Fields(`public private protected internal static override virtual abstract readonly const
	class namespace using new return if else for foreach while switch case break`)

// SyntaxFixes returns the changes that mend a file's syntax error of an index. With each, the file has fewer errors.
func SyntaxFixes(f *syntax.File, index int) []src.Fix {
	if index >= maxSyntaxErrors || index*len(f.Text) > maxTriedBytes || f.Diagnostics[index].Code == 0 {
		return nil
	}
	d := f.Diagnostics[index]
	fixes := slices.DeleteFunc(slices.Concat(keywordGuesses(f, d), punctuationGuesses(f, d)), func(fix src.Fix) bool {
		text, err := f.Apply(fix.Edits)
		return err != nil || len(f.WithText(text).Diagnostics) >= len(f.Diagnostics)
	})
	for i := range fixes {
		fixes[i].IsUnambiguous = fixes[i].IsUnambiguous && len(fixes) == 1
	}
	return fixes
}

// keywordGuesses respells the first words of the error's line.
func keywordGuesses(f *syntax.File, d syntax.Diagnostic) (fixes []src.Fix) {
	const mostWords = 3
	line := lineAt(f, d.Offset)
	rest, count := line.Text(), 0
	for word := range model.Words(line.Text()) {
		rest = rest[strings.Index(rest, word)+len(word):]
		end := line.End - int32(len(rest))
		p := newSpeller(word)
		p.addWords(slipKeywords...)
		if strings.EqualFold(word, "elseif") {
			p.add(spelling{name: "else if"})
		}
		for _, each := range p.found {
			if syntax.Escape(word) == word {
				fix := newFix(replace(f, end-int32(len(word)), end, each.name), "Did you mean %s?", each.name)
				fixes = append(fixes, unambiguousIf(isSlip(word, each.name), fix))
			}
		}
		count++
		if count == mostWords {
			break
		}
	}
	return fixes
}

func punctuationGuesses(f *syntax.File, d syntax.Diagnostic) []src.Fix {
	// What is missing goes right after the token before.
	end := int32(len(strings.TrimRight(f.Text[:d.Offset], " \t")))
	add := func(text string) src.Fix { return newFix(insert(f, end, text), "Add '%s'", text) }
	found := f.Text[d.Offset:d.End]
	drop := newFix(replace(f, d.Offset, d.End, ""), "Remove this '%s'", found)
	switch {
	case d.Code == 1597:
		return []src.Fix{unambiguousIf(true, drop)}
	case d.Code == 1012 && !strings.Contains(found, `"`) && len(found) > 2:
		return []src.Fix{newFix(replace(f, d.Offset, d.End, `"`+found[1:len(found)-1]+`"`), "Use double quotes")}
	case d.Code == 1002 && found == ":":
		return []src.Fix{newFix(replace(f, d.Offset, d.End, ";"), "Change ':' to ';'")}
	case d.Code == 1003 && found == ";":
		return []src.Fix{add("]"), add(")"), newFix(replace(f, d.Offset, d.End, ":"), "Change ';' to ':'")}
	case found == "{" && strings.HasSuffix(strings.TrimRight(f.Text[:d.Offset], blanks), ";"):
		semicolon := int32(strings.LastIndexByte(f.Text[:d.Offset], ';'))
		return []src.Fix{newFix(replace(f, semicolon, semicolon+1, ""), "Remove the ';' before this '{'")}
	case found == ")" || found == "]" || d.Code == 1022:
		return []src.Fix{drop}
	case d.Code == 1002:
		return []src.Fix{unambiguousIf(found == "}" || found == "" && endsStatement(f, end), add(";"))}
	case d.Code == 1026:
		return []src.Fix{add(")")}
	case d.Code == 1003:
		return []src.Fix{add(",")}
	case d.Code == 1513 && found == "":
		line := lineAt(f, end).End
		return []src.Fix{newFix(insert(f, line, "\n"+outdent(indentAt(f, end))+"}"), "Add '}'")}
	}
	return nil
}

// endsStatement reports whether the next line looks like a new statement, rather than the rest or the body of this one.
func endsStatement(f *syntax.File, end int32) bool {
	rest := strings.TrimLeft(f.Text[lineAt(f, end).End:], blanks)
	next := int32(len(f.Text) - len(rest))
	width := func(offset int32) int { return len(strings.ReplaceAll(indentAt(f, offset), "\t", "    ")) }
	return rest == "" || width(next) <= width(end) && (firstWord(rest) != "" || strings.ContainsAny(rest[:1], "}[/#"))
}

func outdent(indent string) string {
	if strings.HasSuffix(indent, "\t") {
		return indent[:len(indent)-1]
	}
	return strings.TrimSuffix(indent, "    ")
}
