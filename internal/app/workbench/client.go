package workbench

import (
	"context"
	"path/filepath"
	"time"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/client"
)

// TopicClient is published when the client's files have changed.
const TopicClient = "client"

// clientPollInterval is how often the client folder is listed. Polling also works on network shares.
const clientPollInterval = time.Second

var clientFollower Slot[*client.Follower]

func init() { onOpen(watchClient) }

// Client returns the session's game client, or nil if it has no client folder or that is gone.
// After the folder's files have changed it returns another *client.Client, so ask each time.
func (s *Session) Client() (*client.Client, error) {
	if s.ClientDir == "" {
		return nil, nil
	}
	follower, err := s.follower()
	if err != nil {
		return nil, err
	}
	current, _ := follower.Current() // ClientGone gives the cause
	return current, nil
}

// ClientGone returns why the client folder, which was there when the session opened, cannot be listed now.
func (s *Session) ClientGone() error {
	if s.ClientDir == "" {
		return nil
	}
	follower, err := s.follower()
	if err == nil {
		_, err = follower.Current()
	}
	return err
}

func (s *Session) follower() (*client.Follower, error) {
	return clientFollower.Get(s, func() (*client.Follower, error) { return s.bench.FollowClient(s.ClientDir) })
}

// clientFormatKey names the setting that overrides a client folder's choice between MUL and UOP.
func clientFormatKey(dir string) string { return "clientFormat " + filepath.Clean(dir) }

// FollowClient opens a client folder in the format that is chosen for it, and follows changes to both.
func (w *Workbench) FollowClient(dir string) (*client.Follower, error) {
	known := client.AutoFormat
	return client.Follow(dir, clientPollInterval, func() client.Format {
		_ = store.Get(w.ctx, w.Settings, clientFormatKey(dir), &known) // if it cannot be read just now, the last one stands
		return known
	})
}

// SetClientFormat saves which files of the session's client folder are read where it has both MUL and UOP.
func (s *Session) SetClientFormat(ctx context.Context, format client.Format) error {
	if _, err := s.Assets(); err != nil {
		return err
	}
	follower, err := s.follower()
	if err != nil {
		return err
	}
	if err := store.Set(ctx, s.bench.Settings, clientFormatKey(s.ClientDir), format); err != nil {
		return err
	}
	follower.Expire()
	return nil
}

func watchClient(s *Session) {
	if s.ClientDir == "" {
		return
	}
	s.Go("Watching the client", func(ctx context.Context, _ func(done, total int)) error {
		ticker := time.NewTicker(clientPollInterval)
		defer ticker.Stop()
		for known, _ := s.Client(); ; { // a folder that cannot be listed is reported to whoever asks for it
			select {
			case <-ctx.Done():
				return nil
			case <-ticker.C:
			}
			if now, _ := s.Client(); now != known {
				known = now
				s.Notify(TopicClient)
			}
		}
	})
}
