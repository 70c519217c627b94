package bcl

import "strings"

// expand writes out the repeated blocks of a library file. .NET has the same member for a
// dozen number types, and overloads must be exact, so the library says each once:
//
//	//each Name type: Int32 int | Int64 long
//	//  | Double double
//	public static $type To$Name(string s) => $type.Parse(s);
//	//end
//
// Rows are separated by "|" and may go on in "//  |" lines. Columns are separated by ";" if
// the row has one, and else by spaces. With one column and no "|", each word is a row. Blocks nest.
func expand(text string) string {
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
		header, body := cutHeader(block)
		body, text = cutBody(body)
		heading, table, _ := strings.Cut(header, ":")
		names := strings.Fields(heading)
		for _, row := range splitRows(table, len(names)) {
			filled := body
			for i, value := range splitColumns(row, len(names)) {
				filled = strings.ReplaceAll(filled, "$"+names[i], strings.TrimSpace(value))
			}
			expandInto(out, filled)
		}
	}
}

func cutHeader(block string) (header, rest string) {
	header, rest, _ = strings.Cut(block, "\n")
	for {
		more, continues := strings.CutPrefix(strings.TrimLeft(rest, " "), blockMore)
		if !continues {
			return header, rest
		}
		more, rest, _ = strings.Cut(more, "\n")
		header += "|" + more
	}
}

// cutBody splits text at the end of the block that it is in, passing over inner blocks.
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

func splitRows(table string, columns int) []string {
	if columns == 1 && !strings.Contains(table, "|") {
		return strings.Fields(table)
	}
	return strings.Split(table, "|")
}

func splitColumns(row string, columns int) []string {
	switch {
	case strings.Contains(row, ";"):
		return strings.Split(row, ";")[:columns]
	case columns == 1:
		return []string{row}
	}
	return strings.Fields(row)
}
