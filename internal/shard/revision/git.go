package revision

import (
	"crypto/sha1" //nolint:gosec // git's name for a text, not a secret
	"errors"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-git/go-git/v5"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"artificers-scrollwork/internal/shard"
)

// The limits of what is read from a repository.
const (
	maxEntries  = 1_000_000
	maxDepth    = 100
	maxBlobSize = 128 << 20
)

// IsInGit reports whether the shard's folder is in the last commit of a git repository.
func IsInGit(s *shard.Shard) bool {
	_, err := openCommit(s, "HEAD")
	return err == nil
}

func openRepository(dir string, searchesParents bool) (*git.Repository, error) {
	options := &git.PlainOpenOptions{DetectDotGit: searchesParents, EnableDotGitCommonDir: true}
	return git.PlainOpenWithOptions(dir, options)
}

// openCommit's error completes a sentence about the name.
func openCommit(s *shard.Shard, name string) (*Revision, error) {
	// Some keep only their Scripts folder in git, so the search starts there.
	repository, err := openRepository(s.Scripts, true)
	if errors.Is(err, git.ErrRepositoryNotExists) {
		return nil, errors.New("the shard is not in a git repository")
	}
	var checkout *git.Worktree
	if err == nil {
		checkout, err = repository.Worktree()
	}
	if err != nil {
		return nil, fmt.Errorf("the shard's git repository cannot be read: %w", err)
	}
	tree, err := resolve(repository, name)
	if err != nil {
		return nil, err
	}
	top := checkout.Filesystem.Root()
	commit := &commitStore{shard: s, folder: s.Rel(top)}
	if shard.Contains(top, s.Root) {
		commit.folder = "."
		if below, _ := filepath.Rel(top, s.Root); below != "." { // it cannot fail for a folder below
			tree, err = tree.Tree(filepath.ToSlash(below))
			if err != nil {
				return nil, fmt.Errorf("that git revision has no folder %s", filepath.ToSlash(below))
			}
		}
	}
	commit.load = sync.OnceValue(func() error {
		commit.blobs, commit.folders = map[string]blob{}, map[string][]string{}
		return commit.addTree(repository, tree, commit.folder)
	})
	revision := &Revision{ID: tree.Hash.String(), shard: s, store: commit}
	if commit.folder == "." {
		revision.Files = commitFS{commit}
	}
	return revision, nil
}

// resolve mends two cases in which go-git picks another commit than git does: it ignores a reflog entry such as
// HEAD@{1}, and takes a tag such as 57 for the start of a hash.
func resolve(repository *git.Repository, name string) (*object.Tree, error) {
	const shortestHash = 4
	unknown := errors.New("the shard's git repository has no such revision")
	if strings.Contains(name, "@{") || strings.Contains(name, ":") {
		return nil, errors.New("a git revision must be a branch, tag or hash, with or without ~ and ^")
	}
	end := strings.IndexAny(name+"~", "~^")
	start := name[:end]
	if start == "@" {
		start = "HEAD"
	}
	for _, rule := range plumbing.RefRevParseRules {
		reference, err := repository.Reference(plumbing.ReferenceName(fmt.Sprintf(rule, start)), true)
		if err == nil && !reference.Hash().IsZero() {
			start = reference.Hash().String()
			break
		}
	}
	if len(start) < shortestHash || strings.Trim(start, "0123456789abcdefABCDEF") != "" {
		return nil, unknown
	}
	hash, err := repository.ResolveRevision(plumbing.Revision(start + name[end:]))
	if err != nil {
		return nil, unknown
	}
	commit, err := repository.CommitObject(*hash)
	if err != nil {
		return nil, unknown
	}
	return commit.Tree()
}

// commitStore is the shard's folder in one commit.
type commitStore struct {
	shard  *shard.Shard
	folder string // what the commit covers, from the shard's root

	load    func() error // fills the fields below
	blobs   map[string]blob
	folders map[string][]string // the names in each, sorted
	links   []string            // what git does not hold: links, and submodules that are not at hand

	reading sync.Mutex // a repository is for one goroutine at a time
}

