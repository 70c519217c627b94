//go:build unix

package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"

	. "artificers-scrollwork/internal/bridge/bridgetest"
	"artificers-scrollwork/internal/bridge/protocol"
)

func checkCopy(r *realShard, admin *gameClient) {
	t, before := r.T, r.status()
	copied := &realShard{site: &site{Caller: r.Caller, shard: filepath.Join(t.TempDir(), "copy"), data: r.data}}
	// With its times kept, a shard that compiles at boot need not do so again.
	Must(t, exec.Command("cp", "-Rp", r.shard, copied.shard).Run())
	copied.boot()
	defer copied.server.Kill()
	Eventually(t, "the copy is refused", func() bool { return r.status().Refused != nil })

	tester := copied.enter("Tester", true)
	tester.say("[bridge status")
	tester.hear("asw gateway move")
	admin.say("[bridge status")
	admin.hear("refused the shard in " + copied.shard)
	if report := r.asw("bridge", "doctor"); !strings.Contains(report, "refused the shard in "+copied.shard) {
		t.Errorf("the doctor said:\n%s", report)
	}
	if after := r.status(); !after.Connected || after.Since != before.Since {
		t.Errorf("the live link was disturbed: %+v", after)
	}
	if strings.Contains(string(r.Do("GET /v1/events?limit=1000", "").Body), "Tester") {
		t.Error("the copy's events are in the feed")
	}
}

// endingsSince is a query for the events that show how each boot began and ended, and for changes of gold.
func (r *realShard) endingsSince() string {
	return fmt.Sprint("kinds=server.hello,server.shutdown,gold.change&since=", r.status().Latest)
}

func checkStopsInAnOutage(r *realShard) {
	query, deposit := r.endingsSince(), object{"name": "aliceacct", "gold": 10}
	r.gateway.Kill()
	r.do("deposit", deposit)
	r.do("shutdown", nil)
	_, err := r.answers.ReadByte() // fails when the server has exited
	if err == nil {
		r.T.Fatal("the shard spoke unasked")
	}
	r.server.Kill()

	r.boot()
	r.do("save", nil) // which moves the folder that holds the queue
	r.do("deposit", deposit)
	r.server.Kill()

	r.boot()
	r.startGateway()
	r.awaitLink()
	r.wantFeed(query, "gold.change", "server.shutdown", "stop 0", "server.hello")
}

func checkSwitchingOff(r *realShard) {
	query := fmt.Sprint("kinds=gold.change&since=", r.status().Latest)
	r.appendConfig("Enabled=False")
	r.do("reload", nil)
	r.do("deposit", object{"name": "aliceacct", "gold": 10})
	Eventually(r.T, "it has hung up", func() bool { return !r.status().Connected })
	r.configure("Enabled=True")
	r.wantFeed(query, "disabled 0")
}

func checkHang(r *realShard) {
	query, hung := r.endingsSince(), r.status().Boot
	r.do("hang", nil)
	r.boot()
	Eventually(r.T, "the new process has the link", func() bool { return r.status().Boot != hung })
	r.awaitLink()
	Call[protocol.Online](r.Caller, "GET /v1/online", "")
	r.wantFeed(query, "stop 0", "server.hello")
}
