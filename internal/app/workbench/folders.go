package workbench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/shard"
)

// Origin says how a folder was chosen.
type Origin string

// The ways to choose a folder, in order of precedence.
const (
	FromFlag        Origin = "flag"
	FromSettings    Origin = "settings"
	FromEnvironment Origin = "environment"
	FromCurrentDir  Origin = "current"
	FromShard       Origin = "shard"
	FromInstall     Origin = "installed"
	FromDemo        Origin = "demo"
	FromNowhere     Origin = "none"
)

// explain adds where a folder came from to an error about it, unless the user has just typed it.
func (o Origin) explain(err error) error {
	switch {
	case err != nil && o == FromSettings:
		return fmt.Errorf("%w (it was chosen in the workbench's Config)", err)
	case err != nil && o == FromEnvironment:
		return fmt.Errorf("%w (SERVUO_PATH names it)", err)
	}
	return err
}

// Config is the saved choice of folders. An empty one is found automatically.
type Config struct {
	Shard  string `json:"shard"`
	Client string `json:"client"`
}

// savedFolders is the stored form of the settings.
type savedFolders struct {
	Config
	Recent []string `json:"recent"`
}

const (
	foldersKey      = "folders"
	maxRecentShards = 10
)

// folders is what a session is opened on.
type folders struct {
	shard                 *shard.Shard
	client                string
	shardFrom, clientFrom Origin
	clientProblem         string
}

func (w *Workbench) savedFolders(ctx context.Context) (savedFolders, error) {
	saved := savedFolders{Recent: []string{}}
	return saved, store.Get(ctx, w.Settings, foldersKey, &saved)
}

// Config returns the saved folders, and the shards chosen lately, newest first.
func (w *Workbench) Config(ctx context.Context) (config Config, recent []string, err error) {
	saved, err := w.savedFolders(ctx)
	return saved.Config, saved.Recent, err
}

// Configure checks and saves a choice of folders, and opens them in place of those from the command line.
// A folder that is saved already is not checked, so that either can be replaced while the other is missing.
// A choice that is refused changes nothing.
func (w *Workbench) Configure(ctx context.Context, config Config) error {
	w.mu.Lock()
	defer w.mu.Unlock()
	saved, err := w.savedFolders(ctx)
	if err != nil {
		return err
	}
	if config.Client != "" && config.Client != saved.Client {
		config.Client, err = shard.Folder(config.Client)
		if err != nil {
			return errs.BadRequestf("client %w", err)
		}
	}
	if config.Shard != "" && config.Shard != saved.Shard {
		if err := checkSources(ctx, config.Shard); err != nil {
			return errs.BadRequestf("%w", err)
		}
		config.Shard, _ = shard.Folder(config.Shard) // found above
		others := slices.DeleteFunc(saved.Recent, func(dir string) bool { return dir == config.Shard })
		saved.Recent = append([]string{config.Shard}, others[:min(len(others), maxRecentShards-1)]...)
	}
	saved.Config = config
	if err := store.Set(ctx, w.Settings, foldersKey, saved); err != nil {
		return err
	}
	w.options.Shard, w.options.Client = "", ""
	defer w.events.publish(Change{Topic: TopicSession})
	return w.closeSession()
}

func checkSources(ctx context.Context, dir string) error {
	s, err := shard.Find(dir, shard.Options{})
	if err != nil {
		return err
	}
	listing, err := s.List(ctx)
	if err == nil && len(listing.Files) == 0 {
		return fmt.Errorf("%s: %w", s.Scripts, shard.ErrNoSources)
	}
	return err
}

// chosenFolders finds the folders that a new session would open.
func (w *Workbench) chosenFolders(ctx context.Context) (folders, error) {
	saved, err := w.savedFolders(ctx)
	if err != nil {
		return folders{}, err
	}
	return w.findFolders(w.options, saved)
}

func (w *Workbench) findFolders(options Options, saved savedFolders) (found folders, err error) {
	found.shard, found.shardFrom, err = w.findShard(options, saved.Shard)
	if err != nil {
		return found, err
	}
	switch {
	case options.Client != "":
		found.client, found.clientFrom = options.Client, FromFlag
	case saved.Client != "":
		found.client, found.clientFrom = saved.Client, FromSettings
	default:
		w.findClient(&found)
		return found, nil
	}
	found.client, err = shard.Folder(found.client)
	switch {
	case err == nil:
	case found.clientFrom == FromFlag:
		return found, fmt.Errorf("client %w", err)
	default: // falling back on another client would show art that the user did not choose
		found.clientProblem = fmt.Sprintf("client %v, so gumps are drawn as outlines", found.clientFrom.explain(err))
		found.clientFrom = FromNowhere
	}
	return found, nil
}

func (w *Workbench) findShard(options Options, saved string) (*shard.Shard, Origin, error) {
	reading := shard.Options{Defines: options.Defines, CodePage: options.CodePage}
	choices := []struct {
		dir  string
		from Origin
	}{{options.Shard, FromFlag}, {saved, FromSettings}, {os.Getenv("SERVUO_PATH"), FromEnvironment}}
	for _, choice := range choices {
		if choice.dir != "" {
			s, err := shard.Find(choice.dir, reading)
			return s, choice.from, choice.from.explain(err)
		}
	}
	here, err := shard.Find(".", reading)
	if err == nil && here.Core != "" && here.Scripts != here.Root {
		return here, FromCurrentDir, nil
	}
	if err := w.writeDemo(); err != nil {
		return nil, FromDemo, fmt.Errorf("write the demo shard: %w", err)
	}
	s, err := shard.Find(filepath.Join(w.demoDir(), "shard"), reading)
	return s, FromDemo, err
}

func (w *Workbench) findClient(found *folders) {
	if found.shardFrom == FromDemo { // its scripts are drawn with its own art
		found.client, found.clientFrom = filepath.Join(w.demoDir(), "client"), FromDemo
		return
	}
	dir, err := found.shard.ConfiguredClient()
	if err != nil {
		found.clientProblem = err.Error()
	}
	if dir != "" {
		found.client, found.clientFrom = dir, FromShard
		return
	}
	installed := shard.InstalledClients()
	if len(installed) == 0 {
		found.clientFrom = FromNowhere
		return
	}
	found.client, found.clientFrom = installed[0], FromInstall
	if err != nil {
		found.clientProblem += ", so the client in " + found.client + " is used"
	}
}
