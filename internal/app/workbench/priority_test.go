package workbench

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestBackgroundWorkStartsAgainOnceRequestsPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var priority requestPriority
		go func() {
			for range 3 {
				time.Sleep(resumeDelay / 2)
				priority.interrupt()
			}
		}()
		var starts []time.Duration
		begun := time.Now()
		err := priority.runWhenIdle(t.Context(), func(ctx context.Context) {
			starts = append(starts, time.Since(begun))
			select {
			case <-ctx.Done():
			case <-time.After(time.Hour):
			}
		})
		if want := []time.Duration{0, 5 * resumeDelay / 2}; err != nil || !slices.Equal(starts, want) {
			t.Errorf("started at %v, want %v (%v)", starts, want, err)
		}
	})
}

func TestBackgroundWorkWaitsOutAHold(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var priority requestPriority
		begun := time.Now()
		time.AfterFunc(time.Minute, priority.hold())
		var waited time.Duration
		err := priority.runWhenIdle(t.Context(), func(context.Context) { waited = time.Since(begun) })
		if err != nil || waited < time.Minute {
			t.Errorf("started after %v (%v)", waited, err)
		}
	})
}

func TestBackgroundWorkEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	err := new(requestPriority).runWhenIdle(ctx, func(context.Context) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
