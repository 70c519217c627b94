//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"artificers-scrollwork/internal/app/cli"
	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/protocol"
)

// TestMain lets the test binary stand in for asw, so that a gateway is a process that can be frozen and killed.
func TestMain(m *testing.M) {
	if os.Getenv("ASW_BE_ASW") != "" {
		os.Exit(cli.Main())
	}
	status := m.Run()
	removeLinkHost()
	os.Exit(status)
}

type object = map[string]any

// process is a child with its output kept for a failing test.
type process struct {
	*exec.Cmd
	Kill func() // SIGKILL, to its whole group; it returns when the process has gone
	log  string
}

func startProcess(t testing.TB, cmd *exec.Cmd) *process {
	t.Helper()
	log, err := os.CreateTemp(t.TempDir(), "")
	Must(t, err)
	defer log.Close()
	cmd.Stderr = log
	if cmd.Stdout == nil {
		cmd.Stdout = log
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	Must(t, cmd.Start())
	p := &process{Cmd: cmd, log: log.Name()}
	p.Kill = sync.OnceFunc(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})
	t.Cleanup(func() {
		p.Kill()
		if t.Failed() {
			output := p.output()
			t.Logf("%v wrote:\n%s", cmd.Args, output[max(0, len(output)-1500):])
		}
	})
	return p
}

func (p *process) output() string {
	data, _ := os.ReadFile(p.log)
	return string(data)
}

// site is a shard's folder, and the gateway that may or may not be running for it.
type site struct {
	Caller
	shard, data string
	gateway     *process
}

func newSite(t testing.TB, shard string) *site {
	s := &site{Caller: Caller{T: t}, shard: shard, data: filepath.Join(t.TempDir(), "data")}
	s.Token = strings.TrimSpace(s.asw("gateway", "token", "add", "test", "--scope", "read,staff,write,world"))
	return s
}

// asw runs a command that must succeed, and returns its output.
func (s *site) asw(args ...string) string {
	s.T.Helper()
	var stdout, stderr bytes.Buffer
	if status := cli.Run(context.Background(), append(args, "--shard", s.shard, "--data", s.data), nil, &stdout, &stderr); status != 0 {
		s.T.Fatalf("asw %v: status %d\n%s%s", args, status, &stdout, &stderr)
	}
	return stdout.String()
}

func (s *site) startGateway(flags ...string) {
	s.T.Helper()
	cmd := exec.Command(os.Args[0], "gateway", "--http", "127.0.0.1:0", "--rate", "10000", "--timeout", Patience.String(), "--shard", s.shard, "--data", s.data)
	cmd.Args = append(cmd.Args, flags...)
	cmd.Env = append(os.Environ(), "ASW_BE_ASW=1")
	stdout, err := cmd.StdoutPipe()
	Must(s.T, err)
	s.gateway = startProcess(s.T, cmd)
	line, err := bufio.NewReader(stdout).ReadString('\n')
	Must(s.T, err)
	s.URL = strings.TrimSpace(line)
}

func (s *site) signalGateway(signal syscall.Signal) { Must(s.T, s.gateway.Process.Signal(signal)) }

// audit checks that each seq of a boot, up to emitted, was stored once or reported in one gap, in order.
// It returns how many were in gaps.
func (s *site) audit(boot string, emitted int64) (missed int64) {
	s.T.Helper()
	type entry struct {
		Event
		protocol.Gap
	}
	next := int64(1)
	for since := int64(0); ; {
		page := Call[struct{ Events []entry }](s.Caller, fmt.Sprintf("GET /v1/events?limit=1000&since=%d", since), "")
		if len(page.Events) == 0 {
			break
		}
		for _, e := range page.Events {
			since++
			if e.N != since {
				s.T.Fatalf("event %d follows %d", e.N, since-1)
			}
			first, last := e.Seq, e.Seq
			if e.Kind == protocol.KindGap {
				first, last = e.From, e.To
			}
			if e.Boot != boot || first == 0 {
				continue
			}
			if first != next {
				s.T.Fatalf("expected seq %d, got %+v", next, e)
			}
			next, missed = last+1, missed+e.Count
		}
	}
	if next <= emitted {
		s.T.Fatalf("%d events were emitted, but only %d are accounted for", emitted, next-1)
	}
	return missed
}

// testHost is a C# program that answers each line of JSON with another.
type testHost struct {
	t       testing.TB
	orders  io.Writer
	answers *bufio.Reader
}

func order[T any](o testHost, fields object) T {
	o.t.Helper()
	Must(o.t, json.NewEncoder(o.orders).Encode(fields))
	line, err := o.answers.ReadBytes('\n')
	Must(o.t, err)
	if failure := Decode[struct{ Error string }](o.t, line).Error; failure != "" {
		o.t.Fatalf("%v: %s", fields, failure)
	}
	return Decode[T](o.t, line)
}

// queueState is the plugin's side of the link.
type queueState struct {
	Connected, Loading                      bool
	Problem, Notice, Text                   string
	Emitted, Lines, Bytes, Dropped, Effects int64
}
