using System.Collections;
using System.Collections.Generic;
using System.IO;

namespace System.Xml
{
    public class XmlAttribute : XmlNode
    {
        internal XmlAttribute(string name, string value) : base(name, value) { }

        public override XmlNodeType NodeType => XmlNodeType.Attribute;

        public override void WriteTo(XmlWriter w) => w.WriteAttributeString(name, content);
    }

    public sealed class XmlAttributeCollection : IEnumerable
    {
        readonly List<XmlAttribute> attributes = new List<XmlAttribute>();

        public int Count => attributes.Count;

        public XmlAttribute this[int i] => (uint)i < (uint)Count ? attributes[i] : throw new IndexOutOfRangeException();

        public XmlAttribute this[string name] => attributes.Find(attribute => attribute.name == name);

        public XmlNode GetNamedItem(string name) => this[name];

        public XmlAttribute Remove(XmlAttribute node) => attributes.Remove(node) ? node : null;

        public XmlAttribute Append(XmlAttribute node)
        {
            Remove(this[node.name]);
            attributes.Add(node);
            return node;
        }

        public IEnumerator GetEnumerator() => attributes.Start();
    }

    public class XmlElement : XmlNode
    {
        // Attribute nodes are created on first use. Until then the names and values stay in the reader's array.
        readonly string[] words;
        readonly int start;
        readonly int end;
        XmlAttributeCollection attributes;
        internal bool hasEndTag;

        internal XmlElement(string name, string[] words, int start, int count) : base(name, null)
        {
            this.words = words;
            this.start = start;
            end = start + 2 * count;
        }

        public override XmlNodeType NodeType => XmlNodeType.Element;
        public bool HasAttributes => attributes == null ? start < end : attributes.Count > 0;

        public bool HasAttribute(string name) => Find(name) != null;

        public string GetAttribute(string name) => Find(name) ?? "";

        public XmlAttribute GetAttributeNode(string name) => Attributes[name];

        public void SetAttribute(string name, string value) =>
            (Attributes[name] ?? Attributes.Append(new XmlAttribute(name, ""))).content = value ?? "";

        public void RemoveAttribute(string name) => Attributes.Remove(Attributes[name]);

        public XmlNodeList GetElementsByTagName(string name) => new XmlNodeList(this, name);

        string Find(string name)
        {
            if (attributes != null)
            {
                return attributes[name]?.content;
            }

            for (int i = start; i < end; i += 2)
            {
                if (words[i] == name)
                {
                    return words[i + 1];
                }
            }

            return null;
        }

        public override XmlAttributeCollection Attributes
        {
            get
            {
                if (attributes != null)
                {
                    return attributes;
                }

                attributes = new XmlAttributeCollection();
                for (int i = start; i < end; i += 2)
                {
                    attributes.Append(new XmlAttribute(words[i], words[i + 1]));
                }

                return attributes;
            }
        }

        public override void WriteTo(XmlWriter w)
        {
            w.WriteStartElement(name);
            foreach (XmlAttribute attribute in Attributes)
            {
                attribute.WriteTo(w);
            }

            WriteContentTo(w);
            if (first == null && hasEndTag)
            {
                w.WriteRaw("");
            }

            w.WriteEndElement();
        }
    }

    public class XmlDocument : XmlNode
    {
        public XmlDocument() : base("#document", null) { }

        public override XmlNodeType NodeType => XmlNodeType.Document;

        public override void WriteTo(XmlWriter w) => WriteContentTo(w);

        public bool PreserveWhitespace { get; set; }
        public XmlElement DocumentElement => (XmlElement)Children().Find(node => node is XmlElement);

        public XmlNodeList GetElementsByTagName(string name) => new XmlNodeList(this, name);

        public XmlElement CreateElement(string name) => CreateElement("", name, "");

