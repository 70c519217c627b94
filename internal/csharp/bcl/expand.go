package bcl

import "strings"

// expand writes out the //each blocks of a library file. .NET has the same members for a dozen
// numeric types, and generics cannot express exact overloads, so the library declares each once:
//
//	//each Name type: Int32 int | Int64 long
//	//  | Double double
//	public static $type To$Name(string s) => $type.Parse(s);
//	//end
//
// Rows are separated by "|" and may continue on "//  |" lines. Columns are separated by a space,
// and the last column takes the rest of its row. Blocks nest.
func expand(text string) string {
	if !strings.Contains(text, blockStart) {
		return text
	}
	var out strings.Builder
	out.Grow(2 * len(text))
	expandInto(&out, text)
	return out.String()
}

const (
	blockStart = "//each "
	blockMore  = "//  |"
	blockEnd   = "//end"
)

func expandInto(out *strings.Builder, text string) {
	for {
		before, block, found := strings.Cut(text, blockStart)
		out.WriteString(before)
		if !found {
			return
		}
		names, rows, body := cutHeader(block)
		body, text = cutBody(body)
		for _, row := range rows {
			filled := body
			for i, column := range row {
				filled = strings.ReplaceAll(filled, "$"+names[i], column)
			}
			expandInto(out, filled)
		}
	}
}

// cutHeader reads the names of a block's columns and its rows from the text that follows blockStart.
func cutHeader(block string) (names []string, rows [][]string, rest string) {
	header, rest, _ := strings.Cut(block, "\n")
	for {
		more, continues := strings.CutPrefix(strings.TrimLeft(rest, " "), blockMore)
		if !continues {
			break
		}
		more, rest, _ = strings.Cut(more, "\n")
		header += "|" + more
	}
	heading, table, _ := strings.Cut(header, ":")
	names = strings.Fields(heading)
	for row := range strings.SplitSeq(table, "|") {
		rows = append(rows, strings.SplitN(strings.TrimSpace(row), " ", len(names)))
	}
	return names, rows, rest
}

// cutBody splits text at the end of the block that it is in, skipping inner blocks.
func cutBody(text string) (body, rest string) {
	at := 0
	for depth := 1; depth > 0; depth-- {
		end := strings.Index(text[at:], blockEnd)
		if end < 0 {
			return text, ""
		}
		depth += strings.Count(text[at:at+end], blockStart)
		at += end + len(blockEnd)
	}
	return text[:at-len(blockEnd)], text[at:]
}
