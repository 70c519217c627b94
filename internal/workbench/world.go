package workbench

import (
	"context"
	"errors"

	"artificers-scrollwork/internal/preview"
	"artificers-scrollwork/internal/world"
)

var errNoInterpreter = errors.New("this build cannot run scripts")

func (s *Session) runPreview(context.Context, preview.Request) (*preview.Result, error) {
	return nil, errNoInterpreter
}

// StartupNotes lists what could not be run while the shard booted.
func (s *Session) StartupNotes(context.Context) ([]world.Note, error) { return nil, errNoInterpreter }
