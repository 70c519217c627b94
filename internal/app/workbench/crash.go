package workbench

import (
	"context"

	"artificers-scrollwork/internal/analysis/crash"
	"artificers-scrollwork/internal/base/errs"
)

// Crash explains a crash log or a world-load error, in any encoding, by today's scripts.
func (b *Browse) Crash(ctx context.Context, log []byte) (report *crash.Report, err error) {
	snapshot, err := b.scripts.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	err = errs.Recover(func() (err error) {
		report, err = crash.Read(snapshot.Checking(), crash.Decode(log))
		return err
	})
	return report, err
}
