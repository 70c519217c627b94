package install

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kardianos/service"
)

// otherManager is Windows' service manager, or whatever else the service library finds in place of systemd.
type otherManager struct {
	service    Service
	executable string
}

// command is the command line that the service should have.
func (m otherManager) command() []string {
	old, _ := registeredCommand()
	return slices.Concat([]string{m.executable}, m.service.arguments(), m.service.otherFlags(old))
}

func (m otherManager) open() (service.Service, error) {
	return service.New(&program{}, &service.Config{
		Name:        ServiceName,
		DisplayName: "Artificer's Scrollwork gateway",
		Description: serviceDescription,
		Executable:  m.executable,
		Arguments:   m.command()[1:],
		UserName:    ownerName(m.service.Data),
		Option:      service.KeyValue{"OnFailure": "restart", "OnFailureDelayDuration": restartDelay.String()},
	})
}

func (m otherManager) inspect(context.Context) (serviceState, error) {
	handle, err := m.open()
	if err != nil {
		return serviceState{}, err
	}
	status, err := handle.Status() // some managers report a failed service as an error
	if errors.Is(err, service.ErrNotInstalled) {
		return serviceState{}, nil
	}
	state := serviceState{installed: true, running: err == nil && status == service.StatusRunning}
	command, automatic := registeredCommand()
	if command == nil {
		state.outdated = !state.running // its definition cannot be read, and may be why it is down
	} else {
		state.command = command
		state.outdated = !automatic || !slices.Equal(command, m.command())
	}
	return state, nil
}

func (m otherManager) define(ctx context.Context, _ string) (string, error) {
	handle, err := m.open() // before the removal, while the operator's flags can still be read
	if err != nil {
		return "", err
	}
	if _, err := handle.Status(); !errors.Is(err, service.ErrNotInstalled) {
		if err := m.remove(ctx); err != nil {
			return "", err
		}
	}
	return "", handle.Install()
}

func (m otherManager) restart(context.Context) error {
	handle, err := m.open()
	if err != nil {
		return err
	}
	if status, _ := handle.Status(); status == service.StatusRunning {
		return handle.Restart()
	}
	return handle.Start()
}

func (m otherManager) remove(context.Context) error {
	handle, err := m.open()
	if err != nil {
		return err
	}
	_ = handle.Stop() // fails if it is not running
	return handle.Uninstall()
}

func (m otherManager) whyDown(context.Context) string {
	return fmt.Sprintf(`to see why, run: asw gateway --shard "%s" --data "%s"`, m.service.Shard, m.service.Data)
}
