package server

import (
	"context"

	"github.com/danielgtaylor/huma/v2/sse"

	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/base/version"
)

// Status is what the workbench has open and what it is doing.
type Status struct {
	Version       string               `json:"version"`
	DataDir       string               `json:"dataDir"`
	Shard         string               `json:"shard" doc:"the shard's root"`
	ShardFrom     workbench.Origin     `json:"shardFrom" enum:"flag,settings,environment,current,demo,none"`
	Client        string               `json:"client" doc:"empty when there is none"`
	ClientFrom    workbench.Origin     `json:"clientFrom" enum:"flag,settings,shard,installed,demo,none"`
	ClientProblem string               `json:"clientProblem,omitempty" doc:"why a client that was chosen or named is not used"`
	IndexError    string               `json:"indexError,omitempty" doc:"why the latest change to the scripts is not in any answer"`
	Tasks         []workbench.Progress `json:"tasks"`
	Error         string               `json:"error,omitempty" doc:"why the folders could not be opened"`
}

// SavedConfig is the saved choice of folders.
type SavedConfig struct {
	workbench.Config
	RecentShards []string `json:"recentShards"`
}

func (s *Server) getStatus(ctx context.Context, _ *struct{}) (Status, error) {
	return s.status(ctx), nil
}

func (s *Server) getConfig(ctx context.Context, _ *struct{}) (SavedConfig, error) {
	config, recent, err := s.bench.Config(ctx)
	return SavedConfig{config, recent}, err
}

func (s *Server) putConfig(ctx context.Context, in *jsonBody[workbench.Config]) (Status, error) {
	if err := s.bench.Configure(ctx, in.Body); err != nil {
		return Status{}, err
	}
	return s.status(ctx), nil
}

func listFolders(_ context.Context, in *struct {
	Path    string `query:"path" doc:"the home folder when empty"`
	Nearest bool   `query:"nearest" doc:"if it is gone, list the nearest folder above it"`
}) (workbench.FolderListing, error) {
	if in.Nearest {
		in.Path = workbench.NearestFolder(in.Path)
	}
	return workbench.ListFolder(in.Path)
}

func (s *Server) status(ctx context.Context) Status {
	status := Status{
		Version: version.String(), DataDir: s.bench.DataDir,
		ShardFrom: workbench.FromNowhere, ClientFrom: workbench.FromNowhere,
	}
	if session, err := s.bench.Session(ctx); err != nil {
		status.Error = err.Error()
	} else {
		status.Shard, status.ShardFrom = session.Shard.Root, session.ShardFrom
		status.Client, status.ClientFrom = session.Client.Dir, session.Client.From
		status.ClientProblem = session.Client.Problem
		if err := session.Client.Gone(); err != nil {
			status.Client, status.ClientFrom = "", workbench.FromNowhere
			status.ClientProblem = err.Error() + ", so gumps are drawn as outlines"
		}
		if err := session.Scripts.Failure(); err != nil {
			status.IndexError = err.Error()
		}
	}
	status.Tasks = s.bench.Tasks()
	return status
}

const reconnectMilliseconds = 1000

func (s *Server) streamEvents(ctx context.Context, _ *struct{}, send sse.Sender) {
	events, stop := s.bench.Subscribe()
	defer stop()
	err := send(sse.Message{Comment: "connected", Retry: reconnectMilliseconds})
	for _, task := range s.bench.Tasks() {
		err = send.Data(task)
	}
	for err == nil {
		select {
		case <-ctx.Done():
			return
		case event, open := <-events:
			if !open {
				return
			}
			err = send.Data(event)
		}
	}
}
