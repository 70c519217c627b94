package gateway

import (
	"context"
	"slices"
	"sync"
	"time"

	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
	"artificers-scrollwork/internal/shard"
)

// recheckInterval is how long the direction setting is cached.
const recheckInterval = time.Second

// assetServer handles the asset routes. It caches what they draw from: the client, and the direction of each body.
type assetServer struct {
	*Gateway

	clientMu  sync.Mutex
	named     []string         // the client folders of the last hello
	follower  *client.Follower // of the one among them that is used
	libraries asset.LibraryCache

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
func (s *assetServer) library(ctx context.Context) (*asset.Library, error) {
	isChosen, err := s.source.IsClientChosen(ctx)
	if err != nil {
		return nil, err
	}
	hello := s.link.State().Hello // the latest, even if the shard has since gone away
	if isChosen || hello == nil {
		return s.source.Assets(ctx)
	}
	follower := s.follow(hello.ClientFolders)
	if follower == nil {
		return s.source.Assets(ctx)
	}
	current, err := follower.Current()
	if err != nil {
		return nil, ErrClientGone
	}
	return s.libraries.Get(current), nil
}

// follow opens the first of the folders that holds a client, and returns nil if none does.
func (s *assetServer) follow(folders []string) *client.Follower {
	s.clientMu.Lock()
	defer s.clientMu.Unlock()
	if s.follower == nil || !slices.Equal(folders, s.named) {
		s.named = folders
		s.follower = nil
		if i := slices.IndexFunc(folders, shard.IsClient); i >= 0 {
			s.follower, _ = s.source.FollowClient(folders[i]) // it has just been listed
		}
	}
	return s.follower
}

func (s *assetServer) currentPoses(ctx context.Context) (asset.Poses, error) {
	s.posesMu.Lock()
	defer s.posesMu.Unlock()
	if time.Since(s.posesRead) >= recheckInterval {
		poses, err := s.source.Poses(ctx)
		if err != nil {
			return poses, err
		}
		s.poses = poses
		s.posesRead = time.Now()
	}
	return s.poses, nil
}

// askPlayerBodies asks each boot of the shard once. Its last answer stands while it is away.
func (s *assetServer) askPlayerBodies(ctx context.Context) []int {
	s.racesMu.Lock()
	defer s.racesMu.Unlock()
	state := s.link.State()
	if !state.Connected || state.Boot == s.racesBoot || time.Now().Before(s.racesRetry) {
		return s.playerBodies
	}
	answer, err := s.races(context.WithoutCancel(ctx), nil)
	if err != nil {
		// A silent shard must not hold up every picture.
		s.racesRetry = time.Now().Add(6 * s.options.Timeout)
		return s.playerBodies
	}
	s.racesBoot = state.Boot
	s.playerBodies = []int{}
	for _, race := range answer.Races {
		bodies := []int{race.MaleBody, race.FemaleBody, race.MaleGhostBody, race.FemaleGhostBody}
		s.playerBodies = append(s.playerBodies, bodies...)
	}
	return s.playerBodies
}

// portrait asks for a body in the direction that the setting gives it. Until a shard has named the
// player bodies, they come from its scripts.
func (s *assetServer) portrait(ctx context.Context, body int) (asset.Request, error) {
	poses, err := s.currentPoses(ctx)
	if err != nil {
		return asset.Request{}, err
	}
	players := s.askPlayerBodies(ctx)
	if players == nil {
		players, err = s.source.PlayerBodies(ctx)
		if err != nil {
			s.racesWarning.Do(func() {
				s.options.Log.Warn("no body counts as a player's until the shard connects", "cause", err)
			})
		}
	}
	return poses.Portrait(body, players), nil
}
