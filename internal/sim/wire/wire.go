// Package wire makes the stand-in players clients of the shard. The shard's own NetState, packets and packet handlers
// run as written. The wire takes the place of the sockets and of zlib, and reads and writes the packets' bytes.
//
// A method that runs the shard's code must be called inside Thread.Do. What that code throws passes through it.
package wire

import (
	"slices"

	"artificers-scrollwork/internal/client/packet"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/shard/dialect"
	"artificers-scrollwork/internal/sim/eval"
)

type value = interp.Value

// Wire is the network of one run.
type Wire struct {
	// KeepCalls has each entry of a gump remember the calls that added it.
	KeepCalls bool
	// HoldsQueues makes Pump do nothing, for a run in which the queues are still full from the boot.
	HoldsQueues bool

	thread   *interp.Thread
	compiler *eval.Compiler
	clients  []*Client
	mainLoop []*interp.Func // nil for a method that the core lacks

	sending    sending      // the call of NetState.Send that is in progress
	addedGump  value        // the last one that a NetState was told of
	lastWriter *layoutMarks // of the last gump packet that was begun
}

// sending is a packet on its way to a client. The client is nil for a NetState that scripts made.
type sending struct {
	client *Client
	packet *interp.Object
}

// New returns a wire with no clients.
func New(t *interp.Thread, compiler *eval.Compiler) *Wire {
	return &Wire{thread: t, compiler: compiler}
}

// Stubs returns what the wire runs in place of the core's sockets and zlib, and around the members that it follows.
func Stubs() eval.Stubs[*Wire] {
	stubs := eval.Stubs[*Wire]{}
	stubs.Add(dialect.StubEnqueue, (*Wire).enqueue)
	stubs.Add(dialect.StubCompress, (*Wire).compress)
	stubs.Add(dialect.StubCheckAlive, func(*Wire, []value) value { return interp.Bool(true) })

	stubs.Add(dialect.StubSend, (*Wire).followSend)
	stubs.Add(dialect.StubAddGump, (*Wire).followAddGump)
	stubs.Add(dialect.StubAddGumpEntry, (*Wire).followAddEntry)
	stubs.Add(dialect.StubNewGumpEntry, (*Wire).followNewEntry)
	stubs.Add(dialect.StubNewGumpPacket, (*Wire).followNewGumpPacket)
	stubs.Add(dialect.StubAppendLayout, (*Wire).followAppendLayout)
	stubs.Add(dialect.StubWriteGumpStrings, (*Wire).followWriteStrings)
	stubs.Add(dialect.StubWriteMessage, (*Wire).followMessage)
	return stubs
}

// Pump does what the server's main loop does besides timers and packets: it sends the changes to mobiles and items
// that have queued up, and clears away closed connections.
func (w *Wire) Pump() {
	if w.mainLoop == nil { // every tick of a timer pumps
		for _, method := range dialect.MainLoop {
			w.mainLoop = append(w.mainLoop, eval.StaticMethod(w.thread, method))
		}
	}
	for _, f := range w.mainLoop {
		if f != nil && !w.HoldsQueues {
			w.thread.Call(f)
		}
	}
}

// SerialOf returns the serial of an item or mobile, and 0 for anything else.
func (w *Wire) SerialOf(entity interp.Value) packet.Serial {
	if !eval.IsObject(entity) {
		return 0
	}
	for _, class := range []string{dialect.Item, dialect.Mobile} {
		if dialect.Is(entity.O.Type.Symbol, class) {
			return packet.Serial(w.coreMember(entity.O, dialect.Member{Class: class, Name: dialect.SerialProperty}).N)
		}
	}
	return 0
}

// coreMember reads a member as the core's class declares it, which a script may hide with its own.
func (w *Wire) coreMember(o *interp.Object, member dialect.Member) value {
	return eval.GetAs(w.thread, o, w.thread.Universe.Lookup(member.Class), member.Name)
}

// State is what the clients had at one moment. It goes with a checkpoint of the heap.
type State struct {
	clients []*Client
	copies  []Client
}

// Save returns the state of all clients. They never change a list in place, so the copies can share them.
func (w *Wire) Save() State {
	state := State{clients: slices.Clone(w.clients)}
	for _, c := range w.clients {
		saved := *c
		saved.events = slices.Clip(c.events)
		state.copies = append(state.copies, saved)
	}
	return state
}

// Restore puts the clients back as they were, and forgets those that connected since.
func (w *Wire) Restore(state State) {
	w.clients = slices.Clone(state.clients)
	w.addedGump = value{}
	w.lastWriter = nil
	for i, c := range w.clients {
		*c = state.copies[i]
		c.wire = w
	}
}
