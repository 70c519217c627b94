package server

import (
	"context"
	"unicode/utf16"

	"github.com/danielgtaylor/huma/v2/sse"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/search"
)

type searchQuery struct {
	Text  string `query:"q"`
	Regex bool   `query:"regex"`
	Limit int    `query:"limit" default:"5000" minimum:"0" doc:"0 means all"`
}

// SearchMatches is the next lines that a search has found.
type SearchMatches struct {
	Matches []search.Match `json:"matches" doc:"a very long line is cut down to the part around its match"`
}

// SearchDone ends a search.
type SearchDone struct {
	Count int    `json:"count"`
	More  bool   `json:"more" doc:"the limit cut the results short"`
	Error string `json:"error,omitempty"`
}

func (s *Server) searchText(ctx context.Context, in *searchQuery, send sse.Sender) {
	stream := func(ctx context.Context, session *workbench.Session, in *searchQuery) (SearchDone, error) {
		return streamMatches(ctx, session, *in, send)
	}
	done, err := call(ctx, s, in, stream)
	if err != nil {
		done.Error = err.Error()
	}
	_ = send.Data(done) // the page may have closed the stream
}

func streamMatches(ctx context.Context, s *workbench.Session, in searchQuery, send sse.Sender) (SearchDone, error) {
	var done SearchDone
	query, err := search.NewQuery(in.Text, in.Regex)
	if err != nil {
		return done, err
	}
	done.More, err = s.Search.Run(ctx, query, in.Limit, func(matches []search.Match) error {
		done.Count += len(matches)
		for i := range matches {
			shorten(&matches[i])
		}
		return send.Data(SearchMatches{matches})
	})
	return done, err
}

const (
	maxShownLine = 400
	shownBefore  = 80
)

// shorten keeps a generated file's one enormous line from flooding the page.
func shorten(match *search.Match) {
	if len(match.Text) <= maxShownLine {
		return
	}
	line := utf16.Encode([]rune(match.Text))
	start := max(0, match.Column-1-shownBefore)
	line = line[start:min(len(line), start+maxShownLine)]
	match.Text = string(utf16.Decode(line))
	match.Column -= start
	match.Length = min(match.Length, len(line)-match.Column+1)
}
