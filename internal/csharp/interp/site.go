package interp

import (
	"strings"

	"artificers-scrollwork/internal/csharp/symbols"
)

// Site is a place in a function.
type Site struct {
	Func *Func
	Pos  int32
}

// Caller returns the call in progress that lies skip frames out; Func is nil past the outermost.
func (t *Thread) Caller(skip int) Site {
	if skip >= t.depth {
		return Site{}
	}
	at := t.frames[t.depth-skip]
	return Site{Func: at.fn, Pos: at.pos}
}

// ScriptSite returns the innermost call in progress that the shard's scripts made, or else the outermost in any source.
func (t *Thread) ScriptSite() Site {
	var fallback Site
	for skip := range t.depth {
		site := t.Caller(skip)
		if site.IsSource() && site.Func.Origin() == symbols.Scripts {
			return site
		}
		if site.IsSource() {
			fallback = site
		}
	}
	return fallback
}

// IsSource reports whether the site is in the shard's own code.
func (s Site) IsSource() bool {
	return s.Func != nil && !s.Func.isNative && s.Func.part != nil && s.Func.Origin() != symbols.Library
}

// Line returns the site's file and line. They are empty for a site that is not in source.
func (s Site) Line() (string, int) {
	if !s.IsSource() {
		return "", 0
	}
	return s.Func.part.Unit.Source.Path, s.Func.part.Line(s.Pos)
}

// Text returns the line of source that the site is on.
func (s Site) Text() string {
	if !s.IsSource() {
		return ""
	}
	text := s.Func.part.Unit.Source.File().Text
	pos := min(max(0, int(s.Pos)), len(text))
	end := strings.IndexAny(text[pos:], "\r\n")
	if end < 0 {
		end = len(text) - pos
	}
	return text[strings.LastIndexAny(text[:pos], "\r\n")+1 : pos+end]
}
