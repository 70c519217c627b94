package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/app/cli"
	"artificers-scrollwork/internal/shard/shardtest"
)

const repository = "../../"

// page is a Markdown file of the manual.
type page struct {
	path   string // from the repository's root
	prose  string // all that is outside the blocks
	blocks []block
}

// block is a fenced block of a page. Its opening line is like "```sh exit=1".
type block struct {
	place    string
	language string
	marks    map[string]string
	lines    []string
}

func readPage(t *testing.T, name string) page {
	t.Helper()
	text, err := os.ReadFile(repository + name)
	shardtest.Must(t, err)
	read := page{path: name}
	var prose strings.Builder
	var open *block
	for i, line := range strings.Split(string(text), "\n") {
		info, isFence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case isFence && open == nil:
			open = newBlock(fmt.Sprintf("%s:%d", name, i+1), info)
		case isFence:
			read.blocks, open = append(read.blocks, *open), nil
		case open != nil:
			open.lines = append(open.lines, line)
		default:
			prose.WriteString(line + "\n")
		}
	}
	read.prose = prose.String()
	return read
}

func newBlock(place, info string) *block {
	language, marks, _ := strings.Cut(info, " ")
	made := &block{place: place, language: language, marks: map[string]string{}}
	for mark := range strings.FieldsSeq(marks) {
		key, value, _ := strings.Cut(mark, "=")
		made.marks[key] = value
	}
	return made
}

func (b block) has(mark string) bool {
	_, found := b.marks[mark]
	return found
}

// readManual returns the pages under docs, and the other pages that link to them.
func readManual(t *testing.T) []page {
	t.Helper()
	pages := []page{readPage(t, "README.md"), readPage(t, "CHANGELOG.md"), readPage(t, "editors/vscode/README.md")}
	shardtest.Must(t, fs.WalkDir(os.DirFS(repository), "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, readPage(t, name))
		}
		return err
	}))
	return pages
}

var (
	codeSpan    = regexp.MustCompile("`[^`\n]+`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	pagePath    = regexp.MustCompile(`\bdocs/[\w/-]+\.md\b`)
	shellWord   = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
)

// anchors names the page's headings as GitHub does.
func (p page) anchors() map[string]bool {
	anchors := map[string]bool{"": true}
	for _, match := range heading.FindAllStringSubmatch(p.prose, -1) {
		anchors[strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")] = true
	}
	return anchors
}

// links returns where the page's relative links lead, as a path from the repository's root and an anchor.
func (p page) links() (targets [][2]string) {
	for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(p.prose, ""), -1) {
		file, anchor, _ := strings.Cut(match[1], "#")
		switch {
		case file == "":
			targets = append(targets, [2]string{p.path, anchor})
		case !strings.Contains(file, ":"):
			targets = append(targets, [2]string{path.Join(path.Dir(p.path), file), anchor})
		}
	}
	return targets
}

func TestEveryLinkOfTheManualResolves(t *testing.T) {
	pages := readManual(t)
	anchors := map[string]map[string]bool{}
	for _, each := range pages {
		anchors[each.path] = each.anchors()
	}
	for _, each := range pages {
		for _, target := range each.links() {
			file, anchor := target[0], target[1]
			if _, err := os.Stat(repository + file); err != nil {
				t.Errorf("%s links to %s, which does not exist", each.path, file)
			} else if anchor != "" && !anchors[file][anchor] {
				t.Errorf("%s links to #%s, which is no heading of %s", each.path, anchor, file)
			}
		}
	}
}

func TestTheIndexListsEveryPageAndEveryPictureIsShown(t *testing.T) {
	isReached := map[string]bool{"docs/README.md": true}
	for _, each := range readManual(t) {
		for _, target := range each.links() {
			if each.path == "docs/README.md" || path.Ext(target[0]) == ".png" {
				isReached[target[0]] = true
			}
		}
	}
	shardtest.Must(t, fs.WalkDir(os.DirFS(repository), "docs", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !isReached[name] {
			t.Errorf("%s is neither listed in docs/README.md nor shown on a page", name)
		}
		return err
	}))
}

func TestPagesThatTheSourcesNameExist(t *testing.T) {
	isSource := map[string]bool{".go": true, ".cs": true, ".ts": true, ".tsx": true, ".md": true, ".json": true, ".cfg": true}
	shardtest.Must(t, fs.WalkDir(os.DirFS(repository), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		folder := entry.Name()
		if entry.IsDir() && name != "." && (folder[0] == '.' || folder == "node_modules" || folder == "dist") {
			return fs.SkipDir
		}
		if entry.IsDir() || !isSource[path.Ext(name)] {
			return nil
		}
		text, err := os.ReadFile(repository + name)
		for _, named := range pagePath.FindAllString(string(text), -1) {
			if _, err := os.Stat(repository + named); err != nil {
				t.Errorf("%s names %s, which does not exist", name, named)
			}
		}
		return err
	}))
}

// shellWords splits a command line as a shell would, up to a comment, a pipe or a redirection.
func shellWords(line string) (words []string) {
	for _, word := range shellWord.FindAllString(line, -1) {
		if strings.ContainsAny(word[:1], "#|>") {
			break
		}
		words = append(words, strings.Trim(word, `"'`))
	}
	return words
}

// TestCommandsInTheManualExist covers the commands that cannot be run on the demo: it knows each one and its flags.
func TestCommandsInTheManualExist(t *testing.T) {
	root := cli.Commands()
	for _, each := range readManual(t) {
		if each.path == "CHANGELOG.md" { // it may name what is gone
			continue
		}
		lines := codeSpan.FindAllString(each.prose, -1)
		for _, fenced := range each.blocks {
			lines = append(lines, fenced.lines...)
		}
		for _, line := range lines {
			words := shellWords(strings.TrimPrefix(strings.Trim(line, "` "), "$ "))
			if len(words) == 0 || words[0] != "asw" {
				continue
			}
			if err := checkUsage(root, words[1:]); err != nil {
				t.Errorf("%s: %s: %v", each.path, line, err)
			}
		}
	}
}

var (
	commandName = regexp.MustCompile(`^[a-z]+$`)
	flagName    = regexp.MustCompile(`^\[?(--?)([a-z][a-z-]*)`)
)

func checkUsage(root *cobra.Command, args []string) error {
	cmd, rest, err := root.Find(args)
	if err != nil {
		return err
	}
	if cmd.HasSubCommands() && len(rest) > 0 && commandName.MatchString(rest[0]) {
		return fmt.Errorf("%s has no command %s", cmd.CommandPath(), rest[0])
	}
	cmd.InitDefaultHelpFlag() // it also adds the inherited flags
	for _, word := range rest {
		flag := flagName.FindStringSubmatch(word)
		isLong := flag != nil && flag[1] == "--"
		if isLong && cmd.Flag(flag[2]) == nil || flag != nil && !isLong && cmd.Flags().ShorthandLookup(flag[2][:1]) == nil {
			return fmt.Errorf("%s has no flag %s", cmd.CommandPath(), word)
		}
	}
	return nil
}

func TestAWrongCommandInTheManualIsNoticed(t *testing.T) {
	for _, line := range []string{"chek", "save list", "check --quik", "check -o x", "gateway token add x --scopes read"} {
		if checkUsage(cli.Commands(), shellWords(line)) == nil {
			t.Errorf("asw %s was accepted", line)
		}
	}
}
