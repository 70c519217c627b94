package browse

import (
	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/shard/index"
)

// Source is the text of a file.
type Source struct {
	File      string          `json:"file"`
	Text      string          `json:"text" doc:"every line ends in a line feed alone"`
	Errors    []index.Problem `json:"errors"`
	IsBuiltIn bool            `json:"isBuiltIn" doc:"it is part of asw, and not on disk"`
}

// ReadSource returns a file of the snapshot, of the built-in core or of the library. It opens no other path.
func ReadSource(snapshot *index.Snapshot, path string) (*Source, error) {
	if file := snapshot.File(path); file != nil {
		problems := append([]index.Problem{}, file.Errors...)
		return &Source{File: path, Text: search.NormalizeLines(file.Text()), Errors: problems}, nil
	}
	for _, source := range snapshot.Compilation().Sources {
		if source.Path == path {
			text := search.NormalizeLines(source.Text())
			return &Source{File: path, Text: text, Errors: []index.Problem{}, IsBuiltIn: true}, nil
		}
	}
	return nil, notFound("file", path)
}