        public virtual XmlElement CreateElement(string prefix, string localName, string namespaceURI) =>
            new XmlElement(string.IsNullOrEmpty(prefix) ? localName : prefix + ":" + localName, null, 0, 0)
            {
                ownerDocument = this
            };

        public XmlAttribute CreateAttribute(string name) => new XmlAttribute(name, "");

        public XmlText CreateTextNode(string text) => new XmlText(text);

        public XmlComment CreateComment(string data) => new XmlComment(data);

        public XmlCDataSection CreateCDataSection(string data) => new XmlCDataSection(data);

        public XmlDeclaration CreateXmlDeclaration(string version, string encoding, string standalone) =>
            new XmlDeclaration(
                "version=\"" + version + "\"" + (string.IsNullOrEmpty(encoding) ? "" : " encoding=\"" + encoding + "\"")
                    + (string.IsNullOrEmpty(standalone) ? "" : " standalone=\"" + standalone + "\""));

        public void LoadXml(string xml) => Load(new StringReader(xml));

        public void Load(string source) =>
            Load(
                new XmlTextReader(source)
                {
                    WhitespaceHandling = PreserveWhitespace ? WhitespaceHandling.All : WhitespaceHandling.None
                });

        public void Load(Stream source) =>
            Load(
                new XmlTextReader(source)
                {
                    WhitespaceHandling = PreserveWhitespace ? WhitespaceHandling.All : WhitespaceHandling.None
                });

        public void Load(TextReader source) =>
            Load(
                new XmlTextReader(source)
                {
                    WhitespaceHandling = PreserveWhitespace ? WhitespaceHandling.All : WhitespaceHandling.None
                });

        public void Save(string filename) => Save(File.Create(filename));

        public void Save(Stream outStream) => Save(new StreamWriter(outStream));

        public void Save(TextWriter writer) => Save(new XmlTextWriter(writer) { Formatting = Formatting.Indented });

        public void Save(XmlWriter w)
        {
            WriteTo(w);
            w.Flush();
        }

        // A subclass may make the elements itself.
        XmlElement CreateElementFrom(XmlElement read)
        {
            XmlElement element = CreateElement(read.name);
            foreach (XmlAttribute attribute in read.Attributes)
            {
                element.SetAttribute(attribute.name, attribute.content);
            }

            return element;
        }

        public virtual void Load(XmlReader reader)
        {
            bool isDerived = GetType() != typeof(XmlDocument);
            RemoveChildren();
            NoteEdit();
            XmlNode inside = this;
            while (reader.Read())
            {
                switch (reader.NodeType)
                {
                    case XmlNodeType.Element:
                        var read = new XmlElement(reader.Name, reader.words, reader.word + 2, reader.AttributeCount);
                        XmlNode element = inside.Attach(isDerived ? CreateElementFrom(read) : read);
                        if (!reader.IsEmptyElement)
                        {
                            inside = element;
                            ((XmlElement)element).hasEndTag = true;
                        }

                        break;
                    case XmlNodeType.EndElement:
                        inside = inside.parent;
                        break;
                    case XmlNodeType.ProcessingInstruction:
                        inside.Attach(new XmlProcessingInstruction(reader.Name, reader.Value));
                        break;
                    case XmlNodeType.DocumentType:
                        Runtime.Host.MarkInexact("an XML document with a DOCTYPE");
                        break;
                    case XmlNodeType.Whitespace:
                        if (PreserveWhitespace)
                        {
                            inside.Attach(new XmlWhitespace(reader.Value));
                        }

                        break;
                    case XmlNodeType.Text:
                        inside.Attach(new XmlText(reader.Value));
                        break;
                    case XmlNodeType.Comment:
                        inside.Attach(new XmlComment(reader.Value));
                        break;
                    case XmlNodeType.CDATA:
                        inside.Attach(new XmlCDataSection(reader.Value));
                        break;
                    case XmlNodeType.XmlDeclaration:
                        inside.Attach(new XmlDeclaration(reader.Value));
                        break;
                }
            }
        }
    }
}
