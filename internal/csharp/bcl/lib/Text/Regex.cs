using System.Collections.Generic;

namespace System.Text.RegularExpressions
{
    [Flags]
    public enum RegexOptions
    {
        None = 0,
        IgnoreCase = 1,
        Multiline = 2,
        ExplicitCapture = 4,
        Compiled = 8,
        Singleline = 16,
        IgnorePatternWhitespace = 32,
        RightToLeft = 64,
        ECMAScript = 256,
        CultureInvariant = 512,
    }

    public delegate string MatchEvaluator(Match match);

    public class Regex
    {
        readonly string pattern;

        public Regex(string pattern) : this(pattern, RegexOptions.None) { }

        public Regex(string pattern, RegexOptions options, TimeSpan matchTimeout) : this(pattern, options) { }

        public Regex(string pattern, RegexOptions options)
        {
            this.pattern = pattern;
            Options = options;
            names = GroupNames(pattern, options);
        }

        static extern string[] GroupNames(string pattern, RegexOptions options);

        // Search gives up to `limit` matches: for each, the start and length of every group, with a start of -1 where
        // one did not match.
        static extern int[] Search(string pattern, RegexOptions options, string input, int start, int limit);

        static extern string Substitute(
            string pattern, RegexOptions options, string input, string replacement, int limit);

        public static extern string Escape(string str);
        public static extern string Unescape(string str);

        internal readonly string[] names;

        public RegexOptions Options { get; }

        public override string ToString() => pattern;

        public string[] GetGroupNames() => (string[])names.Clone();

        public bool IsMatch(string input) => Search(pattern, Options, input, -1, 1).Length > 0;

        public bool IsMatch(string input, int startat) => Match(input, startat).Success;

        public Match Match(string input) => Match(input, -1);

        public Match Match(string input, int startat) =>
            Find(input, startat, 1).Find(match => true) ?? RegularExpressions.Match.Empty;

        public MatchCollection Matches(string input) => new MatchCollection(Find(input, -1, -1));

        public MatchCollection Matches(string input, int startat) => new MatchCollection(Find(input, startat, -1));

        public string Replace(string input, string replacement) => Replace(input, replacement, -1);

        public string Replace(string input, string replacement, int count) =>
            Substitute(pattern, Options, input, replacement, count);

        public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

        List<Match> Find(string input, int start, int limit)
        {
            if ((Options & RegexOptions.RightToLeft) != 0 && (limit != 1 || start >= 0))
            {
                Runtime.Host.MarkInexact("the later matches of a pattern that runs right to left");
            }

            int[] spans = Search(pattern, Options, input, start, limit);
            var matches = new List<Match>();
            for (int at = 0; at < spans.Length; at += 2 * names.Length)
            {
                matches.Add(new Match(this, input, spans, at));
            }

            return matches;
        }

        public string Replace(string input, MatchEvaluator evaluator, int count)
        {
            var result = new StringBuilder();
            int done = 0;
            foreach (Match match in Find(input, -1, count))
            {
                result.Append(input, done, match.Index - done).Append(evaluator(match));
                done = match.Index + match.Length;
            }

            return result.Append(input.Substring(done)).ToString();
        }

        public string[] Split(string input)
        {
            var parts = new List<string>();
            int done = 0;
            foreach (Match match in Find(input, -1, -1))
            {
                parts.Add(input.Substring(done, match.Index - done));
                for (int i = 1; i < names.Length; i++)
                {
                    if (match.Groups[i].Success)
                    {
                        parts.Add(match.Groups[i].Value);
                    }
                }

                done = match.Index + match.Length;
            }

            parts.Add(input.Substring(done));
            return parts.ToArray();
        }

        public static bool IsMatch(string input, string pattern) => new Regex(pattern).IsMatch(input);

        public static bool IsMatch(string input, string pattern, RegexOptions options) =>
            new Regex(pattern, options).IsMatch(input);

