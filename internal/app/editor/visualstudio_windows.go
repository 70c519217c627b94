package editor

import (
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/go-ole/go-ole"
	"github.com/go-ole/go-ole/oleutil"
)

const (
	// The range of DTE versions that are asked for: 10 is Visual Studio 2010, and the top leaves room for new ones.
	oldestDTE, newestDTE = 10, 30
	// A busy Visual Studio rejects calls, and expects them to be made again.
	callRejected, retryLater = 0x80010001, 0x8001010A
	busyPause, busyTries     = 100 * time.Millisecond, 50
)

// showInVisualStudio takes the newest running Visual Studio to a line, and reports whether one is running.
// It goes through the automation object, because an open window takes devenv's /Edit and drops its /Command.
func showInVisualStudio(path string, line int) (bool, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := ole.CoInitializeEx(0, ole.COINIT_APARTMENTTHREADED); err != nil {
		return false, nil // the command line still opens the file
	}
	defer ole.CoUninitialize()
	dte := runningDTE()
	if dte == nil {
		return false, nil
	}
	defer dte.Release()
	err := goToLine(dte, path, line)
	for try := 0; isBusy(err) && try < busyTries; try++ {
		time.Sleep(busyPause)
		err = goToLine(dte, path, line)
	}
	return true, err
}

func runningDTE() *ole.IDispatch {
	for version := newestDTE; version >= oldestDTE; version-- {
		object, err := oleutil.GetActiveObject(fmt.Sprintf("VisualStudio.DTE.%d.0", version))
		if err != nil {
			continue
		}
		dte, err := object.QueryInterface(ole.IID_IDispatch)
		object.Release()
		if err == nil {
			return dte
		}
	}
	return nil
}

func isBusy(err error) bool {
	failure, ok := errors.AsType[*ole.OleError](err)
	return ok && (uint32(failure.Code()) == callRejected || uint32(failure.Code()) == retryLater)
}

func goToLine(dte *ole.IDispatch, path string, line int) error {
	if err := call(dte, []string{"ItemOperations"}, "OpenFile", path); err != nil {
		return err
	}
	if err := call(dte, []string{"ActiveDocument", "Selection"}, "GotoLine", line, false); err != nil {
		return err
	}
	return call(dte, []string{"MainWindow"}, "Activate")
}

// call follows properties from an object, and calls a method of the last.
func call(object *ole.IDispatch, properties []string, method string, args ...any) error {
	for _, name := range properties {
		value, err := oleutil.GetProperty(object, name)
		if err != nil {
			return err
		}
		defer value.Clear() //nolint:errcheck // it only releases the object
		object = value.ToIDispatch()
		if object == nil {
			return fmt.Errorf("it has no %s", name)
		}
	}
	result, err := oleutil.CallMethod(object, method, args...)
	if err != nil {
		return err
	}
	return result.Clear()
}
