package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"artificers-scrollwork/internal/app/workbench"
)

// Work that ends sooner than these is not worth showing.
const (
	barDelay     = 150 * time.Millisecond
	lineInterval = 2 * time.Second
)

// progressPrinter shows long work: as a bar on a terminal, and as an occasional line anywhere else.
type progressPrinter struct {
	out        io.Writer
	isTerminal bool
	showErrors bool // for background work, whose failures no command reports

	task  int // the one that is being shown, or 0
	since time.Time
	bar   *progressbar.ProgressBar
}

func newProgressPrinter(out io.Writer, showErrors bool) *progressPrinter {
	return &progressPrinter{out: out, isTerminal: isTerminal(out), showErrors: showErrors}
}

func isTerminal(out io.Writer) bool {
	file, ok := unescaped(out).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (p *progressPrinter) observe(event workbench.Event) {
	progress, ok := event.(workbench.Progress)
	if !ok {
		return
	}
	if p.task == 0 {
		p.task = progress.ID
		p.since = time.Now()
	}
	if p.task == progress.ID {
		p.show(progress)
	}
	if progress.Error != "" && p.showErrors {
		fmt.Fprintf(p.out, "asw: %s: %s\n", progress.Label, progress.Error)
	}
}

// show ignores write errors: progress is not worth failing a job for.
func (p *progressPrinter) show(progress workbench.Progress) {
	switch waited := time.Since(p.since); {
	case progress.Finished:
		if p.bar != nil {
			_ = p.bar.Clear()
		}
		p.task = 0
		p.bar = nil
	case progress.Total == 0:
	case p.isTerminal && waited >= barDelay:
		if p.bar == nil {
			p.bar = progressbar.NewOptions(progress.Total, progressbar.OptionSetWriter(unescaped(p.out)),
				progressbar.OptionSetDescription(progress.Label),
				progressbar.OptionShowCount(), progressbar.OptionClearOnFinish())
		}
		p.bar.ChangeMax(progress.Total)
		_ = p.bar.Set(progress.Done)
	case !p.isTerminal && waited >= lineInterval:
		p.since = time.Now()
		fmt.Fprintf(p.out, "%s: %d of %d\n", progress.Label, progress.Done, progress.Total)
	}
}
