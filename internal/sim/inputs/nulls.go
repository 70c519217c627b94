package inputs

import (
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/interp"
)

// nullInput is an input that was null, and where it was last read.
type nullInput struct {
	key  string
	site interp.Site
}

// NullBehind names the input whose null most likely caused an exception.
func (r *Resolver) NullBehind(thrown *interp.Exception) string {
	name := thrown.Object.Type.Symbol.Name
	if name != "NullReferenceException" && name != "ArgumentNullException" || len(thrown.Stack) == 0 {
		return ""
	}
	var parameters []string
	for _, each := range slices.Backward(r.nulls) {
		if each.site.Func == nil {
			parameters = append(parameters, each.key)
		} else if slices.ContainsFunc(thrown.Stack, func(site interp.Site) bool { return sameLine(site, each.site) }) {
			return each.key
		}
	}
	for _, site := range thrown.Stack {
		line := strings.ToLower(lineText(site.Span()))
		for _, key := range parameters {
			if strings.Contains(line, strings.ToLower(key)+".") || strings.Contains(line, strings.ToLower(key)+")") {
				return key
			}
		}
	}
	if len(parameters) == 1 {
		return parameters[0]
	}
	return ""
}

func sameLine(a, b interp.Site) bool {
	return a.Func == b.Func && a.Span().Location() == b.Span().Location()
}

func lineText(span src.Span) string {
	if span.File == nil {
		return ""
	}
	return span.File.LineSpan(span.Location().Line).Text()
}
