// Addresses are only values. Nothing here can reach a network.
namespace System.Net.Sockets
{
    public enum AddressFamily
    {
        Unknown = -1,
        Unspecified = 0,
        Unix = 1,
        InterNetwork = 2,
        InterNetworkV6 = 23,
    }

    public enum SocketShutdown
    {
        Receive,
        Send,
        Both,
    }

    // Scripts cannot make a socket. The only ones are those of the stand-in players, who play on the server's machine.
    public class Socket
    {
        Socket() { }

        public EndPoint RemoteEndPoint => new IPEndPoint(IPAddress.Loopback, 49152);
        public EndPoint LocalEndPoint => new IPEndPoint(IPAddress.Loopback, 2593);

        public void Shutdown(SocketShutdown how) { }

        public void Close() { }

        public void Close(int timeout) { }
    }
}

namespace System.Net
{
    public class IPAddress
    {
        readonly byte[] bytes;

        public IPAddress(long newAddress)
        {
            bytes = newAddress >> 32 == 0
                ? BitConverter.GetBytes((uint)newAddress)
                : throw new ArgumentOutOfRangeException("newAddress");
        }

        public IPAddress(byte[] address)
        {
            if (address.Length != 4 && address.Length != 16)
            {
                throw new ArgumentException("An invalid IP address was specified.", "address");
            }

            bytes = (byte[])address.Clone();
        }

        public static readonly IPAddress Any = Parse("0.0.0.0");
        public static readonly IPAddress Loopback = Parse("127.0.0.1");
        public static readonly IPAddress Broadcast = Parse("255.255.255.255");
        public static readonly IPAddress None = Parse("255.255.255.255");
        public static readonly IPAddress IPv6Any = Parse("::");
        public static readonly IPAddress IPv6None = Parse("::");
        public static readonly IPAddress IPv6Loopback = Parse("::1");

        // Read gives null for text that is no address.
        static extern byte[] Read(string text);
        static extern string Write(byte[] bytes);

        public static IPAddress Parse(string ipString)
        {
            if (ipString == null)
            {
                throw new ArgumentNullException("ipString");
            }

            return new IPAddress(Read(ipString) ?? throw new FormatException("An invalid IP address was specified."));
        }

        public static bool TryParse(string ipString, out IPAddress address) =>
            (address = Read(ipString) is byte[] read ? new IPAddress(read) : null) != null;

        public static bool IsLoopback(IPAddress address) =>
            address.bytes.Length == 4 ? address.bytes[0] == 127 : address.Equals(IPv6Loopback);

        public Sockets.AddressFamily AddressFamily =>
            bytes.Length == 4 ? Sockets.AddressFamily.InterNetwork : Sockets.AddressFamily.InterNetworkV6;

        public long Address => BitConverter.ToUInt32(bytes, 0);

        public byte[] GetAddressBytes() => (byte[])bytes.Clone();

        public override string ToString() => Write(bytes);

        public override bool Equals(object comparand) => comparand is IPAddress other && ToString() == other.ToString();

        public override int GetHashCode() => (int)Address;
    }

    public abstract class EndPoint
    {
        public abstract Sockets.AddressFamily AddressFamily { get; }
    }

    public class IPEndPoint : EndPoint
    {
        public const int MinPort = 0;
        public const int MaxPort = 65535;

        public IPEndPoint(long address, int port) : this(new IPAddress(address), port) { }

        public IPEndPoint(IPAddress address, int port)
        {
            Address = address ?? throw new ArgumentNullException("address");
            Port = port < MinPort || port > MaxPort ? throw new ArgumentOutOfRangeException("port") : port;
        }

        public IPAddress Address { get; set; }
        public int Port { get; set; }
        public override Sockets.AddressFamily AddressFamily => Address.AddressFamily;

        public override string ToString() =>
            string.Format(AddressFamily == Sockets.AddressFamily.InterNetwork ? "{0}:{1}" : "[{0}]:{1}", Address, Port);

        public override bool Equals(object comparand) =>
            comparand is IPEndPoint other && Address.Equals(other.Address) && Port == other.Port;

        public override int GetHashCode() => Address.GetHashCode() ^ Port;
    }
}
