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
	code := snapshot.Checking()
	if code.Gaps.HasNoCore { // checking trusts no type that the built-in core gives
		code = snapshot.Compilation()
	}
	err = errs.Recover(func() (err error) {
		report, err = crash.Read(code, crash.Decode(log))
		return err
	})
	return report, err
}
