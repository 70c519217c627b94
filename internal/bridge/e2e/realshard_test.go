//go:build unix

package e2e

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	. "artificers-scrollwork/internal/bridge/bridgetest"
)

const bootPatience = 20 * time.Minute // a shard may compile its scripts first

// realShard is a copy of ServUO with the plugin and the scaffolding in it.
type realShard struct {
	*site
	testHost
	server *process
	game   string // the address that clients dial
}

// installRealShard installs and builds, and takes everything out again when the test ends.
func installRealShard(t testing.TB) *realShard {
	dir := os.Getenv("ASW_SHARD_DIR")
	if dir == "" {
		t.Skip("needs ASW_SHARD_DIR, ASW_SHARD_BUILD and ASW_SHARD_START; see docs/contributing/bridge-testing.md")
	}
	if _, err := os.Stat(filepath.Join(dir, "Saves")); err == nil {
		t.Fatalf("%s has a Saves folder, and this test would overwrite it; use a copy without one", dir)
	}
	if config, _ := os.ReadFile(filepath.Join(dir, "Config", "Server.cfg")); !regexp.MustCompile(`(?im)^AutoDetect=False`).Match(config) {
		t.Fatal("set AutoDetect=False in Config/Server.cfg, or the shard will look up its public address")
	}
	r := &realShard{site: newSite(t, dir)}
	before, scaffold := treeSums(t, dir), filepath.Join(dir, "Scripts", "BridgeScaffold")
	t.Cleanup(func() {
		for _, made := range []string{scaffold, filepath.Join(dir, "Saves")} {
			Must(t, os.RemoveAll(made))
		}
		r.T = t
		r.asw("bridge", "uninstall")
		if diff := cmp.Diff(before, treeSums(t, dir)); diff != "" {
			t.Errorf("uninstall did not restore the tree:\n%s", diff)
		}
	})
	r.asw("bridge", "install", "--vendor-sale")
	r.appendConfig(fmt.Sprintf("Port=%d", ReservePort(t)))
	Must(t, os.CopyFS(scaffold, os.DirFS("testdata/scaffold")))
	if output, err := r.shell(os.Getenv("ASW_SHARD_BUILD")).CombinedOutput(); err != nil {
		t.Fatalf("build: %v\n%s", err, output)
	}
	return r
}

func treeSums(t testing.TB, dir string) map[string][32]byte {
	sums := map[string][32]byte{}
	for _, folder := range []string{"Scripts", "Config"} {
		Must(t, filepath.WalkDir(filepath.Join(dir, folder), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() && (entry.Name() == "Output" || entry.Name() == "obj" || entry.Name() == "bin") {
				return fs.SkipDir
			}
			data, _ := os.ReadFile(path) // a folder counts as empty
			sums[path] = sha256.Sum256(data)
			return err
		}))
	}
	return sums
}

func (r *realShard) shell(command string) *exec.Cmd {
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = r.shard
	return cmd
}

// boot starts the server, and returns when it is listening.
func (r *realShard) boot() {
	t := r.T
	t.Helper()
	control, gamePort := Listen(t).(*net.TCPListener), ReservePort(t)
	cmd := r.shell(os.Getenv("ASW_SHARD_START"))
	cmd.Env = append(os.Environ(), fmt.Sprint("ASW_GAME_PORT=", gamePort), fmt.Sprint("ASW_SCAFFOLD_PORT=", control.Addr().(*net.TCPAddr).Port))
	console, err := cmd.StdinPipe()
	Must(t, err)
	r.server, r.game = startProcess(t, cmd), fmt.Sprint("127.0.0.1:", gamePort)
	fmt.Fprintln(console, "n") // no owner account

	var conn net.Conn
	for deadline := time.Now().Add(bootPatience); conn == nil; {
		if output := r.server.output(); time.Now().After(deadline) || strings.Contains(output, "failed to compile") || strings.Contains(output, "fatal") {
			t.Fatal("the shard did not boot")
		}
		Must(t, control.SetDeadline(time.Now().Add(time.Second)))
		conn, _ = control.Accept()
	}
	t.Cleanup(func() { _ = conn.Close() })
	r.testHost = testHost{t, conn, bufio.NewReader(conn)}
}

// step ends the test if run fails, since later steps build on it.
// It is no subtest, because the processes and connections that it starts must outlive it.
func (r *realShard) step(name string, run func()) {
	r.T.Helper()
	start := time.Now()
	run()
	if r.T.Failed() {
		r.T.Fatalf("in step %q", name)
	}
	r.T.Logf("ok: %s (%.1f s)", name, time.Since(start).Seconds())
}

func (r *realShard) do(what string, fields object) object {
	r.T.Helper()
	return ask[object](r, what, fields)
}

func ask[T any](r *realShard, what string, fields object) T {
	r.T.Helper()
	all := object{"do": what}
	for name, value := range fields {
		all[name] = value
	}
	return order[T](r.testHost, all)
}

func (r *realShard) queue() queueState { return ask[queueState](r, "queue", nil) }

func (r *realShard) awaitLink() {
	r.T.Helper()
	Eventually(r.T, "the shard is linked and has sent all", func() bool { return isDrained(r.queue()) && r.status().Connected })
}

func (r *realShard) appendConfig(lines ...string) {
	file, err := os.OpenFile(filepath.Join(r.shard, "Config", "Bridge.cfg"), os.O_APPEND|os.O_WRONLY, 0)
	Must(r.T, err)
	defer file.Close()
	fmt.Fprintln(file, strings.Join(lines, "\n"))
}

// configure changes settings in the running shard, which hangs up and dials again.
func (r *realShard) configure(lines ...string) {
	r.T.Helper()
	before := r.status().Since
	r.appendConfig(lines...)
	r.do("reload", nil)
	Eventually(r.T, "the shard has dialled again", func() bool { status := r.status(); return status.Connected && status.Since != before })
	r.awaitLink()
}

const password = "hunter2pw"

// enter makes an account and logs a new character in.
func (r *realShard) enter(name string, staff bool) *gameClient {
	r.T.Helper()
	account := strings.ToLower(name) + "acct"
	r.do("account", object{"name": account, "password": password, "staff": staff})
	return enterGame(r.T, r.shard, r.game, account, password, name)
}

// expect checks that JSON holds every member of want, at any depth.
func expect(t testing.TB, got any, want string) {
	t.Helper()
	switch data := got.(type) {
	case Event:
		got = Decode[any](t, data.JSON)
	case Response:
		got = Decode[any](t, data.Body)
	}
	if !containsJSON(got, Decode[any](t, []byte(want))) {
		t.Errorf("got %v\nwant it to hold %s", got, want)
	}
}

// containsJSON reports whether got has all of want. In an array, each wanted element must be contained in some element.
func containsJSON(got, want any) bool {
	switch want := want.(type) {
	case object:
		members, _ := got.(object)
		for name, value := range want {
			if !containsJSON(members[name], value) {
				return false
			}
		}
		return members != nil
	case []any:
		elements, _ := got.([]any)
		return !slices.ContainsFunc(want, func(value any) bool {
			return !slices.ContainsFunc(elements, func(element any) bool { return containsJSON(element, value) })
		})
	}
	return got == want
}
