using System.Collections.Generic;

namespace System.IO
{
    public enum SearchOption
    {
        TopDirectoryOnly,
        AllDirectories,
    }

    public static class Directory
    {
        public static bool Exists(string path) => Disk.Holds(path, Entry.Directory);

        public static string GetCurrentDirectory() => Path.Resolve(".");

        public static DirectoryInfo GetParent(string path) => new DirectoryInfo(path).Parent;

        public static void Delete(string path) => Delete(path, false);

        public static DirectoryInfo CreateDirectory(string path)
        {
            Disk.MakeFolder(Path.Resolve(path));
            return new DirectoryInfo(path);
        }

        public static void Delete(string path, bool recursive)
        {
            if (GetFileSystemEntries(path).Length > 0 && !recursive)
            {
                throw new IOException("The directory is not empty.");
            }

            Disk.Erase(Path.Resolve(path));
        }

        public static void Move(string sourceDirName, string destDirName)
        {
            CreateDirectory(destDirName);
            foreach (string file in GetFiles(sourceDirName))
            {
                File.Copy(file, Path.Combine(destDirName, Path.GetFileName(file)));
            }

            foreach (string folder in GetDirectories(sourceDirName))
            {
                Move(folder, Path.Combine(destDirName, Path.GetFileName(folder)));
            }

            Delete(sourceDirName, true);
        }

        public static string[] GetFiles(string path) => GetFiles(path, "*");

        public static string[] GetFiles(string path, string searchPattern) =>
            GetFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

        public static string[] GetFiles(string path, string searchPattern, SearchOption searchOption) =>
            Disk.Search(path, searchPattern, searchOption, Entry.File);

        public static IEnumerable<string> EnumerateFiles(string path) => EnumerateFiles(path, "*");

        public static IEnumerable<string> EnumerateFiles(string path, string searchPattern) =>
            EnumerateFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

        public static IEnumerable<string> EnumerateFiles(
            string path, string searchPattern, SearchOption searchOption) =>
            Disk.Search(path, searchPattern, searchOption, Entry.File);

        public static string[] GetDirectories(string path) => GetDirectories(path, "*");

        public static string[] GetDirectories(string path, string searchPattern) =>
            GetDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

        public static string[] GetDirectories(string path, string searchPattern, SearchOption searchOption) =>
            Disk.Search(path, searchPattern, searchOption, Entry.Directory);

        public static IEnumerable<string> EnumerateDirectories(string path) => EnumerateDirectories(path, "*");

        public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern) =>
            EnumerateDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

        public static IEnumerable<string> EnumerateDirectories(
            string path, string searchPattern, SearchOption searchOption) =>
            Disk.Search(path, searchPattern, searchOption, Entry.Directory);

        public static string[] GetFileSystemEntries(string path) => GetFileSystemEntries(path, "*");

        public static string[] GetFileSystemEntries(string path, string searchPattern) =>
            GetFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

        public static string[] GetFileSystemEntries(string path, string searchPattern, SearchOption searchOption) =>
            Disk.Search(path, searchPattern, searchOption, Entry.Missing);

        public static IEnumerable<string> EnumerateFileSystemEntries(string path) =>
            EnumerateFileSystemEntries(path, "*");

        public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern) =>
            EnumerateFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

        public static IEnumerable<string> EnumerateFileSystemEntries(
            string path, string searchPattern, SearchOption searchOption) =>
            Disk.Search(path, searchPattern, searchOption, Entry.Missing);
    }
}
