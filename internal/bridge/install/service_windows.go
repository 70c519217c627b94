package install

import (
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/svc/mgr"
)

// registeredCommand returns the service's command line and whether it starts at boot.
// It is nil if there is no service, or if only an administrator may ask.
func registeredCommand() (command []string, automatic bool) {
	manager, err := mgr.Connect()
	if err != nil {
		return nil, false
	}
	defer func() { _ = manager.Disconnect() }()
	handle, err := manager.OpenService(ServiceName)
	if err != nil {
		return nil, false
	}
	defer handle.Close()
	config, err := handle.Config()
	if err != nil {
		return nil, false
	}
	command, _ = windows.DecomposeCommandLine(config.BinaryPathName)
	return command, config.StartType == mgr.StartAutomatic
}
