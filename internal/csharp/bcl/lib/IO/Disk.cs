using System.Collections.Generic;

namespace System.IO
{
    enum Entry
    {
        Missing,
        File,
        Directory,
    }

    // Disk is the shard's folder with the scripts' writes laid over it. The writes live in statics, so
    // they are rolled back with the run that made them. Every path here is a full one.
    static class Disk
    {
        static readonly Dictionary<string, Entry> changed =
            new Dictionary<string, Entry>(StringComparer.OrdinalIgnoreCase);

        static readonly Dictionary<string, Content> written =
            new Dictionary<string, Content>(StringComparer.OrdinalIgnoreCase);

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

        internal static bool Holds(string path, Entry entry) =>
            !string.IsNullOrWhiteSpace(path) && At(Path.Resolve(path)) == entry;

        internal static long Length(string path) => Written(path)?.length ?? RealLength(path);

        internal static byte[] Bytes(string path) => Written(path)?.ToArray() ?? RealBytes(path);

        internal static string Text(string path, int codePage) =>
            Written(path) == null ? RealText(path, codePage) : DecodeText(Bytes(path), codePage);

        internal static DateTime WriteTime(string path) =>
            At(path) == Entry.Missing ? new DateTime(1601, 1, 1)
            : changed.ContainsKey(path) ? DateTime.UtcNow
            : new DateTime(RealTicks(path));

        // Written returns the content of a file in the overlay, or null for a real file. It throws if there is no file.
        static Content Written(string path)
        {
            if (At(path) == Entry.File)
            {
                return written.GetValueOrDefault(path);
            }

            RequireFolder(Path.GetDirectoryName(path), path);
            throw new FileNotFoundException("Could not find file '" + path + "'.", path);
        }

        static void RequireFolder(string folder, string path)
        {
            if (folder == null || At(folder) != Entry.Directory)
            {
                throw new DirectoryNotFoundException("Could not find a part of the path '" + path + "'.");
            }
        }

        internal static Content Open(string path, FileMode mode, bool writing)
        {
            Entry entry = At(path);
            if (entry == Entry.Directory)
            {
                throw new UnauthorizedAccessException("Access to the path '" + path + "' is denied.");
            }

            if (entry == Entry.File && mode == FileMode.CreateNew)
            {
                throw new IOException("The file '" + path + "' already exists.");
            }

            bool fresh = mode == FileMode.Create
                || mode == FileMode.Truncate
                || (entry == Entry.Missing && mode != FileMode.Open);
            if (fresh)
            {
                RequireFolder(Path.GetDirectoryName(path), path);
            }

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

        internal static string[] WrittenPaths() => new List<string>(written.Keys).ToArray();

        internal static void Put(string path, byte[] bytes)
        {
            MakeFolder(Path.GetDirectoryName(path));
            changed[path] = Entry.File;
            written[path] = new Content(bytes, bytes.Length);
        }

        internal static void MakeFolder(string path)
        {
            for (; path != null && At(path) != Entry.Directory; path = Path.GetDirectoryName(path))
            {
                changed[path] = Entry.Directory;
            }
        }

        internal static void Erase(string path)
        {
            if (At(path) == Entry.Directory)
            {
                foreach (string name in Children(path))
                {
                    Erase(Path.Combine(path, name));
                }
            }

            changed[path] = Entry.Missing;
            written.Remove(path);
        }

        static SortedSet<string> Children(string folder)
        {
            RequireFolder(folder, folder);
            var names = new SortedSet<string>(RealChildren(folder), StringComparer.OrdinalIgnoreCase);
            foreach (var change in changed)
            {
                if (!folder.Equals(Path.GetDirectoryName(change.Key), StringComparison.OrdinalIgnoreCase))
                {
                    continue;
                }

                if (change.Value == Entry.Missing)
                {
                    names.Remove(Path.GetFileName(change.Key));
                }
                else
                {
                    names.Add(Path.GetFileName(change.Key));
                }
            }

            return names;
        }

        // Search lists the entries of one kind, or of both kinds for Entry.Missing. Each path starts with the folder
        // as the script wrote it.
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
                    if ((kind == Entry.Missing || entry == kind) && Matches(pattern, name))
                    {
                        found.Add(path);
                    }

                    if (entry == Entry.Directory && option == SearchOption.AllDirectories)
                    {
                        pending.Enqueue(path);
                    }
                }
            }

            return found.ToArray();
        }
    }
}
