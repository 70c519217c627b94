package install

import (
	"context"
	"errors"
	"runtime"

	"github.com/kardianos/service"
)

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
		return err // Windows restarts a service that exits without reporting that it stopped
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
