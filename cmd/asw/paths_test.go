//go:build linux && !race

package main

import (
	"bufio"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"artificers-scrollwork/internal/app/demo"
	"artificers-scrollwork/internal/shard/shardtest"
)

// site is a copy of the demo, and the folders that the program writes to.
type site struct {
	t                        *testing.T
	shard, client, data, out string
	user                     *syscall.Credential
}

func newSite(t *testing.T, name string) *site {
	dir := filepath.Join(t.TempDir(), name)
	shardtest.Must(t, demo.Write(dir))
	s := &site{t: t, shard: dir + "/shard", client: dir + "/client", data: dir + "/data " + name, out: dir + "/out " + name}
	for _, writable := range []string{s.data, s.out} {
		shardtest.Must(t, os.Mkdir(writable, 0o700))
		shardtest.Must(t, os.Chmod(writable, 0o777))
	}
	return s
}

func (s *site) command(args ...string) *exec.Cmd {
	cmd := program("/", append(args, "--shard", s.shard, "--client", s.client, "--data", s.data)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: s.user}
	return cmd
}

// progressLine matches what a command prints only when the machine is slow.
var progressLine = regexp.MustCompile(`(?m)^[A-Z][a-z ]+: \d+ of \d+\n`)

// answers runs each kind of command, and returns what they said and wrote, without the folders' names.
func (s *site) answers() string {
	var all strings.Builder
	for _, args := range [][]string{
		{"index", "--json"}, {"gump", "WelcomeGump", "-o", s.out + "/gump.png"}, {"facts", "DireWolf"}, {"check"},
		{"atlas", "export", "-o", s.out + "/spawns.csv"}, {"asset", "static", "0xF61", "-o", s.out + "/sword.png"}, {"asset", "search", "longsword"},
	} {
		output := finish(s.t, s.command(args...), 0)
		all.WriteString(progressLine.ReplaceAllString(output, ""))
	}
	for _, name := range []string{"gump.png", "spawns.csv", "sword.png"} {
		written, err := os.ReadFile(filepath.Join(s.out, name))
		shardtest.Must(s.t, err)
		all.Write(written)
	}
	return all.String() + s.served("/api/classes", "/api/source?file=Scripts/Gumps/DyeGump.cs", "/api/atlas/spawns", "/api/assets/static/3937/picture")
}

func (s *site) served(paths ...string) (bodies string) {
	cmd := s.command("serve", "--no-open")
	stdout, err := cmd.StdoutPipe()
	shardtest.Must(s.t, err)
	shardtest.Must(s.t, cmd.Start())
	defer func() {
		shardtest.Must(s.t, cmd.Process.Signal(os.Interrupt))
		shardtest.Must(s.t, cmd.Wait())
	}()
	line, err := bufio.NewReader(stdout).ReadString('\n')
	shardtest.Must(s.t, err)
	address, token, _ := strings.Cut(strings.TrimSpace(line), "/?token=")
	for _, path := range paths {
		request, err := http.NewRequest(http.MethodGet, address+path, nil)
		shardtest.Must(s.t, err)
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := http.DefaultClient.Do(request)
		shardtest.Must(s.t, err)
		body, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if err != nil || response.StatusCode != http.StatusOK {
			s.t.Fatalf("%s: %s %s, %v", path, response.Status, body, err)
		}
		bodies += string(body)
	}
	return bodies
}

func (s *site) addLoops() {
	shardtest.Must(s.t, os.Mkdir(s.shard+"/Scripts/Empty", 0o755))
	for _, dir := range []string{s.shard, s.shard + "/Scripts", s.shard + "/Scripts/Empty", s.shard + "/Data", s.shard + "/Spawns", s.shard + "/Config", s.client} {
		for name, target := range map[string]string{"here": ".", "up": "..", "above": "../..", "knot": "knot", "knot.mul": "knot.mul"} {
			shardtest.Must(s.t, os.Symlink(target, filepath.Join(dir, name)))
		}
	}
}

func (s *site) makeReadOnly() {
	setModes := func(folder, file fs.FileMode) {
		for _, root := range []string{s.shard, s.client} {
			shardtest.Must(s.t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, _ error) error {
				if entry.IsDir() {
					return os.Chmod(path, folder)
				}
				return os.Chmod(path, file)
			}))
		}
	}
	setModes(0o555, 0o444)
	s.t.Cleanup(func() { setModes(0o755, 0o644) })
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534 // nothing is read-only to root
	s.user = &syscall.Credential{Uid: nobody, Gid: nobody}
	for dir := filepath.Dir(s.shard); len(dir) > len(filepath.Clean(os.TempDir())); dir = filepath.Dir(dir) {
		shardtest.Must(s.t, os.Chmod(dir, 0o755))
	}
	probe := s.command("--version")
	probe.Dir = s.shard
	if output, err := probe.CombinedOutput(); err != nil {
		s.t.Skipf("the program cannot be run as another user here: %v %s", err, output)
	}
}

func TestAwkwardFoldersGiveTheSameAnswers(t *testing.T) {
	plain := newSite(t, "plain").answers()
	for name, c := range map[string]struct {
		folder  string
		prepare func(*site)
	}{
		"odd characters": {`Ma Forêt\b #1 50%20 ?a=b&c [x]*`, func(*site) {}},
		"not UTF-8":      {"For\xeat", func(s *site) { shardtest.Write(s.t, s.shard, files{"Data/For\xeat/notes.txt": ""}) }},
		"loops":          {"loops", (*site).addLoops},
		"read-only":      {"locked", (*site).makeReadOnly},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, c.folder)
			c.prepare(s)
			if got := s.answers(); got != plain {
				t.Errorf("got:\n%.4000q\nwant:\n%.4000q", got, plain)
			}
		})
	}
}
