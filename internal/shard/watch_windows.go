package shard

import (
	"encoding/binary"
	"errors"
	"path/filepath"
	"sync"
	"unicode/utf16"

	"golang.org/x/sys/windows"
)

// treeWatch is one recursive watch on the root. Windows refuses to rename a folder while a handle is open
// below it, so a watch on each folder would pin them all. fsnotify has no recursive watch to offer.
type treeWatch struct {
	root   string
	handle windows.Handle
	stop   windows.Handle // an event that Close sets
	reader sync.WaitGroup

	pending windows.Overlapped
	buffer  []byte
}

const (
	changeBufferSize = 64 << 10 // the most that a network share accepts
	changeFilter     = windows.FILE_NOTIFY_CHANGE_FILE_NAME | windows.FILE_NOTIFY_CHANGE_DIR_NAME |
		windows.FILE_NOTIFY_CHANGE_SIZE | windows.FILE_NOTIFY_CHANGE_LAST_WRITE
)

func newNotifier(root string, events chan event) notifier {
	w := &treeWatch{root: root, buffer: make([]byte, changeBufferSize)}
	if err := w.open(); err != nil {
		w.closeHandles()
		return nil
	}
	w.reader.Go(func() { w.read(events) })
	return w
}

func (w *treeWatch) open() error {
	name, err := windows.UTF16PtrFromString(w.root)
	if err != nil {
		return err
	}
	handle, err := windows.CreateFile(name, windows.FILE_LIST_DIRECTORY,
		windows.FILE_SHARE_READ|windows.FILE_SHARE_WRITE|windows.FILE_SHARE_DELETE, nil,
		windows.OPEN_EXISTING, windows.FILE_FLAG_BACKUP_SEMANTICS|windows.FILE_FLAG_OVERLAPPED, 0)
	if err != nil {
		return err
	}
	w.handle = handle
	w.stop, err = windows.CreateEvent(nil, 1, 0, nil)
	if err != nil {
		return err
	}
	w.pending.HEvent, err = windows.CreateEvent(nil, 1, 0, nil)
	if err != nil {
		return err
	}
	return w.startRead()
}

// startRead starts an asynchronous read. After the first one, the system buffers changes between reads.
func (w *treeWatch) startRead() error {
	const recursive = true
	return windows.ReadDirectoryChanges(
		w.handle, &w.buffer[0], changeBufferSize, recursive, changeFilter, nil, &w.pending, 0)
}

// read ends when the watch is closed or fails. After a failure, the watcher's own rescan still finds changes.
func (w *treeWatch) read(events chan event) {
	for {
		handles := []windows.Handle{w.stop, w.pending.HEvent}
		woken, err := windows.WaitForMultipleObjects(handles, false, windows.INFINITE)
		var size uint32
		if err != nil || woken == windows.WAIT_OBJECT_0 {
			// The system writes to the buffer until the read has really ended.
			_ = windows.CancelIoEx(w.handle, &w.pending)
			_ = windows.GetOverlappedResult(w.handle, &w.pending, &size, true)
			return
		}
		if err := windows.GetOverlappedResult(w.handle, &w.pending, &size, true); err != nil || size == 0 {
			deliver(events, event{}) // more changed than the buffer holds
			if err != nil && !errors.Is(err, windows.ERROR_NOTIFY_ENUM_DIR) {
				return
			}
		}
		w.report(w.buffer[:size], events)
		if w.startRead() != nil {
			return
		}
	}
}

// report reads a chain of FILE_NOTIFY_INFORMATION records: the next one's offset, an action, and a counted name.
func (w *treeWatch) report(records []byte, events chan event) {
	const headerSize = 12
	for len(records) >= headerSize {
		next, action := binary.LittleEndian.Uint32(records), binary.LittleEndian.Uint32(records[4:])
		name := make([]uint16, binary.LittleEndian.Uint32(records[8:])/2)
		if _, err := binary.Decode(records[headerSize:], binary.LittleEndian, name); err != nil {
			return
		}
		deliver(events, event{
			path:   filepath.Join(w.root, string(utf16.Decode(name))),
			isNew:  action == windows.FILE_ACTION_ADDED || action == windows.FILE_ACTION_RENAMED_NEW_NAME,
			isGone: action == windows.FILE_ACTION_REMOVED || action == windows.FILE_ACTION_RENAMED_OLD_NAME,
		})
		if next == 0 {
			return
		}
		records = records[next:]
	}
}

// add succeeds for a folder that the recursive watch covers. It fails for one outside the root or behind a link, which
// is then polled.
func (w *treeWatch) add(dir string) error {
	target, err := filepath.EvalSymlinks(dir)
	if err == nil && (target != dir || !Contains(w.root, dir)) {
		return errors.ErrUnsupported
	}
	return err
}

func (w *treeWatch) remove(string) {}

// Close stops the reader, and waits for it.
func (w *treeWatch) Close() error {
	err := windows.SetEvent(w.stop)
	w.reader.Wait()
	w.closeHandles()
	return err
}

func (w *treeWatch) closeHandles() {
	for _, handle := range []windows.Handle{w.handle, w.stop, w.pending.HEvent} {
		if handle != 0 {
			_ = windows.CloseHandle(handle) // it was only read
		}
	}
}
