package store

import "golang.org/x/sys/windows"

// canShareMemory reports whether the driver can keep a write-ahead log. It needs a call that Windows Server 2016 lacks,
// and there a database keeps SQLite's ordinary journal, under which a reader waits for a writer.
func canShareMemory() bool {
	return windows.NewLazySystemDLL("kernelbase.dll").NewProc("VirtualAlloc2").Find() == nil
}
