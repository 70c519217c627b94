using System.Collections.Generic;

namespace System.IO
{
    enum Entry { Missing, File, Directory }

    // Disk is the shard's folder with the scripts' writes laid over it. The writes live in statics, so
    // they are rolled back with the run that made them. Every path here is a full one.
    static class Disk
    {
        static readonly Dictionary<string, Entry> changed = new Dictionary<string, Entry>(StringComparer.OrdinalIgnoreCase);
        static readonly Dictionary<string, Content> written = new Dictionary<string, Content>(StringComparer.OrdinalIgnoreCase);

        static extern Entry RealEntry(string path);
        static extern long RealLength(string path);
        static extern long RealTicks(string path);
        static extern byte[] RealBytes(string path);
        static extern string RealText(string path, int codePage);
        static extern string[] RealChildren(string path);
        static extern bool Matches(string pattern, string name);
        // DecodeText obeys a byte order mark, if there is one, before the code page.
        internal static extern string DecodeText(byte[] bytes, int codePage);

        internal static Entry At(string path) => changed.TryGetValue(path, out Entry entry) ? entry : RealEntry(path);
        internal static bool Holds(string path, Entry entry) => !string.IsNullOrWhiteSpace(path) && At(Path.Resolve(path)) == entry;
        internal static long Length(string path) => Written(path)?.length ?? RealLength(path);
        internal static byte[] Bytes(string path) => Written(path)?.ToArray() ?? RealBytes(path);
        internal static string Text(string path, int codePage) => Written(path) == null ? RealText(path, codePage) : DecodeText(Bytes(path), codePage);

        internal static DateTime WriteTime(string path) =>
            At(path) == Entry.Missing ? new DateTime(1601, 1, 1) : changed.ContainsKey(path) ? DateTime.UtcNow : new DateTime(RealTicks(path));

        // Written gives the content of a file in the overlay, null for a real one, and throws for neither.
        static Content Written(string path)
        {
            if (At(path) == Entry.File) return written.GetValueOrDefault(path);
            RequireFolder(Path.GetDirectoryName(path), path);
            throw new FileNotFoundException("Could not find file '" + path + "'.", path);
        }

        static void RequireFolder(string folder, string path)
        {
            if (folder == null || At(folder) != Entry.Directory) throw new DirectoryNotFoundException("Could not find a part of the path '" + path + "'.");
        }

        internal static Content Open(string path, FileMode mode, bool writing)
        {
            Entry entry = At(path);
            if (entry == Entry.Directory) throw new UnauthorizedAccessException("Access to the path '" + path + "' is denied.");
            if (entry == Entry.File && mode == FileMode.CreateNew) throw new IOException("The file '" + path + "' already exists.");
            bool fresh = mode == FileMode.Create || mode == FileMode.Truncate || (entry == Entry.Missing && mode != FileMode.Open);
            if (fresh) RequireFolder(Path.GetDirectoryName(path), path);
            Content content = fresh ? new Content(new byte[0], 0) : Written(path);
            if (content == null)
            {
                byte[] bytes = RealBytes(path);
                content = new Content(bytes, bytes.Length);
            }
            if (fresh || writing)
            {
                changed[path] = Entry.File;
                written[path] = content;
            }
            return content;
        }

        internal static void MakeFolder(string path)
        {
            for (; path != null && At(path) != Entry.Directory; path = Path.GetDirectoryName(path)) changed[path] = Entry.Directory;
        }

        internal static void Erase(string path)
        {
            if (At(path) == Entry.Directory)
                foreach (string name in Children(path)) Erase(Path.Combine(path, name));
            changed[path] = Entry.Missing;
            written.Remove(path);
        }

        static SortedSet<string> Children(string folder)
        {
            RequireFolder(folder, folder);
            var names = new SortedSet<string>(RealChildren(folder), StringComparer.OrdinalIgnoreCase);
            foreach (var change in changed)
            {
                if (!folder.Equals(Path.GetDirectoryName(change.Key), StringComparison.OrdinalIgnoreCase)) continue;
                if (change.Value == Entry.Missing) names.Remove(Path.GetFileName(change.Key)); else names.Add(Path.GetFileName(change.Key));
            }
            return names;
        }