        public static bool IsMatch(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
            IsMatch(input, pattern, options);

        public static Match Match(string input, string pattern) => new Regex(pattern).Match(input);

        public static Match Match(string input, string pattern, RegexOptions options) =>
            new Regex(pattern, options).Match(input);

        public static Match Match(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
            Match(input, pattern, options);

        public static MatchCollection Matches(string input, string pattern) => new Regex(pattern).Matches(input);

        public static MatchCollection Matches(string input, string pattern, RegexOptions options) =>
            new Regex(pattern, options).Matches(input);

        public static MatchCollection Matches(
            string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
            Matches(input, pattern, options);

        public static string[] Split(string input, string pattern) => new Regex(pattern).Split(input);

        public static string[] Split(string input, string pattern, RegexOptions options) =>
            new Regex(pattern, options).Split(input);

        public static string[] Split(string input, string pattern, RegexOptions options, TimeSpan matchTimeout) =>
            Split(input, pattern, options);

        public static string Replace(string input, string pattern, string replacement) =>
            new Regex(pattern).Replace(input, replacement);

        public static string Replace(string input, string pattern, string replacement, RegexOptions options) =>
            new Regex(pattern, options).Replace(input, replacement);

        public static string Replace(
            string input, string pattern, string replacement, RegexOptions options, TimeSpan matchTimeout) =>
            Replace(input, pattern, replacement, options);

        public static string Replace(string input, string pattern, MatchEvaluator evaluator) =>
            new Regex(pattern).Replace(input, evaluator);

        public static string Replace(string input, string pattern, MatchEvaluator evaluator, RegexOptions options) =>
            new Regex(pattern, options).Replace(input, evaluator);

        public static string Replace(
            string input, string pattern, MatchEvaluator evaluator, RegexOptions options, TimeSpan matchTimeout) =>
            Replace(input, pattern, evaluator, options);
    }

    public class Capture
    {
        internal readonly string input;
        internal readonly int start;

        internal Capture(string input, int start, int length)
        {
            this.input = input;
            this.start = start;
            Length = length;
        }

        public int Index => Math.Max(0, start);
        public int Length { get; }
        public string Value => input.Substring(Index, Length);

        public override string ToString() => Value;
    }

    public class Group : Capture
    {
        internal Group(string name, string input, int start, int length) : base(input, start, length)
        {
            Name = name;
        }

        public string Name { get; }

        public bool Success => start >= 0;
    }

    public class Match : Group
    {
        readonly Regex regex;

        Match() : base("0", "", -1, 0)
        {
            Groups = new GroupCollection(new List<Group> { this });
        }

        internal Match(Regex regex, string input, int[] spans, int at) : base("0", input, spans[at], spans[at + 1])
        {
            this.regex = regex;
            var groups = new List<Group> { this };
            for (int i = 1; i < regex.names.Length; i++)
            {
                groups.Add(new Group(regex.names[i], input, spans[at + 2 * i], spans[at + 2 * i + 1]));
            }

            Groups = new GroupCollection(groups);
        }

        public static Match Empty { get; } = new Match();
        public GroupCollection Groups { get; }

        public Match NextMatch()
        {
            int from = Index + Math.Max(1, Length);
            return Success && from <= input.Length ? regex.Match(input, from) : Empty;
        }
    }

    public class GroupCollection : Collections.ObjectModel.ReadOnlyCollection<Group>
    {
        internal GroupCollection(List<Group> groups) : base(groups) { }

        public new Group this[int groupnum] => (uint)groupnum < (uint)Count ? Items[groupnum] : Match.Empty;

        public Group this[string groupname] =>
            ((List<Group>)Items).Find(group => group.Name == groupname) ?? Match.Empty;
    }

    public class MatchCollection : Collections.ObjectModel.ReadOnlyCollection<Match>
    {
        internal MatchCollection(List<Match> matches) : base(matches) { }
    }
}
