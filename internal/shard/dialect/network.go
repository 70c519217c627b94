package dialect

import (
	"slices"

	"artificers-scrollwork/internal/csharp/symbols"
)

// What leaves the process on its way to a client.
var (
	StubEnqueue  = Stub{SendQueue + ".Enqueue(Byte[],Int32)"}
	StubCompress = Stub{Compression + ".Pack", "*.compress", "*.compress2"}
	// StubCheckAlive would drop a client that sends no pings.
	StubCheckAlive = Stub{NetState + ".CheckAlive"}
)

// The members that are followed, and still run as written.
var (
	StubSend             = Stub{NetState + ".Send"}
	StubAddGump          = Stub{NetState + ".AddGump(Gump)"}
	StubAddGumpEntry     = Stub{Gump + ".Add(GumpEntry)"}
	StubNewGumpPacket    = gumpPacketStub(".ctor")
	StubAppendLayout     = slices.Concat(gumpPacketStub("AppendLayout"), gumpPacketStub("AppendLayoutNS"))
	StubWriteGumpStrings = gumpPacketStub("WriteStrings")
	StubWriteMessage     = Stub{
		NetworkNamespace + ".AsciiMessage..ctor",
		NetworkNamespace + ".UnicodeMessage..ctor",
		NetworkNamespace + ".MessageLocalized..ctor",
		NetworkNamespace + ".MessageLocalizedAffix..ctor",
	}
)

func gumpPacketStub(member string) Stub {
	return Stub{DisplayGumpPacked + "." + member, DisplayGumpFast + "." + member}
}

// HasZlibParams reports whether a static method begins with the parameters of zlib's compress.
func HasZlibParams(method *symbols.Member) bool {
	isBytes := func(t *symbols.Type) bool { return t.Kind == symbols.Array && t.Elem.Primitive == symbols.Byte }
	p := method.Params()
	return method.IsStatic() && len(p) >= 4 && isBytes(p[0].Type) && isBytes(p[2].Type) &&
		p[1].IsByRef() && p[1].Type.Primitive.IsIntegral() && p[3].Type.Primitive.IsIntegral()
}

// What a listener and a login do to a connection.
var (
	StartNetState   = memberOf(NetState, "Start")
	ClientVersion   = memberOf(NetState, "Version")
	ClientFlags     = memberOf(NetState, "Flags")
	NetStateAccount = memberOf(NetState, "Account")
	NetStateMobile  = memberOf(NetState, "Mobile")
	NetStateRunning = memberOf(NetState, "Running")
	MobileAccount   = memberOf(Mobile, "Account")
	MobileNetState  = memberOf(Mobile, "NetState")

	// LoginFlags are true once a client has logged in.
	LoginFlags = []Member{memberOf(NetState, "Seeded"), memberOf(NetState, "SentFirstPacket")}
)

// How a client's packet reaches its handler.
var (
	NetStateHandler = memberOf(NetState, "GetHandler", "Int32")
	SharedHandler   = memberOf(PacketHandlers, "GetHandler", "Int32")
	HandlerLength   = memberOf(PacketHandler, "Length")
	HandlerCallback = memberOf(PacketHandler, "OnReceive")
	NewPacketReader = memberOf(PacketReader, symbols.ConstructorName, "Byte[]", "Int32", "Boolean")
)

// MainLoop is what the server calls on each turn, besides timers and sockets.
var MainLoop = []Member{
	memberOf(Mobile, "ProcessDeltaQueue"),
	memberOf(Item, "ProcessDeltaQueue"),
	memberOf(NetState, "ProcessDisposedQueue"),
}

// PacketClasses have pools of buffers, which a server fills when its first client connects.
var PacketClasses = []string{NetState, SendQueue, Packet, DisplayGumpPacked}

// SerialProperty is the property by which packets name an item or mobile.
const SerialProperty = "Serial"

// Delegates that use a connection.
const (
	SendGumpCode   = "(System.Action<" + Mobile + ", " + Gump + ">)((to, gump) => to.SendGump(gump))"
	DisconnectCode = "(System.Action<" + NetState + ">)(state => state.Dispose())"
	// SendTooltipCode takes an item or mobile, and the player.
	SendTooltipCode = `(System.Action<object, Server.Mobile>)((x, to) => {
		if (x is Server.Item) ((Server.Item)x).SendPropertiesTo(to);
		if (x is Server.Mobile) ((Server.Mobile)x).SendPropertiesTo(to); })`
)
