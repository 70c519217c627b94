using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Strings
{
    public static void TestSearching()
    {
        string s = "Hello, wörld, hello";
        P(s.Length, s[8], s.IndexOf('l'), s.IndexOf("hello"), s.IndexOf("HELLO", 1, StringComparison.OrdinalIgnoreCase), s.IndexOf(""), s.IndexOf('z'), s.IndexOf(',', 6), s.IndexOfAny(new[] { 'w', ',' }));
        P(s.LastIndexOf('l'), s.LastIndexOf("l", 10), s.LastIndexOf(',', 11, 3), s.LastIndexOf("llo", 3), "".LastIndexOf('a'), "".LastIndexOf("a"), s.LastIndexOfAny(new[] { 'H', 'w' }), s.IndexOf('o', s.Length));
        P(s.StartsWith("hello"), s.StartsWith("hello", StringComparison.OrdinalIgnoreCase), s.EndsWith("llo"), s.Contains("ör"), s.StartsWith(""), "😀".Length, (int)"😀"[1]);
        P(Try(() => s[99]), Try(() => s.IndexOf('a', 99)), Try(() => s.IndexOf(null)), Try(() => s.Substring(5, 99)), Try(() => s.Substring(-1)), Try(() => s.Replace("", "x")), Try(() => s.StartsWith(null)));
    }

    public static void TestEditing()
    {
        string s = "  añb c  ";
        P(s.Trim(), s.TrimStart(), s.TrimEnd(' ', 'c'), s.Substring(3, 2), s.Substring(9), s.ToUpper(), "ÀB".ToLower(), s.Replace(" ", null), s.Replace('ñ', 'n'), s.Insert(2, "x"), s.Remove(3), s.Remove(0, 3));
        P("7".PadLeft(3, '0'), "abc".PadRight(2), new string('-', 3), new string(new[] { 'a', 'b', 'c' }, 1, 2), "ab".ToCharArray(), string.Join("/", 1, "a", null), string.Join(",", new List<int> { 1, 2 }), string.Concat(1, 2));
        P("a,,b,".Split(','), "a b\tc".Split(), "a,,b,c".Split(new[] { ',' }, 2), ",a,,b,c".Split(new[] { ',' }, 2, StringSplitOptions.RemoveEmptyEntries), "a--b-c".Split(new[] { "--", "-" }, StringSplitOptions.None), "".Split(','));
        P(new CultureInfo("en-US").TextInfo.ToTitleCase("the mage's NPC of o'neil-town 2nd mIxed"), string.IsNullOrWhiteSpace(" \t"), char.IsLetter('é'), char.IsPunctuation('!'), char.IsSymbol('+'), char.ToUpper('x'));
    }

    public static void TestOrder()
    {
        string[] words = "b|A|a|B|ab|Ab|aB|a b|a-b|a'b|-ab|a_b|a.b|a1|a10|a2|10|9|_x|[x|(x|+x|éa|eb|Ea|ea|z||coop|co-op|cop|Mage's|Mages|Mage Armor|Magery".Split('|');
        P(words.OrderBy(word => word));
        P(words.OrderBy(word => word, StringComparer.OrdinalIgnoreCase));
        P(words.OrderBy(word => word, StringComparer.InvariantCultureIgnoreCase));
        P(Enumerable.Range(32, 95).Select(code => ((char)code).ToString()).OrderBy(c => c));
        P("a".CompareTo("B"), string.CompareOrdinal("a", "B"), string.Compare(null, "a"), string.Compare("a", "A", true), "a".Equals("A", StringComparison.OrdinalIgnoreCase), string.Compare("xab", 1, "AB", 0, 5, true));
    }

    public static void TestBuilder()
    {
        var b = new StringBuilder("a").Append(1).Append(2.5).Append('c', 2).Append(true).AppendFormat("{0:D2}", 3).Append((string)null);
        b.Insert(0, "<").Replace("c", "cc").Remove(1, 1);
        b[0] = '[';
        b.Length--;
        P(b, b.Length, b[1], b.ToString(1, 2), b.Clear().Length, new StringBuilder().ToString());
    }

    public static void TestEncodings()
    {
        P(Encoding.ASCII.GetBytes("aé"), Encoding.UTF8.GetBytes("é€"), Encoding.Unicode.GetBytes("a"), Encoding.BigEndianUnicode.GetBytes("a"), Encoding.GetEncoding(1252).GetBytes("€"), Encoding.UTF8.GetPreamble());
        P(Encoding.ASCII.GetString(new byte[] { 65, 200 }), Encoding.UTF8.GetString(new byte[] { 0, 195, 169 }, 1, 2), Encoding.Unicode.GetString(new byte[] { 172, 32 }), Encoding.UTF8.GetMaxByteCount(2), Encoding.UTF8.WebName);
        P(BitConverter.ToString(System.Security.Cryptography.MD5.Create().ComputeHash(new byte[] { 97 })), System.Net.WebUtility.UrlEncode("a b&é"), System.Net.WebUtility.HtmlEncode("<a&'\">"));
    }

    public static void TestRegex()
    {
        Match m = Regex.Match("né 12-ab 7-", @"(?<n>\d+)-(\w+)?");
        P(m.Success, m.Index, m.Value, m.Groups.Count, m.Groups[1], m.Groups["n"].Value, m.Groups["none"].Success, m.NextMatch(), m.NextMatch().Groups[1].Success, m.NextMatch().NextMatch().Success);
        P(Regex.IsMatch("ABC", "^abc$", RegexOptions.IgnoreCase), Regex.Replace("OneTwo", "(?<=[a-z])([A-Z])", " $1"), Regex.Replace("a1b22", @"\d+", x => "<" + x.Length + ">"), Regex.Split("a, b;c", @"[,;]\s*"));
        P(Regex.Matches("a b c", @"\w").Count, Regex.Escape("a.b (c)]"), Try(() => new Regex("(") != null) != "True", new Regex("a").Replace("aaa", "b", 2));
    }

    public static void TestIdentifiers()
    {
        var id = new Guid("0f8fad5b-d9cb-469f-a165-70867728950e");
        P(id, id.ToString("N"), new Guid(id.ToByteArray()) == id, id.ToByteArray()[0], Guid.Empty, Guid.NewGuid() == Guid.NewGuid(), new Version("1.2.3") < new Version(1, 10), new Version(1, 2).Build);
        var address = System.Net.IPAddress.Parse("10.1.2.3");
        P(new System.Net.IPEndPoint(address, 2593), address.GetAddressBytes(), System.Net.IPAddress.TryParse("nope", out address), System.Net.IPAddress.IPv6Any, new Uri("https://Example.com/a b?q=1").AbsoluteUri);
        System.Drawing.Color gold = System.Drawing.Color.Gold;
        P(gold, gold.ToArgb(), gold.G, System.Drawing.Color.FromArgb(1, 2, 3), System.Drawing.Color.FromName("red").Name, System.Drawing.Color.FromArgb(gold.ToArgb()) == gold, default(System.Drawing.Color).IsEmpty);
    }

    public static void TestSeededRandom()
    {
        foreach (int seed in new[] { 0, 42, -7, int.MaxValue })
        {
            var random = new Random(seed);
            var bytes = new byte[70];
            random.NextBytes(bytes);
            P(bytes.Take(3), random.Next(), random.Next(100), random.Next(-5, 5), random.NextDouble(), random.Next(int.MinValue, int.MaxValue), random.Next(1), random.Next());
        }
    }

    public static void TestLettersOfOtherAlphabets()
    {
        P(new[] { "pa", "øl", "ma", "łza", "ba", "æble", "йа", "ия", "ка" }.OrderBy(word => word));
        P(Try(() => "abc".LastIndexOf('c', 3)), "abc".LastIndexOf("c", 3), CultureInfo.CurrentCulture.DateTimeFormat.MonthNames, CultureInfo.CurrentCulture.DateTimeFormat.AbbreviatedDayNames);
    }

    class Coins : IFormattable
    {
        public string ToString(string format, IFormatProvider provider) { return "formatted"; }
        public override string ToString() { return "plain"; }
    }

    public static void TestInterpolationFormats()
    {
        P($"{new Coins()}", "" + new Coins());
    }
}
