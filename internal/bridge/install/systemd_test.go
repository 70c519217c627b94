//go:build unix

package install

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// mockSystemd answers as systemctl and journalctl do, for a unit file in a temporary folder.
type mockSystemd struct {
	systemd
	t               *testing.T
	units, backups  fixture
	active, enabled string
	loaded, started string // the unit as of the last reload, and of the last start
	pid             int
	crash           string           // what the gateway says as it ends at once
	refusals        map[string]error // by verb
}

func newMockSystemd(t *testing.T) *mockSystemd {
	m := &mockSystemd{t: t, active: "inactive", enabled: "disabled", units: fixture{t: t, dir: t.TempDir()}, backups: fixture{t: t, dir: t.TempDir()}}
	executable, err := os.Executable()
	must(t, err)
	shard := filepath.Join(t.TempDir(), `Zoë's "100%" $HOME \ shard`)
	must(t, os.Mkdir(shard, 0o755))
	m.systemd = systemd{service: Service{Shard: shard, Data: t.TempDir()}, executable: executable, folder: m.units.dir, run: m.answer}
	return m
}

func (m *mockSystemd) answer(_ context.Context, command ...string) (string, error) {
	if command[0] == "journalctl" {
		return m.crash, nil
	}
	if err := m.refusals[command[1]]; err != nil {
		return "", err
	}
	switch command[1] {
	case "is-active":
		if m.active != "active" {
			return m.active, errors.New("exit status 3")
		}
		return m.active, nil
	case "is-enabled":
		return m.enabled, nil
	case "show":
		return fmt.Sprint("MainPID=", m.pid), nil
	case "daemon-reload":
		m.loaded = m.units.snapshot()[unitName]
	case "enable", "disable":
		m.enabled = command[1] + "d"
	case "stop":
		m.active = "inactive"
	case "reset-failed":
		m.active = strings.Replace(m.active, "failed", "inactive", 1)
	case "restart":
		if m.active == "failed" {
			return "", errors.New("start request repeated too quickly")
		}
		m.active, m.started, m.pid = "active", m.loaded, os.Getpid()
		if m.crash != "" {
			m.active = "activating"
		}
	default:
		m.t.Errorf("unexpected %v", command)
	}
	return "", nil
}

func (m *mockSystemd) start(force bool) (*ServicePlan, error) {
	plan, err := m.service.planStart(m.t.Context(), m.systemd, false, force)
	if err != nil {
		return nil, err
	}
	plan.trial = 0
	return plan, plan.Apply(m.t.Context(), m.backups.dir)
}

// expectStart also checks that the current unit is running and enabled, and that nothing is then left to do.
func (m *mockSystemd) expectStart(action string) *ServicePlan {
	m.t.Helper()
	plan, err := m.start(false)
	must(m.t, err)
	if plan.Action != action || m.active != "active" || m.enabled != "enabled" || m.started != m.units.read(unitName) {
		m.t.Errorf("want %s; got %s, and the service is %s and %s, as:\n%s", action, plan.Action, m.active, m.enabled, m.started)
	}
	if again, err := m.start(false); err != nil || again.Action != "" {
		m.t.Errorf("a second install did %+v, %v", again, err)
	}
	return plan
}

func TestServiceIsStartedFromEveryState(t *testing.T) {
	m := newMockSystemd(t)
	m.expectStart(serviceRegistered)
	for _, m.active = range []string{"inactive", "failed", "activating"} {
		m.expectStart(serviceStarted)
	}
	m.enabled = "disabled"
	m.expectStart(serviceRepaired)
	if exists("/proc/self/exe") {
		m.pid = os.Getppid() // it runs another program than this one
		m.expectStart(serviceRestarted)
	}

	oldData := m.service.Data
	m.service.Data = t.TempDir()
	if plan := m.expectStart(serviceRepaired); !strings.Contains(plan.Warnings[0], "--data "+oldData) {
		t.Errorf("the tokens were left behind in silence: %q", plan.Warnings)
	}

	removal, err := m.service.planRemoval(t.Context(), m.systemd)
	must(t, err)
	must(t, removal.Apply(t.Context(), m.backups.dir))
	if m.active != "inactive" || m.enabled != "disabled" || exists(m.path()) {
		t.Errorf("after its removal the service is %s and %s", m.active, m.enabled)
	}
}

