package gateway

import (
	"context"
	"errors"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/analysis/wiki"
	"artificers-scrollwork/internal/client"
	"artificers-scrollwork/internal/client/asset"
)

// The errors by which a Source says that it cannot answer just now. The gateway answers them with 503 and shows
// their text to any caller, so they must name no file.
var (
	ErrNoClient = errors.New(
		"no game client is configured, and the shard has named none; start the gateway with --client")
	ErrClientGone = errors.New("the game client's folder cannot be read just now")
	ErrNoAtlas    = errors.New("there is no atlas yet")
	ErrNoWiki     = errors.New("there is no wiki yet")
)

// Source is what the gateway reads from the shard's files and the game client's, rather than from the running shard.
// Its methods are called from many goroutines.
//
// CreatureLook and PlayerBodies may have to boot the scripts. They go on after ctx ends, or a boot that takes
// longer than callers wait would never finish.
type Source interface {
	// IsClientChosen reports whether the operator or the shard's scripts name the client folder.
	// If not, the gateway prefers a folder that the running shard names.
	IsClientChosen(ctx context.Context) (bool, error)
	// Assets returns the client's records and pictures, or ErrNoClient or ErrClientGone.
	Assets(ctx context.Context) (*asset.Library, error)
	// FollowClient opens another client folder, and follows changes to it.
	FollowClient(dir string) (*client.Follower, error)
	// Poses returns the saved directions of creature pictures.
	Poses(ctx context.Context) (asset.Poses, error)

	// CreatureLook returns the body and hue of a creature class, whose name may be in any letter case.
	CreatureLook(ctx context.Context, name string) (body, hue int, err error)
	// PlayerBodies returns the bodies of every race that the scripts register.
	PlayerBodies(ctx context.Context) ([]int, error)

	// Atlas returns the spawn atlas, or ErrNoAtlas, or errs.ErrNotFound if it lacks the filter's facet.
	Atlas(ctx context.Context, filter atlas.SpawnFilter) (*atlas.Atlas, error)
	// AtlasUpdater returns what refreshes the atlas, and approves or rejects a change to it.
	AtlasUpdater(ctx context.Context) (*atlas.Updater, error)

	// Wiki returns what players may read of the shard, or ErrNoWiki while that is being made.
	Wiki(ctx context.Context) (*wiki.Wiki, error)
}
