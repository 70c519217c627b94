package workbench

import (
	"context"
	"time"

	"artificers-scrollwork/internal/client"
)

// TopicClient is published when the client's files have changed.
const TopicClient = "client"

// clientPollInterval is how often the client folder is listed. Polling also works on network shares.
const clientPollInterval = time.Second

var clientFollower Slot[*client.Follower]

func init() { onOpen(watchClient) }

// Client returns the session's game client, or nil if it has no client folder.
// After the folder's files have changed it returns another *client.Client, so ask each time.
func (s *Session) Client() (*client.Client, error) {
	if s.ClientDir == "" {
		return nil, nil
	}
	follower, err := clientFollower.Get(s, func() (*client.Follower, error) {
		return client.Follow(s.ClientDir, clientPollInterval)
	})
	if err != nil {
		return nil, err
	}
	return follower.Current(), nil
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
