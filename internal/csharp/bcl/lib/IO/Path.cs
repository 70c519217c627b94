namespace System.IO
{
    // Paths are written with forward slashes, and read with either kind.
    public static class Path
    {
        public static readonly char DirectorySeparatorChar = '/';
        public static readonly char AltDirectorySeparatorChar = '/';
        public static readonly char VolumeSeparatorChar = ':';
        public static readonly char PathSeparator = ';';

        public static char[] GetInvalidPathChars() => Invalid("\"<>|");

        public static char[] GetInvalidFileNameChars() => Invalid("\"<>|:*?\\/");

        static char[] Invalid(string printable)
        {
            for (char c = '\0'; c < ' '; c++)
            {
                printable += c;
            }

            return printable.ToCharArray();
        }

        // Resolve gives the full path with no slash at its end.
        internal static extern string Resolve(string path);

        public static string GetFullPath(string path) =>
            Resolve(path) + (EndsInDirectorySeparator(path) && Resolve(path) != "/" ? "/" : "");

        public static bool EndsInDirectorySeparator(string path) => path.EndsWith('/') || path.EndsWith('\\');

        public static bool IsPathRooted(string path) =>
            !string.IsNullOrEmpty(path) && (path[0] == '/' || path[0] == '\\' || (path.Length > 1 && path[1] == ':'));

        static int NameStart(string path) => Math.Max(path.LastIndexOf('/'), path.LastIndexOf('\\')) + 1;

        static int StemEnd(string path) =>
            path.LastIndexOf('.') >= NameStart(path) ? path.LastIndexOf('.') : path.Length;

        public static string GetFileName(string path) => path?.Substring(NameStart(path));

        public static string GetFileNameWithoutExtension(string path) => GetFileName(ChangeExtension(path, null));

        public static string GetExtension(string path) =>
            path == null ? null : path.EndsWith('.') ? "" : path.Substring(StemEnd(path));

        public static bool HasExtension(string path) => !string.IsNullOrEmpty(GetExtension(path));

        public static string ChangeExtension(string path, string extension) =>
            path == null
                ? null
                : path.Substring(0, StemEnd(path)) + (extension == null || extension.StartsWith('.') ? "" : ".")
                    + extension;

        public static string GetDirectoryName(string path)
        {
            if (path == "" && !Runtime.Host.Since(3))
            {
                throw new ArgumentException("The path is not of a legal form.");
            }

            if (string.IsNullOrEmpty(path) || path == "/")
            {
                return null;
            }

            int end = NameStart(path);
            return path.Substring(0, end > 1 ? end - 1 : end);
        }

        public static string Join(params string[] paths) =>
            Combine(
                Array.ConvertAll(
                    paths, part => (object)part == paths[0] ? part ?? "" : (part ?? "").TrimStart('/', '\\')));

        public static string GetTempPath() => "/tmp/";

        public static string GetTempFileName()
        {
            string path = Directory.CreateDirectory(GetTempPath()).FullName + Guid.NewGuid().ToString("N") + ".tmp";
            return File.Create(path).Name;
        }

        public static string Combine(string path1, string path2)
        {
            if (path1 == null || path2 == null)
            {
                throw new ArgumentNullException(path1 == null ? "path1" : "path2");
            }

            if (path1 == "" || IsPathRooted(path2))
            {
                return path2;
            }

            return path2 == "" || EndsInDirectorySeparator(path1) ? path1 + path2 : path1 + "/" + path2;
        }

        public static string Combine(params string[] paths)
        {
            string path = "";
            foreach (string part in paths)
            {
                path = Combine(path, part);
            }

            return path;
        }
    }
}
