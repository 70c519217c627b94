using System.Collections.Generic;
using System.Text;

namespace System.IO
{
    public enum SearchOption { TopDirectoryOnly, AllDirectories }

    [Flags]
    public enum FileAttributes { ReadOnly = 1, Hidden = 2, System = 4, Directory = 16, Archive = 32, Normal = 128, Temporary = 256 }

    public static class File
    {
        public static bool Exists(string path) => Disk.Holds(path, Entry.File);
        public static FileStream Open(string path, FileMode mode) => new FileStream(path, mode);
        public static FileStream Open(string path, FileMode mode, FileAccess access) => new FileStream(path, mode, access);
        public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) => new FileStream(path, mode, access);
        public static FileStream OpenRead(string path) => new FileStream(path, FileMode.Open, FileAccess.Read);
        public static FileStream OpenWrite(string path) => new FileStream(path, FileMode.OpenOrCreate, FileAccess.Write);
        public static FileStream Create(string path) => new FileStream(path, FileMode.Create);
        public static FileStream Create(string path, int bufferSize) => Create(path);
        public static StreamReader OpenText(string path) => new StreamReader(path);
        public static StreamWriter CreateText(string path) => new StreamWriter(path);
        public static StreamWriter AppendText(string path) => new StreamWriter(path, true);

        public static byte[] ReadAllBytes(string path) => Disk.Bytes(Path.Resolve(path));
        public static void WriteAllBytes(string path, byte[] bytes) => Create(path).Write(bytes, 0, bytes.Length);
        public static string ReadAllText(string path, Encoding encoding) => Disk.Text(Path.Resolve(path), encoding.CodePage);
        public static string[] ReadAllLines(string path, Encoding encoding) => Lines(ReadAllText(path, encoding));
        public static IEnumerable<string> ReadLines(string path, Encoding encoding) => ReadAllLines(path, encoding);
        static extern string[] Lines(string text);

        //each Result Name: string ReadAllText | string[] ReadAllLines | IEnumerable<string> ReadLines
        public static $Result $Name(string path) => $Name(path, Encoding.UTF8);
        //end

        //each Verb append: Write false | Append true
        public static void $VerbAllText(string path, string contents) => $VerbAllText(path, contents, new UTF8Encoding());
        public static void $VerbAllText(string path, string contents, Encoding encoding)
        {
            using (var writer = new StreamWriter(path, $append, encoding)) writer.Write(contents);
        }
        public static void $VerbAllLines(string path, IEnumerable<string> contents) => $VerbAllLines(path, contents, new UTF8Encoding());

        public static void $VerbAllLines(string path, IEnumerable<string> contents, Encoding encoding)
        {
            using (var writer = new StreamWriter(path, $append, encoding))
                foreach (string line in contents) writer.WriteLine(line);
        }
        //end

        public static DateTime GetLastWriteTime(string path) => Disk.WriteTime(Path.Resolve(path)).ToLocalTime();
        public static DateTime GetLastWriteTimeUtc(string path) => GetLastWriteTime(path).ToUniversalTime();
        public static void Delete(string path) { if (Exists(path)) Disk.Erase(Path.Resolve(path)); }
        public static void Move(string sourceFileName, string destFileName) { Copy(sourceFileName, destFileName); Delete(sourceFileName); }
        public static void Copy(string sourceFileName, string destFileName) => Copy(sourceFileName, destFileName, false);

