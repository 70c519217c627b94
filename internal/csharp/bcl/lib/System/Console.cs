using System.IO;
using System.Runtime;

namespace System
{
    public enum ConsoleColor
    {
        Black,
        DarkBlue,
        DarkGreen,
        DarkCyan,
        DarkRed,
        DarkMagenta,
        DarkYellow,
        Gray,
        DarkGray,
        Blue,
        Green,
        Cyan,
        Red,
        Magenta,
        Yellow,
        White,
    }

    public enum ConsoleKey
    {
        Backspace = 8,
        Tab = 9,
        Enter = 13,
        Escape = 27,
        Spacebar = 32,
        D0 = 48,
        D1,
        D2,
        D3,
        D4,
        D5,
        D6,
        D7,
        D8,
        D9,
        A = 65,
        B,
        C,
        D,
        E,
        F,
        G,
        H,
        I,
        J,
        K,
        L,
        M,
        N,
        O,
        P,
        Q,
        R,
        S,
        T,
        U,
        V,
        W,
        X,
        Y,
        Z,
    }

    public struct ConsoleKeyInfo
    {
        public char KeyChar => '\0';
        public ConsoleKey Key => 0;
    }

    // Writes go to the host, which drops them outside tests, and there is nothing to read.
    public static class Console
    {
        public static ConsoleColor ForegroundColor
        {
            get => ConsoleColor.Gray;
            set { }
        }

        public static ConsoleColor BackgroundColor
        {
            get => ConsoleColor.Black;
            set { }
        }

        public static string Title
        {
            get => "";
            set { }
        }

        public static int CursorLeft
        {
            get => 0;
            set { }
        }

        public static int CursorTop
        {
            get => 0;
            set { }
        }

        public static int WindowWidth
        {
            get => 80;
            set { }
        }

        public static int BufferWidth
        {
            get => 80;
            set { }
        }

        public static bool KeyAvailable => false;
        public static TextWriter Out { get; } = new HostWriter();
        public static TextWriter Error => Out;
        public static TextReader In => new StringReader("");

        public static void SetOut(TextWriter newOut) { }

        public static void SetCursorPosition(int left, int top) { }

        public static void ResetColor() { }

        public static void Clear() { }

        public static void Beep() { }

        public static int Read() => -1;

        public static string ReadLine() => null;

        public static ConsoleKeyInfo ReadKey(bool intercept) => ReadKey();

        public static void WriteLine() => Host.Print("\n");

        static int keysRead;

        // This returns at once, so that "Press any key" continues. A loop that waits for a certain key is stopped.
        public static ConsoleKeyInfo ReadKey()
        {
            if (++keysRead > 100)
            {
                Host.MarkInexact("the server would wait here for an answer at its console");
                throw new InvalidOperationException("The server would wait for an answer at its console.");
            }

            return default(ConsoleKeyInfo);
        }

        public static void Write(string value) => Host.Print("" + value);

        public static void Write(object value) => Host.Print("" + value);

        public static void Write(bool value) => Host.Print("" + value);

        //each type: char | int | uint | long | ulong | float | double | decimal
        public static void Write($type value) => Host.Print("" + value);
        //end

        public static void Write(char[] buffer) => Write(new string(buffer));

        public static void Write(string format, object arg0) => Write(string.Format(format, arg0));

        public static void Write(string format, params object[] arg) =>
            Write(string.Format(format, arg ?? new object[2]));

        public static void WriteLine(string value) => Host.Print("" + value + "\n");

        public static void WriteLine(object value) => Host.Print("" + value + "\n");

        public static void WriteLine(bool value) => Host.Print("" + value + "\n");

        //each type: char | int | uint | long | ulong | float | double | decimal
        public static void WriteLine($type value) => Host.Print("" + value + "\n");
        //end

        public static void WriteLine(char[] buffer) => WriteLine(new string(buffer));

        public static void WriteLine(string format, object arg0) => WriteLine(string.Format(format, arg0));

        public static void WriteLine(string format, params object[] arg) =>
            WriteLine(string.Format(format, arg ?? new object[2]));

        sealed class HostWriter : TextWriter
        {
            public override Text.Encoding Encoding => Text.Encoding.UTF8;

            public override void Write(char value) => Console.Write(value);

            public override void Write(string value) => Console.Write(value);
        }
    }
}
