package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"artificers-scrollwork/internal/analysis/check"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/index"
)

// measureCompile needs a shard that compiles.
func (b *bench) measureCompile() error {
	work := []func() (sample, error){func() (sample, error) {
		data := filepath.Join(b.scratch, "cold")
		defer os.RemoveAll(data)
		return measure(b.program, "check", "--rule", check.Compile, "--shard", b.shard, "--data", data)
	}}
	if b.compiler != "" {
		work = append(work, func() (sample, error) { return measureIn(b.shard, strings.Fields(b.compiler)...) })
	}
	medians, err := median(min(b.runs, 3), work...)
	if err != nil {
		return err
	}
	remark := ""
	if b.compiler != "" {
		medians[1].print("the compiler's errors", "")
		remark = fmt.Sprintf("%.1f times as fast", ratio(medians[1].wall, medians[0].wall))
	}
	medians[0].print("cold `asw check --rule compile`", remark)
	return b.withServer(b.measureErrorsAfterSaves)
}

// publicMethod matches the start of a method that other files can call, but not override. It captures the name.
var publicMethod = regexp.MustCompile(`public (?:static )?(?:void|bool|int) (\w+)\([^)]*\)\s*\{`)

// measureErrorsAfterSaves edits the class that creatures derive from, which is large and much used.
func (b *bench) measureErrorsAfterSaves(s *server) error {
	var classes []index.Class
	if err := s.call("/api/classes?kind=mobile", nil, &classes); err != nil {
		return err
	}
	var path string
	for _, class := range classes {
		if strings.HasSuffix(class.Name, ".BaseCreature") {
			path = filepath.Join(b.shard, class.File)
		}
	}
	text, err := shard.ReadText(path)
	method := publicMethod.FindStringSubmatchIndex(text)
	if method == nil {
		return cmp.Or(err, errors.New("BaseCreature has no public method to edit"))
	}
	if err := cmp.Or(s.call(compileErrors, nil, nil), s.waitUntilIdle()); err != nil {
		return err
	}
	stream, err := s.open("/api/events", nil)
	if err != nil {
		return err
	}
	defer stream.Close()
	events := bufio.NewScanner(stream)
	inserting := func(at int, format string) func() (sample, error) {
		saves := 0
		return func() (sample, error) {
			saves++
			return s.timeErrors(path, text[:at]+fmt.Sprintf(format, saves)+text[at:], events)
		}
	}
	const overriding = "public override int GetHashCode(int n%d) => 0; "
	const constructing = "public BaseCreature(Unknown%d n) { } "
	return cmp.Or(
		row("a save of a body of BaseCreature, to its errors", 3*b.runs, inserting(method[1], " Unknown%d();")),
		row("a save that renames its method", b.runs, inserting(method[3], "%d")),
		row("a save that adds an override", b.runs, inserting(method[0], overriding)),
		row("a save that every creature depends on", b.runs, inserting(method[0], constructing)),
		saveAndWait(path, text, events),
	)
}

const compileErrors = "/api/problems?only=compile"

// timeErrors saves a file that does not compile, and waits for the errors.
func (s *server) timeErrors(path, text string, events *bufio.Scanner) (sample, error) {
	if err := s.waitUntilIdle(); err != nil {
		return sample{}, err
	}
	return timed(func() error {
		var result check.Result
		if err := cmp.Or(saveAndWait(path, text, events), s.call(compileErrors, nil, &result)); err != nil {
			return err
		}
		if len(result.Findings) == 0 {
			return fmt.Errorf("the edit of %s gave no error", path)
		}
		return nil
	})
}