type blob struct {
	repository *git.Repository
	hash       plumbing.Hash
}

func (c *commitStore) addTree(repository *git.Repository, tree *object.Tree, folder string) error {
	if len(c.blobs)+len(c.folders) > maxEntries || strings.Count(folder, "/") > maxDepth {
		return fmt.Errorf("the git revision is past the limit of %d files, or of %d levels", maxEntries, maxDepth)
	}
	names := []string{}
	for _, entry := range tree.Entries {
		name := path.Join(folder, entry.Name)
		if strings.HasPrefix(entry.Name, ".") {
			continue
		}
		switch entry.Mode {
		case filemode.Dir:
			subtree, err := repository.TreeObject(entry.Hash)
			if err != nil {
				return fmt.Errorf("the git revision's folder %s cannot be read: %w", name, err)
			}
			if err := c.addTree(repository, subtree, name); err != nil {
				return err
			}
		case filemode.Symlink, filemode.Submodule:
			if c.addSubmodule(name, entry.Hash) != nil {
				c.links = append(c.links, name)
				continue
			}
		default:
			c.blobs[name] = blob{repository, entry.Hash}
		}
		names = append(names, entry.Name)
	}
	slices.Sort(names)
	c.folders[folder] = names
	return nil
}

func (c *commitStore) addSubmodule(folder string, hash plumbing.Hash) error {
	repository, err := openRepository(c.shard.Abs(folder), false)
	if err != nil {
		return err
	}
	tree, err := resolve(repository, hash.String())
	if err != nil {
		return err
	}
	return c.addTree(repository, tree, folder)
}

func (c *commitStore) sources() (map[string]bool, error) {
	if err := c.load(); err != nil {
		return nil, err
	}
	sources := map[string]bool{}
	for name := range c.blobs {
		if shard.IsSource(name) && !c.isBuildOutput(name) {
			sources[name] = true
		}
	}
	return sources, nil
}

// isBuildOutput matches what lies in a bin or obj folder beside a project file, as the listing of a shard does.
func (c *commitStore) isBuildOutput(name string) bool {
	isProject := func(name string) bool { return strings.EqualFold(path.Ext(name), ".csproj") }
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		if shard.IsOutput(path.Base(dir)) && slices.ContainsFunc(c.folders[path.Dir(dir)], isProject) {
			return true
		}
	}
	return false
}

func (c *commitStore) covers(name string) bool {
	holds := func(folder string) bool { return folder == "." || strings.HasPrefix(name+"/", folder+"/") }
	return holds(c.folder) && !slices.ContainsFunc(c.links, holds)
}

// isKnownToHave hashes the text as git would, which is far quicker than unpacking the old one. It tries the text with
// a byte order mark too, and with LF for CRLF, as autocrlf stores it.
func (c *commitStore) isKnownToHave(name, text string) bool {
	hasHash := func(text string) bool {
		return slices.ContainsFunc([]string{"", "\uFEFF"}, func(mark string) bool {
			digest := sha1.New() //nolint:gosec // see the import
			fmt.Fprintf(digest, "blob %d\x00%s%s", len(mark)+len(text), mark, text)
			return plumbing.Hash(digest.Sum(nil)) == c.blobs[name].hash
		})
	}
	return hasHash(text) || strings.Contains(text, "\r\n") && hasHash(strings.ReplaceAll(text, "\r\n", "\n"))
}

func (c *commitStore) read(name string) ([]byte, error) {
	c.reading.Lock()
	defer c.reading.Unlock()
	each := c.blobs[name]
	size, err := each.repository.Storer.EncodedObjectSize(each.hash)
	if err != nil {
		return nil, err
	}
	if size > maxBlobSize {
		return nil, fmt.Errorf("larger than the limit of %d MB", maxBlobSize>>20)
	}
	stored, err := each.repository.BlobObject(each.hash)
	if err != nil {
		return nil, err
	}
	content, err := stored.Reader()
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return io.ReadAll(io.LimitReader(content, maxBlobSize))
}
