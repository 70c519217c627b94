using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace System.Xml
{
    // XPath follows paths of names, `*`, `.`, `..`, `//`, `@name` and `name[@key='value']`, joined by `|`.
    // Any other makes the result inexact.
    static class XPath
    {
        const string Name = @"[A-Za-z_][\w.-]*";
        const string Test = @"\[\s*@" + Name + @"\s*(=\s*(\d+|'[^'/|=\[\]]*'|""[^""/|=\[\]]*"")\s*)?\]";

        // A step that follows `//` starts with `~`.
        const string KnownStep = @"^(\.\.?|@" + Name + @"|~?(\*|" + Name + ")(" + Test + ")?)$";

        internal static List<XmlNode> Select(XmlNode from, string xpath)
        {
            XmlNode root = from;
            while (root.parent != null)
            {
                root = root.parent;
            }

            if ((root as XmlDocument)?.DocumentElement?.HasAttribute("xmlns") == true)
            {
                Runtime.Host.MarkInexact("an XPath in a document with a namespace");
            }

            var found = new List<XmlNode>();
            string[] paths = xpath.Split('|');
            foreach (string path in paths)
            {
                found.AddRange(Follow(path.Trim().StartsWith('/') ? root : from, path.Trim()));
            }

            if (paths.Length == 1 || !found.TrueForAll(node => node is XmlElement))
            {
                return found;
            }

            return (xpath.Contains('/') ? root : from)
                .Descendants("*", new List<XmlNode>())
                .FindAll(new HashSet<XmlNode>(found).Contains);
        }

        static IEnumerable<XmlNode> Follow(XmlNode from, string path)
        {
            var nodes = new List<XmlNode> { from };
            foreach (string step in path.Replace("//", "/~").Split('/', StringSplitOptions.RemoveEmptyEntries))
            {
                if (!Regex.IsMatch(step, KnownStep))
                {
                    Runtime.Host.MarkInexact("the XPath " + path);
                    return new List<XmlNode>();
                }

                nodes = nodes.Count == 1
                    ? Step(nodes[0], step)
                    : nodes.SelectMany(node => Step(node, step)).Distinct().ToList();
            }

            return nodes;
        }

        static List<XmlNode> Step(XmlNode node, string step)
        {
            if (step == "." || step == ".." || step[0] == '@')
            {
                XmlNode only = step == "." ? node : step == ".." ? node.parent : node.Attributes?[step.Substring(1)];
                return only == null ? new List<XmlNode>() : new List<XmlNode> { only };
            }

            string[] parts = step.TrimStart('~').Split('[', ']');
            string[] test = parts.Length > 1 ? parts[1].Split('=') : null;
            List<XmlNode> candidates = step[0] == '~' ? node.Descendants("*", new List<XmlNode>()) : node.Children();
            return candidates.FindAll(
                child => child is XmlElement element
                    && (parts[0] == "*" || child.name == parts[0])
                    && (test == null || Passes(element, test)));
        }

        static bool Passes(XmlElement element, string[] test)
        {
            string key = test[0].Trim().TrimStart('@');
            if (test.Length == 1 || !element.HasAttribute(key))
            {
                return element.HasAttribute(key);
            }

            string held = element.GetAttribute(key);
            string wanted = test[1].Trim();
            if (!char.IsDigit(wanted[0]))
            {
                return held == wanted.Substring(1, wanted.Length - 2);
            }

            return double.TryParse(held, Globalization.NumberStyles.Float, null, out double number)
                && number == double.Parse(wanted);
        }
    }
}
