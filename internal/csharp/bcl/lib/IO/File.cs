using System.Collections.Generic;
using System.Text;

namespace System.IO
{
    public static class File
    {
        public static bool Exists(string path) => Disk.Holds(path, Entry.File);

        public static FileStream Open(string path, FileMode mode) => new FileStream(path, mode);

        public static FileStream Open(string path, FileMode mode, FileAccess access) =>
            new FileStream(path, mode, access);

        public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) =>
            new FileStream(path, mode, access);

        public static FileStream OpenRead(string path) => new FileStream(path, FileMode.Open, FileAccess.Read);

        public static FileStream OpenWrite(string path) =>
            new FileStream(path, FileMode.OpenOrCreate, FileAccess.Write);

        public static FileStream Create(string path) => new FileStream(path, FileMode.Create);

        public static FileStream Create(string path, int bufferSize) => Create(path);

        public static StreamReader OpenText(string path) => new StreamReader(path);

        public static StreamWriter CreateText(string path) => new StreamWriter(path);

        public static StreamWriter AppendText(string path) => new StreamWriter(path, true);

        public static byte[] ReadAllBytes(string path) => Disk.Bytes(Path.Resolve(path));

        public static void WriteAllBytes(string path, byte[] bytes) => Create(path).Write(bytes, 0, bytes.Length);

        public static string ReadAllText(string path, Encoding encoding) =>
            Disk.Text(Path.Resolve(path), encoding.CodePage);

        public static string[] ReadAllLines(string path, Encoding encoding) => Lines(ReadAllText(path, encoding));

        public static IEnumerable<string> ReadLines(string path, Encoding encoding) => ReadAllLines(path, encoding);

        static extern string[] Lines(string text);

        public static string ReadAllText(string path) => ReadAllText(path, Encoding.UTF8);

        public static string[] ReadAllLines(string path) => ReadAllLines(path, Encoding.UTF8);

        public static IEnumerable<string> ReadLines(string path) => ReadLines(path, Encoding.UTF8);

        public static void WriteAllText(string path, string contents) =>
            WriteAllText(path, contents, new UTF8Encoding());

        public static void WriteAllText(string path, string contents, Encoding encoding)
        {
            using (var writer = new StreamWriter(path, false, encoding))
            {
                writer.Write(contents);
            }
        }

        public static void WriteAllLines(string path, IEnumerable<string> contents) =>
            WriteAllLines(path, contents, new UTF8Encoding());

        public static void WriteAllLines(string path, IEnumerable<string> contents, Encoding encoding)
        {
            using (var writer = new StreamWriter(path, false, encoding))
            {
                foreach (string line in contents)
                {
                    writer.WriteLine(line);
                }
            }
        }

        public static void AppendAllText(string path, string contents) =>
            AppendAllText(path, contents, new UTF8Encoding());

        public static void AppendAllText(string path, string contents, Encoding encoding)
        {
            using (var writer = new StreamWriter(path, true, encoding))
            {
                writer.Write(contents);
            }
        }

        public static void AppendAllLines(string path, IEnumerable<string> contents) =>
            AppendAllLines(path, contents, new UTF8Encoding());

        public static void AppendAllLines(string path, IEnumerable<string> contents, Encoding encoding)
        {
            using (var writer = new StreamWriter(path, true, encoding))
            {
                foreach (string line in contents)
                {
                    writer.WriteLine(line);
                }
            }
        }

        public static DateTime GetLastWriteTime(string path) => Disk.WriteTime(Path.Resolve(path)).ToLocalTime();

        public static DateTime GetLastWriteTimeUtc(string path) => GetLastWriteTime(path).ToUniversalTime();

        public static void Delete(string path)
        {
            if (Exists(path))
            {
                Disk.Erase(Path.Resolve(path));
            }
        }

        public static void Move(string sourceFileName, string destFileName)
        {
            Copy(sourceFileName, destFileName);
            Delete(sourceFileName);
        }

        public static void Copy(string sourceFileName, string destFileName) =>
            Copy(sourceFileName, destFileName, false);

        public static void Copy(string sourceFileName, string destFileName, bool overwrite)
        {
            byte[] bytes = ReadAllBytes(sourceFileName);
            Open(destFileName, overwrite ? FileMode.Create : FileMode.CreateNew).Write(bytes, 0, bytes.Length);
        }
    }
}
