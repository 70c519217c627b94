using System.Collections.Generic;

namespace System.IO
{
    [Flags]
    public enum FileAttributes
    {
        ReadOnly = 1,
        Hidden = 2,
        System = 4,
        Directory = 16,
        Archive = 32,
        Normal = 128,
        Temporary = 256,
    }

    public abstract class FileSystemInfo : MarshalByRefObject
    {
        readonly string originalPath;
        FileAttributes attributes;

        internal FileSystemInfo(string path)
        {
            SetPath(originalPath = path);
        }

        internal void SetPath(string path) => FullName = Path.GetFullPath(path);

        public string FullName { get; private set; }
        public string Name => Path.GetFileName(Path.Resolve(FullName));
        public string Extension => Path.GetExtension(Name);

        public FileAttributes Attributes
        {
            get => attributes != 0 ? attributes : this is FileInfo ? FileAttributes.Normal : FileAttributes.Directory;
            set => attributes = value;
        }

        public DateTime LastWriteTime => File.GetLastWriteTime(FullName);
        public DateTime LastWriteTimeUtc => File.GetLastWriteTimeUtc(FullName);
        public abstract bool Exists { get; }

        public abstract void Delete();

        public void Refresh() { }

        public override string ToString() => originalPath;
    }

    public sealed class FileInfo : FileSystemInfo
    {
        public FileInfo(string fileName) : base(fileName) { }

        public override bool Exists => File.Exists(FullName);
        public long Length => Disk.Length(FullName);
        public string DirectoryName => Path.GetDirectoryName(FullName);
        public DirectoryInfo Directory => new DirectoryInfo(DirectoryName);

        public override void Delete() => File.Delete(FullName);

        public FileStream Open(FileMode mode) => File.Open(FullName, mode);

        public FileStream Open(FileMode mode, FileAccess access) => File.Open(FullName, mode, access);

        public FileStream Open(FileMode mode, FileAccess access, FileShare share) => File.Open(FullName, mode, access);

        public FileStream Create() => File.Create(FullName);

        public FileStream OpenRead() => File.OpenRead(FullName);

        public FileStream OpenWrite() => File.OpenWrite(FullName);

        public StreamReader OpenText() => File.OpenText(FullName);

        public StreamWriter CreateText() => File.CreateText(FullName);

        public StreamWriter AppendText() => File.AppendText(FullName);

        public FileInfo CopyTo(string destFileName) => CopyTo(destFileName, false);

        public FileInfo CopyTo(string destFileName, bool overwrite)
        {
            File.Copy(FullName, destFileName, overwrite);
            return new FileInfo(destFileName);
        }

        public void MoveTo(string destFileName)
        {
            File.Move(FullName, destFileName);
            SetPath(destFileName);
        }
    }

    public sealed class DirectoryInfo : FileSystemInfo
    {
        public DirectoryInfo(string path) : base(path) { }

        public override bool Exists => Directory.Exists(FullName);

        public DirectoryInfo Parent =>
            Path.GetDirectoryName(Path.Resolve(FullName)) is string parent ? new DirectoryInfo(parent) : null;

        public void Create() => Directory.CreateDirectory(FullName);

        public DirectoryInfo CreateSubdirectory(string path) => Directory.CreateDirectory(Path.Combine(FullName, path));

        public override void Delete() => Directory.Delete(FullName);

        public void Delete(bool recursive) => Directory.Delete(FullName, recursive);

        public void MoveTo(string destDirName)
        {
            Directory.Move(FullName, destDirName);
            SetPath(destDirName);
        }

        static FileSystemInfo CreateInfo(string path) =>
            File.Exists(path) ? (FileSystemInfo)new FileInfo(path) : new DirectoryInfo(path);

        public FileInfo[] GetFiles() => GetFiles("*");

        public FileInfo[] GetFiles(string searchPattern) => GetFiles(searchPattern, SearchOption.TopDirectoryOnly);

        public FileInfo[] GetFiles(string searchPattern, SearchOption searchOption) =>
            Array.ConvertAll(
                Disk.Search(FullName, searchPattern, searchOption, Entry.File), path => (FileInfo)CreateInfo(path));

        public IEnumerable<FileInfo> EnumerateFiles() => EnumerateFiles("*");

        public IEnumerable<FileInfo> EnumerateFiles(string searchPattern) =>
            EnumerateFiles(searchPattern, SearchOption.TopDirectoryOnly);

        public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, SearchOption searchOption) =>
            Array.ConvertAll(
                Disk.Search(FullName, searchPattern, searchOption, Entry.File), path => (FileInfo)CreateInfo(path));

        public DirectoryInfo[] GetDirectories() => GetDirectories("*");

        public DirectoryInfo[] GetDirectories(string searchPattern) =>
            GetDirectories(searchPattern, SearchOption.TopDirectoryOnly);

        public DirectoryInfo[] GetDirectories(string searchPattern, SearchOption searchOption) =>
            Array.ConvertAll(
                Disk.Search(FullName, searchPattern, searchOption, Entry.Directory),
                path => (DirectoryInfo)CreateInfo(path));

        public IEnumerable<DirectoryInfo> EnumerateDirectories() => EnumerateDirectories("*");

        public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern) =>
            EnumerateDirectories(searchPattern, SearchOption.TopDirectoryOnly);

        public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern, SearchOption searchOption) =>
            Array.ConvertAll(
                Disk.Search(FullName, searchPattern, searchOption, Entry.Directory),
                path => (DirectoryInfo)CreateInfo(path));

        public FileSystemInfo[] GetFileSystemInfos() => GetFileSystemInfos("*");

        public FileSystemInfo[] GetFileSystemInfos(string searchPattern) =>
            GetFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

        public FileSystemInfo[] GetFileSystemInfos(string searchPattern, SearchOption searchOption) =>
            Array.ConvertAll(
                Disk.Search(FullName, searchPattern, searchOption, Entry.Missing),
                path => (FileSystemInfo)CreateInfo(path));

        public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos() => EnumerateFileSystemInfos("*");

        public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern) =>
            EnumerateFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

        public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern, SearchOption searchOption) =>
            Array.ConvertAll(
                Disk.Search(FullName, searchPattern, searchOption, Entry.Missing),
                path => (FileSystemInfo)CreateInfo(path));
    }
}
