// Addresses are only values. Nothing here can reach a network.
namespace System.Net.Sockets
{
    public enum AddressFamily { Unknown = -1, Unspecified = 0, Unix = 1, InterNetwork = 2, InterNetworkV6 = 23 }

    // A socket cannot be made or used. The type is here so that a field of it is known to be null.
    public class Socket
    {
        Socket() { }
    }
}

namespace System.Net
{
    public class IPAddress
    {
        readonly byte[] bytes;

        public IPAddress(long newAddress) { bytes = newAddress >> 32 == 0 ? BitConverter.GetBytes((uint)newAddress) : throw new ArgumentOutOfRangeException("newAddress"); }

        public IPAddress(byte[] address)
        {
            if (address.Length != 4 && address.Length != 16) throw new ArgumentException("An invalid IP address was specified.", "address");
            bytes = (byte[])address.Clone();
        }

        //each Name text: Any 0.0.0.0 | Loopback 127.0.0.1 | Broadcast 255.255.255.255 | None 255.255.255.255 | IPv6Any :: | IPv6None :: | IPv6Loopback ::1
        public static readonly IPAddress $Name = Parse("$text");
        //end

        // Read gives null for text that is no address.
        static extern byte[] Read(string text);
        static extern string Write(byte[] bytes);

        public static IPAddress Parse(string ipString)
        {
            if (ipString == null) throw new ArgumentNullException("ipString");
            return new IPAddress(Read(ipString) ?? throw new FormatException("An invalid IP address was specified."));
        }

        public static bool TryParse(string ipString, out IPAddress address) => (address = Read(ipString) is byte[] read ? new IPAddress(read) : null) != null;
        public static bool IsLoopback(IPAddress address) => address.bytes.Length == 4 ? address.bytes[0] == 127 : address.Equals(IPv6Loopback);
        public Sockets.AddressFamily AddressFamily => bytes.Length == 4 ? Sockets.AddressFamily.InterNetwork : Sockets.AddressFamily.InterNetworkV6;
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
        public const int MinPort = 0, MaxPort = 65535;
        public IPEndPoint(long address, int port) : this(new IPAddress(address), port) { }

        public IPEndPoint(IPAddress address, int port)
        {
            Address = address ?? throw new ArgumentNullException("address");
            Port = port < MinPort || port > MaxPort ? throw new ArgumentOutOfRangeException("port") : port;
        }

        public IPAddress Address { get; set; }
        public int Port { get; set; }
        public override Sockets.AddressFamily AddressFamily => Address.AddressFamily;
        public override string ToString() => string.Format(AddressFamily == Sockets.AddressFamily.InterNetwork ? "{0}:{1}" : "[{0}]:{1}", Address, Port);
        public override bool Equals(object comparand) => comparand is IPEndPoint other && Address.Equals(other.Address) && Port == other.Port;
        public override int GetHashCode() => Address.GetHashCode() ^ Port;
    }

    public static class WebUtility
    {
        //each Name: UrlEncode | UrlDecode | HtmlEncode | HtmlDecode
        public static extern string $Name(string value);
        //end
    }
}

namespace System
{
    public enum UriKind { RelativeOrAbsolute, Absolute, Relative }
    public enum UriPartial { Scheme, Authority, Path, Query }

    public class UriFormatException : FormatException
    {
        public UriFormatException(string textString) : base(textString) { }
    }

    public class Uri
    {
        public static readonly string UriSchemeHttp = "http", UriSchemeHttps = "https", UriSchemeFile = "file";

        // The scheme, host, port, escaped path, query and fragment. Null for a relative address.
        readonly string[] parts;
        static extern string[] Split(string text);
        public static extern string EscapeDataString(string stringToEscape);
        public static extern string UnescapeDataString(string stringToUnescape);

        public Uri(string uriString) : this(uriString, UriKind.Absolute) { }

        public Uri(string uriString, UriKind uriKind)
        {
            OriginalString = uriString ?? throw new ArgumentNullException("uriString");
            parts = Split(uriString);
            if (!IsWellFormedUriString(uriString, uriKind)) throw new UriFormatException("Invalid URI: The format of the URI could not be determined.");
        }

        public static bool IsWellFormedUriString(string uriString, UriKind uriKind) =>
            uriString != null && uriKind != (Split(uriString) == null ? UriKind.Absolute : UriKind.Relative);

        public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
        {
            result = IsWellFormedUriString(uriString, uriKind) ? new Uri(uriString, uriKind) : null;
            return (object)result != null;
        }

        string Part(int index) => parts == null ? throw new InvalidOperationException("This operation is not supported for a relative URI.") : parts[index];
        //each Name index: Scheme 0 | Host 1 | AbsolutePath 3 | Query 4 | Fragment 5
        public string $Name => Part($index);
        //end
        public string OriginalString { get; }
        public bool IsAbsoluteUri => parts != null;
        int UsualPort => Scheme == "http" ? 80 : Scheme == "https" ? 443 : Scheme == "ftp" ? 21 : -1;
        public int Port => Part(2) == "" ? UsualPort : int.Parse(Part(2));
        public string Authority => Port == UsualPort ? Host : Host + ":" + Port;
        public string LocalPath => UnescapeDataString(AbsolutePath);
        public string PathAndQuery => AbsolutePath + Query;
        public string AbsoluteUri => GetLeftPart(UriPartial.Query) + Fragment;
        public string GetLeftPart(UriPartial part) => string.Join("", new[] { Scheme + "://", Authority, AbsolutePath, Query }, 0, (int)part + 1);
        public override string ToString() => IsAbsoluteUri ? UnescapeDataString(AbsoluteUri) : OriginalString;
        public override bool Equals(object comparand) => comparand is Uri other && other.ToString() == ToString();
        public override int GetHashCode() => ToString().GetHashCode();
        public static bool operator ==(Uri uri1, Uri uri2) => Equals(uri1, uri2);
        public static bool operator !=(Uri uri1, Uri uri2) => !Equals(uri1, uri2);

        public Uri MakeRelativeUri(Uri uri)
        {
            if (GetLeftPart(UriPartial.Authority) != uri.GetLeftPart(UriPartial.Authority)) return uri;
            string[] from = AbsolutePath.Split('/'), to = uri.AbsolutePath.Split('/');
            int shared = 0;
            while (shared < from.Length - 1 && shared < to.Length - 1 && from[shared] == to[shared]) shared++;
            string up = string.Concat(Linq.Enumerable.Repeat("../", from.Length - 1 - shared));
            return new Uri(up + string.Join("/", to, shared, to.Length - shared) + uri.Query + uri.Fragment, UriKind.Relative);
        }
    }
}