        public static void Copy(string sourceFileName, string destFileName, bool overwrite)
        {
            byte[] bytes = ReadAllBytes(sourceFileName);
            Open(destFileName, overwrite ? FileMode.Create : FileMode.CreateNew).Write(bytes, 0, bytes.Length);
        }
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
            if (GetFileSystemEntries(path).Length > 0 && !recursive) throw new IOException("The directory is not empty.");
            Disk.Erase(Path.Resolve(path));
        }

        public static void Move(string sourceDirName, string destDirName)
        {
            CreateDirectory(destDirName);
            foreach (string file in GetFiles(sourceDirName)) File.Copy(file, Path.Combine(destDirName, Path.GetFileName(file)));
            foreach (string folder in GetDirectories(sourceDirName)) Move(folder, Path.Combine(destDirName, Path.GetFileName(folder)));
            Delete(sourceDirName, true);
        }

        //each Entries kind: Files File | Directories Directory | FileSystemEntries Missing
        //each Result Verb: string[] Get | IEnumerable<string> Enumerate
        public static $Result $Verb$Entries(string path) => $Verb$Entries(path, "*");
        public static $Result $Verb$Entries(string path, string searchPattern) => $Verb$Entries(path, searchPattern, SearchOption.TopDirectoryOnly);
        public static $Result $Verb$Entries(string path, string searchPattern, SearchOption searchOption) => Disk.Search(path, searchPattern, searchOption, Entry.$kind);
        //end
        //end
    }

    public abstract class FileSystemInfo : MarshalByRefObject
    {
        readonly string given;
        FileAttributes attributes;
        internal FileSystemInfo(string path) { Become(given = path); }
        internal void Become(string path) => FullName = Path.GetFullPath(path);
        public string FullName { get; private set; }
        public string Name => Path.GetFileName(Path.Resolve(FullName));
        public string Extension => Path.GetExtension(Name);
        public FileAttributes Attributes { get => attributes != 0 ? attributes : this is FileInfo ? FileAttributes.Normal : FileAttributes.Directory; set => attributes = value; }
        public DateTime LastWriteTime => File.GetLastWriteTime(FullName);
        public DateTime LastWriteTimeUtc => File.GetLastWriteTimeUtc(FullName);
        public abstract bool Exists { get; }
        public abstract void Delete();
        public void Refresh() { }
        public override string ToString() => given;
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
        //each Result Name: FileStream Create | FileStream OpenRead | FileStream OpenWrite | StreamReader OpenText | StreamWriter CreateText | StreamWriter AppendText
        public $Result $Name() => File.$Name(FullName);
        //end
        public FileInfo CopyTo(string destFileName) => CopyTo(destFileName, false);
        public FileInfo CopyTo(string destFileName, bool overwrite) { File.Copy(FullName, destFileName, overwrite); return new FileInfo(destFileName); }
        public void MoveTo(string destFileName) { File.Move(FullName, destFileName); Become(destFileName); }
    }

    public sealed class DirectoryInfo : FileSystemInfo
    {
        public DirectoryInfo(string path) : base(path) { }
        public override bool Exists => Directory.Exists(FullName);
        public DirectoryInfo Parent => Path.GetDirectoryName(Path.Resolve(FullName)) is string parent ? new DirectoryInfo(parent) : null;
        public void Create() => Directory.CreateDirectory(FullName);
        public DirectoryInfo CreateSubdirectory(string path) => Directory.CreateDirectory(Path.Combine(FullName, path));
        public override void Delete() => Directory.Delete(FullName);
        public void Delete(bool recursive) => Directory.Delete(FullName, recursive);
        public void MoveTo(string destDirName) { Directory.Move(FullName, destDirName); Become(destDirName); }
        static FileSystemInfo Describe(string path) => File.Exists(path) ? (FileSystemInfo)new FileInfo(path) : new DirectoryInfo(path);

        //each Entries Info kind: Files FileInfo File | Directories DirectoryInfo Directory | FileSystemInfos FileSystemInfo Missing
        //each Result Verb: $Info[] Get | IEnumerable<$Info> Enumerate
        public $Result $Verb$Entries() => $Verb$Entries("*");
        public $Result $Verb$Entries(string searchPattern) => $Verb$Entries(searchPattern, SearchOption.TopDirectoryOnly);
        public $Result $Verb$Entries(string searchPattern, SearchOption searchOption) =>
            Array.ConvertAll(Disk.Search(FullName, searchPattern, searchOption, Entry.$kind), path => ($Info)Describe(path));
        //end
        //end
    }
}
