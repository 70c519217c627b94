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

	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/install"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/cli"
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

// mockServices stands in for systemd and Windows, and records what it is asked.
type mockServices struct {
	service.Service
	config    *service.Config
	installed bool
	calls     []string
}

func (*mockServices) String() string    { return "mock" }
func (*mockServices) Detect() bool      { return true }
func (*mockServices) Interactive() bool { return true }

func (m *mockServices) New(_ service.Interface, config *service.Config) (service.Service, error) {
	m.config = config
	return m, nil
}

func (m *mockServices) record(call string, installed bool) error {
	m.calls, m.installed = append(m.calls, call), installed
	return nil
}

func (m *mockServices) Install() error   { return m.record("install", true) }
func (m *mockServices) Start() error     { return m.record("start", true) }
func (m *mockServices) Stop() error      { return m.record("stop", true) }
func (m *mockServices) Uninstall() error { return m.record("uninstall", false) }

func (m *mockServices) Status() (service.Status, error) {
	if !m.installed {
		return service.StatusUnknown, service.ErrNotInstalled
	}
	return service.StatusRunning, nil
}

func TestBridgeService(t *testing.T) {
	mock, systems := &mockServices{}, service.AvailableSystems()
	service.ChooseSystem(mock)
	defer service.ChooseSystem(systems...)

	s := newBridgeSite(t)
	s.must("bridge", "install", "--service", "--dry-run")
	s.must("bridge", "install", "--service")
	if want := []string{"gateway", "--shard", s.shard, "--data", s.data}; !slices.Equal(mock.config.Arguments, want) {
		t.Errorf("the service runs %v", mock.config.Arguments)
	}
	if again := s.must("bridge", "install", "--service"); !strings.Contains(again, "Nothing to change") {
		t.Errorf("a second install said:\n%s", again)
	}
	s.must("bridge", "uninstall", "--dry-run")
	s.must("bridge", "uninstall")
	if diff := cmp.Diff([]string{"install", "start", "stop", "uninstall"}, mock.calls); diff != "" {
		t.Error(diff)
	}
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
