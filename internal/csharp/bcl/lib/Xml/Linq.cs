using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;

// LINQ to XML, without namespaces.
namespace System.Xml.Linq
{
    public sealed class XName
    {
        XName(string name)
        {
            LocalName = name;
        }

        public string LocalName { get; }

        public static implicit operator XName(string expandedName) => expandedName == null ? null : Get(expandedName);

        public static bool operator ==(XName left, XName right) => left?.LocalName == right?.LocalName;

        public static bool operator !=(XName left, XName right) => !(left == right);

        public override bool Equals(object obj) => this == obj as XName;

        public override int GetHashCode() => LocalName.GetHashCode();

        public override string ToString() => LocalName;

        public static XName Get(string expandedName)
        {
            if (expandedName == "xmlns" || expandedName.Contains(':') || expandedName.Contains('{'))
            {
                Runtime.Host.MarkInexact("a name in an XML namespace");
            }

            return new XName(expandedName);
        }
    }

    public abstract class XObject
    {
        internal XContainer parent;

        public XElement Parent => parent as XElement;

        internal static string Text(object value) =>
            value is bool truth ? XmlConvert.ToString(truth)
            : value is double real ? XmlConvert.ToString(real)
            : value is float single ? XmlConvert.ToString(single)
            : value is TimeSpan span ? XmlConvert.ToString(span)
            : value is DateTime time ? XmlConvert.ToString(time, XmlDateTimeSerializationMode.RoundtripKind)
            : value.ToString();

        internal static bool ToBoolean(string text) => XmlConvert.ToBoolean(text.ToLower());

        internal static DateTime ToDateTime(string text) =>
            XmlConvert.ToDateTime(text, XmlDateTimeSerializationMode.RoundtripKind);
    }

    public abstract class XNode : XObject
    {
        public abstract void WriteTo(XmlWriter writer);

        public void Remove()
        {
            (parent ?? throw new InvalidOperationException("The parent is missing.")).nodes.Remove(this);
            parent = null;
        }

        public override string ToString()
        {
            var text = new StringWriter();
            WriteTo(new XmlTextWriter(text) { Formatting = Formatting.Indented });
            return text.ToString();
        }
    }

    public class XText : XNode
    {
        public XText(string value)
        {
            Value = value ?? throw new ArgumentNullException("value");
        }

        public string Value { get; set; }

        public override void WriteTo(XmlWriter writer) => writer.WriteString(Value);
    }

    public class XComment : XNode
    {
        public XComment(string value)
        {
            Value = value ?? throw new ArgumentNullException("value");
        }

        public string Value { get; set; }

        public override void WriteTo(XmlWriter writer) => writer.WriteComment(Value);
    }

    public class XCData : XText
    {
        public XCData(string value) : base(value) { }

        public override void WriteTo(XmlWriter writer) => writer.WriteCData(Value);
    }

    public abstract class XContainer : XNode
    {
        internal readonly List<XNode> nodes = new List<XNode>();

        // Removing the current node ends the enumeration, as in .NET.
        public IEnumerable<XNode> Nodes()
        {
            for (int i = 0; i < nodes.Count; i++)
            {
                XNode node = nodes[i];
                yield return node;
                if (node.parent != this)
                {
                    yield break;
                }

                if (i >= nodes.Count || nodes[i] != node)
                {
                    i = nodes.IndexOf(node);
                }
            }
        }

        public IEnumerable<XElement> Elements() => Nodes().OfType<XElement>();

        public IEnumerable<XElement> Elements(XName name) => Elements().Where(element => element.Name == name);

        public IEnumerable<XElement> Descendants() =>
            Elements().SelectMany(element => element.Descendants().Prepend(element));

        public IEnumerable<XElement> Descendants(XName name) => Descendants().Where(element => element.Name == name);

        public XElement Element(XName name) => Elements(name).FirstOrDefault();

        public void Add(params object[] content) => Add((object)content);

        public void Add(object content)
        {
            if (content is XObject owned && owned.parent != null)
            {
                Runtime.Host.MarkInexact("the copy of an XML node that is added twice");
            }

            if (content is XAttribute attribute)
            {
                ((XElement)this).AddAttribute(attribute);
            }
            else if (content is XNode node)
            {
                nodes.Add(node);
                node.parent = this;
            }
            else if (content is IEnumerable many && !(content is string))
            {
                foreach (object each in many)
                {
                    Add(each);
                }
            }
            else if (content != null)
            {
                Add(new XText(Text(content)));
            }
        }

        public void Save(string fileName)
        {
            using (var writer =
                new XmlTextWriter(fileName, System.Text.Encoding.UTF8) { Formatting = Formatting.Indented })
            {
                writer.WriteStartDocument();
                WriteTo(writer);
            }
        }
    }

    public class XDeclaration
    {
        public XDeclaration(string version, string encoding, string standalone) { }
    }

    public class XDocument : XContainer
    {
        public XDocument(params object[] content)
        {
            Add(content);
        }

        public XDocument(XDeclaration declaration, params object[] content) : this(content) { }

        public XElement Root => Elements().FirstOrDefault();

        public override void WriteTo(XmlWriter writer) => nodes.ForEach(node => node.WriteTo(writer));

        public static XDocument Parse(string text) => Load(new StringReader(text));

        public static XDocument Load(string source) =>
            Load(new XmlTextReader(source) { WhitespaceHandling = WhitespaceHandling.None, Normalization = true });

        public static XDocument Load(Stream source) =>
            Load(new XmlTextReader(source) { WhitespaceHandling = WhitespaceHandling.None, Normalization = true });

        public static XDocument Load(TextReader source) =>
            Load(new XmlTextReader(source) { WhitespaceHandling = WhitespaceHandling.None, Normalization = true });

        public static XDocument Load(XmlReader reader)
        {
            var document = new XDocument();
            XContainer inside = document;
            while (reader.Read())
            {
                switch (reader.NodeType)
                {
                    case XmlNodeType.Element:
                        var element = new XElement(reader.Name);
                        inside.Add(element);
                        if (!reader.IsEmptyElement)
                        {
                            inside = element;
                            element.hasEndTag = true;
                        }

                        while (reader.MoveToNextAttribute())
                        {
                            element.Add(new XAttribute(reader.Name, reader.Value));
                        }

                        break;
                    case XmlNodeType.EndElement:
                        inside = inside.parent;
                        break;
                    case XmlNodeType.Text:
                        inside.Add(new XText(reader.Value));
                        break;
                    case XmlNodeType.Comment:
                        inside.Add(new XComment(reader.Value));
                        break;
                    case XmlNodeType.CDATA:
                        inside.Add(new XCData(reader.Value));
                        break;
                }
            }

            return document;
        }
    }

    public static class Extensions
    {
        public static IEnumerable<XElement> Elements<T>(this IEnumerable<T> source) where T : XContainer =>
            source.SelectMany(each => each.Elements());

        public static IEnumerable<XElement> Elements<T>(this IEnumerable<T> source, XName name) where T : XContainer =>
            source.SelectMany(each => each.Elements(name));

        public static IEnumerable<XElement> Descendants<T>(this IEnumerable<T> source) where T : XContainer =>
            source.SelectMany(each => each.Descendants());

        public static IEnumerable<XElement> Descendants<T>(this IEnumerable<T> source, XName name)
            where T : XContainer => source.SelectMany(each => each.Descendants(name));
    }
}
