using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

namespace Statements
{
    public enum Hue { Red, Blue }

    public class User
    {
        int field;
        int Property { set { int value = 1; } } // CS0136@34

        void Locals(int given, object any, List<int> list)
        {
            int twice = 1;
            int twice = 2; // CS0128@17
            int given = 1; // CS0136@17
            { int twice = 3; } // CS0136@19
            { int later = 1; } // CS0136@19
            int later = 2;
            early = 1; // CS0841@13
            int early;
            field = 1; // CS0844@13
            int field;
            for (int i = 0; i < 1; i++) { int i = 0; } // CS0136@47
            for (int i = 0; i < 1; i++) { }
            foreach (var later in list) { } // CS0136@26
            list.ForEach(later => { }); // CS0136@26
            list.ForEach(x => { int early = 0; }); // CS0136@37
            if (any is int found) { }
            if (any is long found) { } // CS0128@29
            int.TryParse("", out int twice); // CS0128@38
            try { } catch (Exception any) { } // CS0136@38
            switch (any) { case int n: break; case long n: break; }
            switch (later) { case 1: int shared = 1; break; case 2: int shared = 2; break; } // CS0128@73
            void Local() { }
            void Local() { } // CS0128@18
            var query = from a in list from b in list let c = a + b where c > 0 select a;
        }

        void Jumps(int n, string text, Hue hue)
        {
            again: n++;
            again: n++; // CS0140@13
            { again: n++; } // CS0158@15
            if (n > 0) goto nowhere; // CS0159@29
            if (n > 0) break; // CS0139@24
            if (n > 0) continue; // CS0139@24
            switch (n)
            {
                case 1: break;
                case 1: break; // CS0152@17
                case "x": break; // CS0029@22
                case 2.5: break; // CS0266@22
                case field: break; // CS9135@22
                case 4: if (n > 0) continue; break; // CS0139@36
                default: break;
                default: break; // CS0152@17
            }
            switch (text) { case "a": case "a": case null: break; } // CS0152@39
            switch (hue) { case Hue.Red: case 0: break; } // CS0152@42
            switch (n) { case 1: if (n > 0) goto case 9; break; case 2: break; } // CS0159@45
            switch (hue) { case 1: break; } // CS0266@33
            switch (hue) { case Red: break; } // CS0103@33
            switch (hue) { case Hue.Green: if (n > 0) goto default; break; } // CS0117@37 CS0159@55
            if (n > 0) throw; // CS0156@24
            if (n > 0) throw "x"; // CS0155@30
            try { } catch (string) { } // CS0155@28
            try { } catch (Exception) { } catch (ArgumentException) { } // CS0160@50
            try { } catch (Exception) when (n > 0) { } catch (ArgumentException) { throw; }
        }

        void Kinds(int n, User user, ArrayList untyped, Dictionary<int, string> map)
        {
            n; // CS0201@13
            n + 1; // CS0201@13
            n == 1; // CS0201@13
            user.Kinds; // CS0201@13
            user.field; // CS0201@13
            foreach (var x in n) { } // CS1579@31
            foreach (var x in user) { } // CS1579@31
            foreach (string x in map) { } // CS0030@13
            foreach (User x in new int[0]) { } // CS0030@13
            foreach (User x in untyped) { }
            foreach (var x in untyped) { x.Run(); } // CS1061@44
            using (user) { } // CS1674@20
            using (var other = new User()) { } // CS1674@20
            lock (n) { } // CS0185@19
            (int a, int b) = (1, 2, 3); // CS8132@13
            (int c, string d) = (1, 2); // CS0029@37
        }

        void Nothing() { return 1; } // CS0127@26
        int Something() { return; } // CS0126@27
        int Wrong() { return "x"; } // CS0029@30
        int Arrow => "x"; // CS0029@22
        void Idle() => 1; // CS0201@24
        IEnumerable<int> Numbers() { yield return "x"; } // CS0029@51

        async Task<int> Count() { await Task.Delay(1); return "x"; } // CS0029@63
        async Task Wait() { string text = await Count(); return 1; } // CS0029@43 CS1997@58
        async void Fire() { await 1; (await Count()).Nope(); } // CS1061@29 CS1061@54
        void Plain() { await Count(); } // CS4033@24
        async Task<string> Fine()
        {
            int n = await Task.Run(async () => { await Task.Yield(); return 1; });
            await Task.Run(async () => await Task.Delay(n));
            Func<Task<int>> later = async () => 1;
            Action fire = async () => await later();
            return (await later().ConfigureAwait(false)).ToString();
        }

        unsafe struct Buffer { public fixed byte Bytes[4]; public int Size; }
        unsafe void Pointers(byte[] bytes, Buffer* buffer, dynamic loose, IntPtr handle)
        {
            fixed (byte* p = bytes, q = &bytes[1]) { p[0] = *q; nope = 1; } // CS0103@65
            byte* scratch = stackalloc byte[4];
            var more = stackalloc int[4];
            *more = buffer->Size + buffer->Bytes[0] + sizeof(Buffer);
            Buffer copy = *buffer;
            copy.Bytes[0] = 1;
            handle = (IntPtr)scratch + 1;
            int n = loose.Anything(1) + loose[2];
            var result = Math.Abs(loose);
            result.Whatever();
            ref byte first = ref bytes[0];
            first = 1;
            first = ref bytes[1];
        }
    }
}
