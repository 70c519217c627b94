package host

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/version"
	"artificers-scrollwork/internal/shard/shardtest"
)

func TestAHolderThatCannotBeUsedIsLeftAlone(t *testing.T) {
	for _, test := range []struct{ address, build, warning string }{
		{"http://127.0.0.1:0/?token=x", "0.0.1", "another version"},
		{"not an address", version.Build(), ""},
	} {
		bench, err := workbench.Open(t.Context(), workbench.Options{Shard: t.TempDir(), Data: t.TempDir()})
		shardtest.Must(t, err)
		defer bench.Close()
		other := Listing{Address: test.address, Build: test.build, Identity: bench.Identity(t.Context())}
		lock, _, err := list(bench.DataDir, other)
		shardtest.Must(t, err)

		var log strings.Builder
		h, err := Listen(t.Context(), bench, Options{Name: "127.0.0.1", Port: "0", Log: &log})
		shardtest.Must(t, err)
		defer h.Close()
		if h.Find(t.Context()) != nil || h.lock != nil || !strings.Contains(log.String(), test.warning) {
			t.Errorf("%v was used or replaced; the log is %q", test, &log)
		}
		shardtest.Must(t, lock.Unlock())
		if h.Find(t.Context()) != nil || h.lock == nil {
			t.Errorf("the listing of %v outlived its lock", test)
		}
	}
}
