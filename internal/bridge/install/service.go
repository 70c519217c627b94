package install

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/kardianos/service"
)

// ServiceName is what systemd or Windows calls the gateway.
const ServiceName = "asw-gateway"

// Service is the gateway as a system service.
type Service struct {
	Shard, Client, Data string // absolute; Client may be empty
}

func (s Service) config() *service.Config {
	config := &service.Config{
		Name:        ServiceName,
		DisplayName: "Artificer's Scrollwork gateway",
		Description: "Connects an Ultima Online shard to its website",
		Arguments:   []string{"gateway", "--shard", s.Shard, "--data", s.Data},
		UserName:    ownerName(s.Data),
		Option:      service.KeyValue{"Restart": "always", "OnFailure": "restart", "OnFailureDelayDuration": "5s"},
	}
	if s.Client != "" {
		config.Arguments = append(config.Arguments, "--client", s.Client)
	}
	return config
}

// Register installs and starts the service, unless it is there already. It reports whether it did.
func (s Service) Register() (bool, error) {
	manager, err := service.New(&program{}, s.config())
	if err == nil {
		if _, status := manager.Status(); status == nil {
			return false, nil
		}
		err = manager.Install()
	}
	if err == nil {
		err = manager.Start()
	}
	if err != nil {
		return false, fmt.Errorf("register the service %s, which needs an administrator or sudo: %w", ServiceName, err)
	}
	return true, nil
}

// Unregister stops and removes the service, if it is there.
func (s Service) Unregister() error {
	manager, err := service.New(&program{}, s.config())
	if errors.Is(err, service.ErrNoServiceSystemDetected) {
		return nil
	} else if err == nil {
		if _, status := manager.Status(); errors.Is(status, service.ErrNotInstalled) {
			return nil
		}
		_ = manager.Stop() // fails if it is not running
		err = manager.Uninstall()
	}
	if err != nil {
		return fmt.Errorf("remove the service %s, which needs an administrator or sudo: %w", ServiceName, err)
	}
	return nil
}

// RunAsService calls serve. If Windows started the process as a service, it also answers the service manager,
// whose request to stop ends serve's context. Other systems need only signals.
func RunAsService(ctx context.Context, serve func(context.Context) error) error {
	if runtime.GOOS != "windows" || service.Interactive() {
		return serve(ctx)
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	p := &program{stop: stop, stopped: make(chan struct{})}
	manager, err := service.New(p, &service.Config{Name: ServiceName})
	if err != nil {
		return err
	}
	managed := make(chan error, 1)
	go func() {
		defer stop()
		managed <- manager.Run()
	}()
	err = serve(ctx)
	close(p.stopped)
	if ctx.Err() == nil {
		return err // exiting without a word makes Windows restart the service
	}
	return errors.Join(err, <-managed)
}

type program struct {
	stop    func()
	stopped chan struct{}
}

func (*program) Start(service.Service) error { return nil }

func (p *program) Stop(service.Service) error {
	p.stop()
	<-p.stopped
	return nil
}
