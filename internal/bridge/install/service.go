package install

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/kardianos/service"
)

// ServiceName is what systemd or Windows calls the gateway.
const ServiceName = "asw-gateway"

const (
	serviceDescription = "Connects an Ultima Online shard to its website"
	restartDelay       = 5 * time.Second
	// startTrial is how long a gateway must stay up to count as started. It is shorter than restartDelay,
	// so that one that fails at once is still down when it is looked at.
	startTrial = 2 * time.Second
)

// What a ServicePlan does.
const (
	serviceRegistered = "registered"
	serviceRepaired   = "repaired"
	serviceStarted    = "started"
	serviceRestarted  = "restarted"
	serviceRemoved    = "removed"
)

// Service is the gateway as a system service.
type Service struct {
	Shard, Client, Data string // absolute; Client may be empty
}

// serviceState is what a service manager knows of the gateway.
type serviceState struct {
	installed  bool
	command    []string // the program and its arguments, if the manager tells
	outdated   bool     // defined otherwise than it would be now, or not started at boot
	running    bool
	oldProgram bool // the running process is another build of asw
}

// serviceManager is systemd, or what another system has in its place.
type serviceManager interface {
	inspect(ctx context.Context) (serviceState, error)
	// define makes or replaces the service. It returns a note if it has kept the old definition in backups.
	define(ctx context.Context, backups string) (note string, err error)
	restart(ctx context.Context) error
	remove(ctx context.Context) error
	// whyDown returns the end of the gateway's log, or says how to see why it stopped.
	whyDown(ctx context.Context) string
}

func (s Service) manager() (serviceManager, error) {
	executable, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if service.Platform() == "linux-systemd" {
		return systemd{service: s, executable: executable, folder: "/etc/systemd/system", run: runCommand}, nil
	}
	return otherManager{service: s, executable: executable}, nil
}

// arguments are those of the gateway's command line that the installer chooses.
func (s Service) arguments() []string {
	arguments := []string{"gateway", "--shard", s.Shard, "--data", s.Data}
	if s.Client != "" {
		arguments = append(arguments, "--client", s.Client)
	}
	return arguments
}

// otherFlags returns the words of a command line that the operator has added, such as --http, which a repair keeps.
func (s Service) otherFlags(command []string) (kept []string) {
	ours := s.arguments()
	for i := 2; i < len(command); i++ {
		flag, _, hasValue := strings.Cut(strings.Trim(command[i], `"'`), "=")
		switch {
		case !strings.HasPrefix(flag, "--") || !slices.Contains(ours, flag):
			kept = append(kept, command[i])
		case !hasValue:
			i++
		}
	}
	return kept
}

// otherFolder returns the folder that the installed service has for a flag, if it exists and is not this one.
func (state serviceState) otherFolder(flag, folder string) string {
	for i, word := range state.command {
		value, found := strings.CutPrefix(word, flag+"=")
		if word == flag && i+1 < len(state.command) {
			value, found = state.command[i+1], true
		}
		if found && exists(value) && !sameFile(value, folder) {
			return value
		}
	}
	return ""
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// ServicePlan is what will be done to the service.
type ServicePlan struct {
	Action   string // registered, repaired, started, restarted or removed; empty when there is nothing to do
	Warnings []string

	manager serviceManager
	trial   time.Duration
}

// PlanStart plans what it takes to have this asw's gateway running for this shard, now and at boot.
// With restart, even a healthy one is restarted. Without force, it leaves another shard's service alone.
func (s Service) PlanStart(ctx context.Context, restart, force bool) (*ServicePlan, error) {
	manager, err := s.manager()
	if err != nil {
		return nil, err
	}
	return s.planStart(ctx, manager, restart, force)
}

func (s Service) planStart(ctx context.Context, manager serviceManager, restart, force bool) (*ServicePlan, error) {
	state, err := manager.inspect(ctx)
	if err != nil {
		return nil, serviceError("look at", err)
	}
	if other := state.otherFolder("--shard", s.Shard); other != "" && !force {
		const format = "nothing was changed, because the service %s belongs to the shard in %s; --force moves it here"
		return nil, fmt.Errorf(format, ServiceName, other)
	}
	plan := &ServicePlan{manager: manager, trial: startTrial}
	if other := state.otherFolder("--data", s.Data); other != "" {
		const format = "the service changes its data folder to %s; to keep its tokens and events, give --data %s"
		plan.Warnings = append(plan.Warnings, fmt.Sprintf(format, s.Data, other))
	}
	switch {
	case !state.installed:
		plan.Action = serviceRegistered
	case state.outdated:
		plan.Action = serviceRepaired
	case !state.running:
		plan.Action = serviceStarted
	case state.oldProgram || restart:
		plan.Action = serviceRestarted
	}
	return plan, nil
}

// PlanRemoval plans to stop and remove the service, if it is there and is this shard's.
func (s Service) PlanRemoval(ctx context.Context) (*ServicePlan, error) {
	manager, err := s.manager()
	if err != nil {
		return nil, err
	}
	return s.planRemoval(ctx, manager)
}

func (s Service) planRemoval(ctx context.Context, manager serviceManager) (*ServicePlan, error) {
	plan := &ServicePlan{manager: manager}
	state, err := manager.inspect(ctx)
	if err != nil && !errors.Is(err, service.ErrNoServiceSystemDetected) {
		return nil, serviceError("look at", err)
	}
	// A copy of a shard has a copy of its installed.json.
	if other := state.otherFolder("--shard", s.Shard); other != "" {
		warning := fmt.Sprintf("the service %s stays, because it belongs to the shard in %s", ServiceName, other)
		plan.Warnings = append(plan.Warnings, warning)
	} else if state.installed {
		plan.Action = serviceRemoved
	}
	return plan, nil
}

// Apply carries the plan out, and may add to its warnings. A gateway that does not stay up is an error.
func (p *ServicePlan) Apply(ctx context.Context, backups string) error {
	switch p.Action {
	case "":
		return nil
	case serviceRemoved:
		return serviceError("remove", p.manager.remove(ctx))
	case serviceRegistered, serviceRepaired:
		note, err := p.manager.define(ctx, backups)
		if note != "" {
			p.Warnings = append(p.Warnings, note)
		}
		if err != nil {
			return serviceError("register", err)
		}
	}
	if err := p.manager.restart(ctx); err != nil {
		return serviceError("start", err)
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(p.trial):
	}
	state, err := p.manager.inspect(ctx)
	if err == nil && !state.running {
		err = errors.New("the gateway ended at once; " + p.manager.whyDown(ctx))
	}
	return serviceError("start", err)
}

func serviceError(verb string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("could not %s the service %s, which needs an administrator or sudo: %w",
			verb, ServiceName, err)
	}
	return fmt.Errorf("could not %s the service %s: %w", verb, ServiceName, err)
}
