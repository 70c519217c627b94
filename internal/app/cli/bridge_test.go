package cli_test

import (
	"bufio"
	"bytes"
	"context"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/kardianos/service"

	"artificers-scrollwork/internal/app/cli"
	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/install"
	"artificers-scrollwork/internal/bridge/protocol"
)

// bridgeSite is the flags that name an empty shard and a data folder.
type bridgeSite struct {
	t           *testing.T
	shard, data string
}

func newBridgeSite(t *testing.T) bridgeSite {
	s := bridgeSite{t: t, data: t.TempDir()}
	var err error
	s.shard, err = filepath.EvalSymlinks(t.TempDir())
	bridgetest.Must(t, err)
	bridgetest.Must(t, os.Mkdir(filepath.Join(s.shard, "Scripts"), 0o755))
	bridgetest.Must(t, os.WriteFile(filepath.Join(s.shard, "Scripts", "A.cs"), nil, 0o644))
	return s
}

func (s bridgeSite) run(ctx context.Context, stdout io.Writer, args ...string) int {
	return cli.Run(ctx, append(args, "--shard", s.shard, "--data", s.data), nil, stdout, s.t.Output())
}

func (s bridgeSite) must(args ...string) string {
	s.t.Helper()
	var stdout bytes.Buffer
	if status := s.run(s.t.Context(), &stdout, args...); status != 0 {
		s.t.Fatalf("asw %v: status %d\n%s", args, status, &stdout)
	}
	return stdout.String()
}

// gateway runs one until the test ends, and returns its first line.
func (s bridgeSite) gateway(args ...string) string {
	output, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		code := s.run(s.t.Context(), stdout, append([]string{"gateway", "--http", "127.0.0.1:0"}, args...)...)
		_ = stdout.Close()
		status <- code
	}()
	s.t.Cleanup(func() {
		if code := <-status; code != 0 {
			s.t.Errorf("the gateway ended with status %d", code)
		}
	})
	line, err := bufio.NewReader(output).ReadString('\n')
	bridgetest.Must(s.t, err)
	return strings.TrimSpace(line)
}

// mockServices stands in for a service manager other than systemd, and records what it is asked.
type mockServices struct {
	service.Service
	config *service.Config
	status service.Status // unknown while it is not installed
	calls  []string
}

func (*mockServices) String() string    { return "mock" }
func (*mockServices) Detect() bool      { return true }
func (*mockServices) Interactive() bool { return true }

func (m *mockServices) New(_ service.Interface, config *service.Config) (service.Service, error) {
	m.config = config
	return m, nil
}

func (m *mockServices) record(call string, status service.Status) error {
	m.calls, m.status = append(m.calls, call), status
	return nil
}

func (m *mockServices) Install() error   { return m.record("install", service.StatusStopped) }
func (m *mockServices) Start() error     { return m.record("start", service.StatusRunning) }
func (m *mockServices) Stop() error      { return m.record("stop", service.StatusStopped) }
func (m *mockServices) Uninstall() error { return m.record("uninstall", service.StatusUnknown) }

func (m *mockServices) Status() (service.Status, error) {
	if m.status == service.StatusUnknown {
		return m.status, service.ErrNotInstalled
	}
	return m.status, nil
}

func TestBridgeService(t *testing.T) {
	mock, systems := &mockServices{}, service.AvailableSystems()
	service.ChooseSystem(mock)
	defer service.ChooseSystem(systems...)

	s := newBridgeSite(t)
	expect := func(command, said string, calls ...string) {
		t.Helper()
		mock.calls = nil
		output := s.must(strings.Fields("bridge " + command)...)
		if diff := cmp.Diff(calls, mock.calls); diff != "" || !strings.Contains(output, said) {
			t.Errorf("%s should say %q:\n%s\n%s", command, said, output, diff)
		}
	}
	expect("install --service --dry-run", "registered")
	expect("install --service", "registered", "install", "start")
	if want := []string{"gateway", "--shard", s.shard, "--data", s.data}; !slices.Equal(mock.config.Arguments, want) {
		t.Errorf("the service runs %v", mock.config.Arguments)
	}
	expect("install --service", "Nothing to change")
	mock.status = service.StatusStopped
	expect("install --service --dry-run", "repaired")
	expect("install --service", "repaired", "stop", "uninstall", "install", "start")
	expect("uninstall --dry-run", "removed")
	expect("uninstall", "removed", "stop", "uninstall")
}

func TestDoctorFollowsTheLink(t *testing.T) {
	s := newBridgeSite(t)
	s.must("bridge", "install")
	link := fmt.Sprint("127.0.0.1:", bridgetest.ReservePort(t))
	s.gateway("--link", link)
	expect := func(status int, want ...string) {
		t.Helper()
		var stdout bytes.Buffer
		got := s.run(t.Context(), &stdout, "bridge", "doctor")
		report := strings.Join(strings.Fields(stdout.String()), " ")
		if got != status || slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(report, part) }) {
			t.Errorf("status %d, want %d with %q:\n%s", got, status, want, &stdout)
		}
	}
	expect(1, "ok gateway", "error shard not connected", "warning fastwalk")

	secret, err := install.ReadSecret(filepath.Join(s.shard, "Config", "Bridge.cfg"))
	bridgetest.Must(t, err)
	_, err = bridgetest.Dial(t, link, secret, "boot", protocol.Hello{Protocol: protocol.Version, Folder: s.shard, FastWalkDetection: new(true)}, func(string, []byte) any { return protocol.Pong{} })
	bridgetest.Must(t, err)
	expect(0, "ok shard", "ok protocol", "ok ping", "ok fastwalk")
	if tokens := s.must("gateway", "token", "list"); tokens != "" {
		t.Errorf("the doctor left a token: %s", tokens)
	}
}

func TestGatewayServesTLS(t *testing.T) {
	s, donor := newBridgeSite(t), httptest.NewTLSServer(nil) // for its loopback certificate, and a client that trusts it
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	bridgetest.Must(t, err)
	file := filepath.Join(t.TempDir(), "both.pem")
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	bridgetest.Must(t, os.WriteFile(file, both, 0o600))

	url := s.gateway("--link", "127.0.0.1:0", "--tls-cert", file, "--tls-key", file)
	response, err := donor.Client().Get(url + "/healthz")
	bridgetest.Must(t, err)
	defer response.Body.Close()
	if response.TLS == nil || response.StatusCode != http.StatusOK {
		t.Errorf("%s answered %s", url, response.Status)
	}
}
