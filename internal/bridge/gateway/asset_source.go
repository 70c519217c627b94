package gateway

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
	"artificers-scrollwork/internal/shard"
)

// recheckInterval is how long the direction setting goes without another look.
const recheckInterval = time.Second

// assetSource finds what the asset routes draw from: the client, and the direction of each body.
type assetSource struct {
	*Gateway

	clientMu sync.Mutex
	named    []string         // the client folders of the last hello
	follower *client.Follower // of the one among them that is used
	shelf    asset.Shelf

	posesMu   sync.Mutex
	poses     asset.Poses
	posesRead time.Time

	racesMu      sync.Mutex
	racesBoot    string // the boot of the shard that was last asked
	racesRetry   time.Time
	playerBodies []int // nil until a shard has answered
	racesWarning sync.Once
}

// library returns the configured client, or else the one that the shard's hello names.
func (s *assetSource) library(ctx context.Context) (*asset.Library, error) {
	session, err := s.session(ctx)
	if err != nil {
		return nil, err
	}
	chosen := slices.Contains([]workbench.Origin{workbench.FromFlag, workbench.FromSettings, workbench.FromShard}, session.ClientFrom)
	if hello := s.hello(); !chosen && hello != nil {
		if follower := s.follow(hello.ClientFolders); follower != nil {
			current, err := follower.Current()
			if err != nil {
				return nil, clientGone()
			}
			return s.shelf.Of(current), nil
		}
	}
	if session.ClientDir == "" {
		return nil, newProblem(http.StatusServiceUnavailable, "no_client",
			"no game client is configured, and the shard has named none; start the gateway with --client")
	}
	if session.ClientGone() != nil {
		return nil, clientGone()
	}
	return session.Assets()
}

// clientGone names no folder, since anyone may see it.
func clientGone() error {
	return newProblem(http.StatusServiceUnavailable, "no_client", "the game client's folder cannot be read just now")
}

func (s *assetSource) follow(folders []string) *client.Follower {
	s.clientMu.Lock()
	defer s.clientMu.Unlock()
	if s.follower == nil || !slices.Equal(folders, s.named) {
		s.named, s.follower = folders, nil
		if i := slices.IndexFunc(folders, shard.IsClient); i >= 0 {
			s.follower, _ = s.bench.FollowClient(folders[i]) // it has just been listed
		}
	}
	return s.follower
}

func (s *assetSource) currentPoses(ctx context.Context) (asset.Poses, error) {
	s.posesMu.Lock()
	defer s.posesMu.Unlock()
	if time.Since(s.posesRead) >= recheckInterval {
		poses, err := s.bench.Poses(ctx)
		if err != nil {
			return poses, err
		}
		s.poses, s.posesRead = poses, time.Now()
	}
	return s.poses, nil
}

// askPlayerBodies asks each boot of the shard once. Its last answer stands while it is away.
func (s *assetSource) askPlayerBodies(ctx context.Context) []int {
	s.racesMu.Lock()
	defer s.racesMu.Unlock()
	state := s.link.State()
	if !state.Connected || state.Boot == s.racesBoot || time.Now().Before(s.racesRetry) {
		return s.playerBodies
	}
	answer, err := s.races(context.WithoutCancel(ctx))
	if err != nil {
		// A silent shard must not hold up every picture.
		s.racesRetry = time.Now().Add(6 * s.options.Timeout)
		return s.playerBodies
	}
	s.racesBoot, s.playerBodies = state.Boot, []int{}
	for _, race := range answer.Races {
		s.playerBodies = append(s.playerBodies, race.MaleBody, race.FemaleBody, race.MaleGhostBody, race.FemaleGhostBody)
	}
	return s.playerBodies
}

// portrait asks for a body in the direction that the setting gives it. Until a shard has named the
// player bodies, they come from its scripts.
func (s *assetSource) portrait(ctx context.Context, body int) (asset.Request, error) {
	poses, err := s.currentPoses(ctx)
	if err != nil {
		return asset.Request{}, err
	}
	players := s.askPlayerBodies(ctx)
	if players == nil {
		session, err := s.session(ctx)
		if err != nil {
			return asset.Request{}, err
		}
		// Booting the scripts outlives an impatient caller, or none would ever see it finish.
		players, err = session.PlayerBodies(session.Context())
		if err != nil {
			s.racesWarning.Do(func() { s.options.Log.Warn("no body counts as a player's until the shard connects", "cause", err) })
		}
	}
	return poses.Portrait(body, players), nil
}