func TestOutdatedUnitIsReplacedWithTheOperatorsFlags(t *testing.T) {
	m := newMockSystemd(t)
	m.active, m.enabled = "active", "enabled"
	old := `[Service]
ExecStart=/opt/old\x20place/asw "gateway" "--shard" "/gone" --data=/gone "--client" "/srv/U O" \
  --http :7789 --tls-cert $CERT
RestartSec=120
`
	m.units.write(unitName, old)
	m.expectStart(serviceRepaired)
	for _, want := range []string{"\nRestartSec=5\n", m.executable, `" "--client" "/srv/U O" --http :7789 --tls-cert $CERT` + "\n"} {
		if !strings.Contains(m.started, want) || strings.Contains(m.started, "/gone") {
			t.Errorf("want %q in:\n%s", want, m.started)
		}
	}
	if kept, _ := fs.Glob(os.DirFS(m.backups.dir), "*/"+unitName); len(kept) != 1 || m.backups.read(kept[0]) != old {
		t.Errorf("the backups are %v", kept)
	}
}

func TestCopyOfAShardLeavesItsServiceAlone(t *testing.T) {
	m := newMockSystemd(t)
	m.expectStart(serviceRegistered)
	live := m.service.Shard
	m.service.Shard = t.TempDir()
	_, err := m.start(false)
	expectError(t, err, live, "--force")
	if removal, err := m.service.planRemoval(t.Context(), m.systemd); err != nil || removal.Action != "" || len(removal.Warnings) != 1 {
		t.Errorf("uninstalling the copy would do %+v, %v", removal, err)
	}
	if _, err := m.start(true); err != nil || !strings.Contains(m.started, m.service.Shard) {
		t.Errorf("--force gave %v and:\n%s", err, m.started)
	}
}

func TestServiceErrorsNameTheirCause(t *testing.T) {
	m := newMockSystemd(t)
	expect := func(cause string, blamesRights bool) {
		t.Helper()
		_, err := m.start(false)
		expectError(t, err, cause)
		if strings.Contains(fmt.Sprint(err), "sudo") != blamesRights {
			t.Errorf("got %v", err)
		}
	}
	m.refusals = map[string]error{"enable": errors.New("the unit is masked")}
	expect("masked", false)
	m.refusals = map[string]error{"enable": fs.ErrPermission}
	expect("permission denied", true)
	m.refusals = map[string]error{"is-active": errors.New("no bus to connect to")}
	expect("no bus", false)
	m.refusals, m.crash = nil, "asw: --http: address already in use"
	expect(m.crash, false)

	_, err := runCommand(t.Context(), "sh", "-c", "echo it said | tr a-z A-Z >&2; exit 1")
	expectError(t, err, "IT SAID")
}

func TestUnitHoldsAwkwardPaths(t *testing.T) {
	m := newMockSystemd(t)
	m.expectStart(serviceRegistered)
	if want := `/Zoë's \"100%%\" $$HOME \\ shard" `; !strings.Contains(m.started, want) {
		t.Errorf("want %s in:\n%s", want, m.started)
	}
	if _, err := exec.LookPath("systemd-analyze"); err == nil {
		output, _ := exec.Command("systemd-analyze", "verify", m.path()).CombinedOutput()
		if strings.Contains(string(output), unitName) { // it also speaks of the machine's own units
			t.Errorf("systemd-analyze says:\n%s", output)
		}
	}
}

func FuzzUnitCommand(f *testing.F) {
	f.Add("/srv/a \"b\" 100% $x\\\n", "ExecStart=asw gateway --http ':1' \\\n --data")
	f.Fuzz(func(t *testing.T, shard, old string) {
		words := commandWords(systemd{service: Service{Shard: shard}}.unit(old))
		if len(words) < 4 || unquoteWord(words[3]) != shard {
			t.Errorf("%q came back as %q", shard, words)
		}
	})
}
