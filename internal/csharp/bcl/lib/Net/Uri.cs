namespace System.Net
{
    public static class WebUtility
    {
        public static extern string UrlEncode(string value);
        public static extern string UrlDecode(string value);
        public static extern string HtmlEncode(string value);
        public static extern string HtmlDecode(string value);
    }
}

namespace System
{
    public enum UriKind
    {
        RelativeOrAbsolute,
        Absolute,
        Relative,
    }

    public enum UriPartial
    {
        Scheme,
        Authority,
        Path,
        Query,
    }

    public class UriFormatException : FormatException
    {
        public UriFormatException(string textString) : base(textString) { }
    }

    public class Uri
    {
        public static readonly string UriSchemeHttp = "http";
        public static readonly string UriSchemeHttps = "https";
        public static readonly string UriSchemeFile = "file";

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
            if (!IsWellFormedUriString(uriString, uriKind))
            {
                throw new UriFormatException("Invalid URI: The format of the URI could not be determined.");
            }
        }

        public static bool IsWellFormedUriString(string uriString, UriKind uriKind) =>
            uriString != null && uriKind != (Split(uriString) == null ? UriKind.Absolute : UriKind.Relative);

        public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
        {
            result = IsWellFormedUriString(uriString, uriKind) ? new Uri(uriString, uriKind) : null;
            return (object)result != null;
        }

        string Part(int index) =>
            parts == null
                ? throw new InvalidOperationException("This operation is not supported for a relative URI.")
                : parts[index];

        public string Scheme => Part(0);
        public string Host => Part(1);
        public string AbsolutePath => Part(3);
        public string Query => Part(4);
        public string Fragment => Part(5);
        public string OriginalString { get; }
        public bool IsAbsoluteUri => parts != null;
        int DefaultPort => Scheme == "http" ? 80 : Scheme == "https" ? 443 : Scheme == "ftp" ? 21 : -1;
        public int Port => Part(2) == "" ? DefaultPort : int.Parse(Part(2));
        public string Authority => Port == DefaultPort ? Host : Host + ":" + Port;
        public string LocalPath => UnescapeDataString(AbsolutePath);
        public string PathAndQuery => AbsolutePath + Query;
        public string AbsoluteUri => GetLeftPart(UriPartial.Query) + Fragment;

        public string GetLeftPart(UriPartial part) =>
            string.Join("", new[] { Scheme + "://", Authority, AbsolutePath, Query }, 0, (int)part + 1);

        public override string ToString() => IsAbsoluteUri ? UnescapeDataString(AbsoluteUri) : OriginalString;

        public override bool Equals(object comparand) => comparand is Uri other && other.ToString() == ToString();

        public override int GetHashCode() => ToString().GetHashCode();

        public static bool operator ==(Uri uri1, Uri uri2) => Equals(uri1, uri2);

        public static bool operator !=(Uri uri1, Uri uri2) => !Equals(uri1, uri2);

        public Uri MakeRelativeUri(Uri uri)
        {
            if (GetLeftPart(UriPartial.Authority) != uri.GetLeftPart(UriPartial.Authority))
            {
                return uri;
            }

            string[] from = AbsolutePath.Split('/');
            string[] to = uri.AbsolutePath.Split('/');
            int shared = 0;
            while (shared < from.Length - 1 && shared < to.Length - 1 && from[shared] == to[shared])
            {
                shared++;
            }

            string up = string.Concat(Linq.Enumerable.Repeat("../", from.Length - 1 - shared));
            return new Uri(
                up + string.Join("/", to, shared, to.Length - shared) + uri.Query + uri.Fragment, UriKind.Relative);
        }
    }
}