        // Search names entries of one kind, or of both for Missing, under the folder as the script spelled it.
        internal static string[] Search(string folder, string pattern, SearchOption option, Entry kind)
        {
            var found = new List<string>();
            var pending = new Queue<string>(new[] { folder });
            while (pending.TryDequeue(out folder))
            {
                foreach (string name in Children(Path.Resolve(folder)))
                {
                    string path = Path.Combine(folder, name);
                    Entry entry = At(Path.Resolve(path));
                    if ((kind == Entry.Missing || entry == kind) && Matches(pattern, name)) found.Add(path);
                    if (entry == Entry.Directory && option == SearchOption.AllDirectories) pending.Enqueue(path);
                }
            }
            return found.ToArray();
        }
    }

    public class FileNotFoundException : IOException
    {
        public FileNotFoundException() : base("Unable to find the specified file.") { }
        public FileNotFoundException(string message) : base(message) { }
        public FileNotFoundException(string message, string fileName) : base(message) { FileName = fileName; }
        public string FileName { get; }
    }

    // Paths are written with forward slashes, and read with either kind.
    public static class Path
    {
        public static readonly char DirectorySeparatorChar = '/', AltDirectorySeparatorChar = '/', VolumeSeparatorChar = ':', PathSeparator = ';';
        public static char[] GetInvalidPathChars() => Invalid("\"<>|");
        public static char[] GetInvalidFileNameChars() => Invalid("\"<>|:*?\\/");

        static char[] Invalid(string printable)
        {
            for (char c = '\0'; c < ' '; c++) printable += c;
            return printable.ToCharArray();
        }

        // Resolve gives the full path with no slash at its end.
        internal static extern string Resolve(string path);
        public static string GetFullPath(string path) => Resolve(path) + (EndsInDirectorySeparator(path) && Resolve(path) != "/" ? "/" : "");
        public static bool EndsInDirectorySeparator(string path) => path.EndsWith('/') || path.EndsWith('\\');
        public static bool IsPathRooted(string path) => !string.IsNullOrEmpty(path) && (path[0] == '/' || path[0] == '\\' || (path.Length > 1 && path[1] == ':'));
        static int NameStart(string path) => Math.Max(path.LastIndexOf('/'), path.LastIndexOf('\\')) + 1;
        static int StemEnd(string path) => path.LastIndexOf('.') >= NameStart(path) ? path.LastIndexOf('.') : path.Length;
        public static string GetFileName(string path) => path?.Substring(NameStart(path));
        public static string GetFileNameWithoutExtension(string path) => GetFileName(ChangeExtension(path, null));
        public static string GetExtension(string path) => path == null ? null : path.EndsWith('.') ? "" : path.Substring(StemEnd(path));
        public static bool HasExtension(string path) => !string.IsNullOrEmpty(GetExtension(path));

        public static string ChangeExtension(string path, string extension) =>
            path == null ? null : path.Substring(0, StemEnd(path)) + (extension == null || extension.StartsWith('.') ? "" : ".") + extension;

        public static string GetDirectoryName(string path)
        {
            if (path == "" && !Runtime.Host.Since(3)) throw new ArgumentException("The path is not of a legal form.");
            if (string.IsNullOrEmpty(path) || path == "/") return null;
            int end = NameStart(path);
            return path.Substring(0, end > 1 ? end - 1 : end);
        }

        public static string Join(params string[] paths) => Combine(Array.ConvertAll(paths, part => (object)part == paths[0] ? part ?? "" : (part ?? "").TrimStart('/', '\\')));
        public static string GetTempPath() => "/tmp/";

        public static string GetTempFileName()
        {
            string path = Directory.CreateDirectory(GetTempPath()).FullName + Guid.NewGuid().ToString("N") + ".tmp";
            return File.Create(path).Name;
        }

        public static string Combine(string path1, string path2)
        {
            if (path1 == null || path2 == null) throw new ArgumentNullException(path1 == null ? "path1" : "path2");
            if (path1 == "" || IsPathRooted(path2)) return path2;
            return path2 == "" || EndsInDirectorySeparator(path1) ? path1 + path2 : path1 + "/" + path2;
        }

        public static string Combine(params string[] paths)
        {
            string path = "";
            foreach (string part in paths) path = Combine(path, part);
            return path;
        }
    }
}
