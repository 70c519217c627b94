package cli_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/install"
	"artificers-scrollwork/internal/bridge/protocol"
)

func TestDoctorReportsACopyUntilTheGatewayIsMoved(t *testing.T) {
	live, copied := newBridgeSite(t), newBridgeSite(t)
	live.must("bridge", "install")
	copied.data = live.data
	bridgetest.Must(t, os.RemoveAll(filepath.Join(copied.shard, "Scripts")))
	bridgetest.Must(t, os.CopyFS(copied.shard, os.DirFS(live.shard)))
	link := fmt.Sprint("127.0.0.1:", bridgetest.ReservePort(t))
	live.gateway("--link", link)
	secret, err := install.ReadSecret(filepath.Join(live.shard, "Config", "Bridge.cfg"))
	bridgetest.Must(t, err)

	dial := func(s bridgeSite) error {
		hello := protocol.Hello{Protocol: protocol.Version, Folder: s.shard}
		_, err := bridgetest.Dial(t, link, secret, s.shard, hello, func(string, []byte) any { return protocol.Pong{} })
		return err
	}
	doctorSays := func(s bridgeSite, want string) {
		t.Helper()
		var stdout bytes.Buffer
		s.run(t.Context(), &stdout, "bridge", "doctor")
		if !strings.Contains(strings.Join(strings.Fields(stdout.String()), " "), want) {
			t.Errorf("want %q in:\n%s", want, &stdout)
		}
	}
	bridgetest.Must(t, dial(live))
	doctorSays(live, "ok owner")
	if dial(copied) == nil {
		t.Fatal("the copy was let in")
	}
	doctorSays(live, "warning owner refused the shard in "+copied.shard)
	doctorSays(copied, "error owner the gateway belongs to the shard in "+live.shard)

	if status := live.run(t.Context(), new(bytes.Buffer), "gateway", "move", "no-such-folder"); status != 2 {
		t.Errorf("a mistyped folder gave status %d", status)
	}
	live.must("gateway", "move", copied.shard)
	bridgetest.Eventually(t, "the copy is let in", func() bool { return dial(copied) == nil })
	doctorSays(copied, "ok owner")
	doctorSays(live, "error owner")
}
