//go:build unix

package install

// registeredCommand is nil, since the service library cannot read a definition back.
func registeredCommand() (command []string, automatic bool) { return nil, false }
