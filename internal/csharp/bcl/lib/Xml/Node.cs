using System.Collections;
using System.Collections.Generic;
using System.IO;

namespace System.Xml
{
    public abstract class XmlNode : IEnumerable
    {
        internal readonly string name;
        internal string content;
        internal XmlNode parent, first, last, next;
        internal XmlDocument maker;
        // How often a node was added or removed beneath this one, which tells a list of nodes to look again.
        internal int edits;

        internal XmlNode(string name, string content) { this.name = name; this.content = content; }
        public abstract XmlNodeType NodeType { get; }
        public abstract void WriteTo(XmlWriter w);
        public string Name => name;
        public string LocalName => name.Substring(name.IndexOf(':') + 1);
        public string Value { get => content; set => content = value; }
        public virtual XmlAttributeCollection Attributes => null;
        public XmlNode ParentNode => parent;
        public XmlNode FirstChild => first;
        public XmlNode LastChild => last;
        public XmlNode NextSibling => next;
        public bool HasChildNodes => first != null;
        public XmlNodeList ChildNodes => new XmlNodeList(this, null);
        public XmlDocument OwnerDocument => maker ?? parent as XmlDocument ?? parent?.OwnerDocument;
        public IEnumerator GetEnumerator() { for (XmlNode child = first; child != null; child = child.next) yield return child; }
        public string OuterXml => Written(WriteTo);
        public string InnerXml => Written(WriteContentTo);
        public void WriteContentTo(XmlWriter w) { for (XmlNode child = first; child != null; child = child.next) child.WriteTo(w); }
        public XmlNodeList SelectNodes(string xpath) => new XmlNodeList(XPath.Select(this, xpath));
        public XmlNode SelectSingleNode(string xpath) => SelectNodes(xpath)[0];

        static string Written(Action<XmlWriter> write)
        {
            var text = new StringWriter();
            write(new XmlTextWriter(text));
            return text.ToString();
        }

        internal List<XmlNode> Children()
        {
            var children = new List<XmlNode>();
            for (XmlNode child = first; child != null; child = child.next) children.Add(child);
            return children;
        }

        internal List<XmlNode> Descendants(string tag, List<XmlNode> found)
        {
            for (XmlNode child = first; child != null; child = child.next)
            {
                if ((child.name == tag || tag == "*") && child is XmlElement) found.Add(child);
                if (child.first != null) child.Descendants(tag, found);
            }
            return found;
        }

        public XmlElement this[string name]
        {
            get
            {
                for (XmlNode child = first; child != null; child = child.next)
                    if (child.name == name && child is XmlElement element) return element;
                return null;
            }
        }

        public XmlNode PreviousSibling
        {
            get
            {
                XmlNode before = parent?.first;
                while (before != null && before.next != this) before = before.next;
                return before;
            }
        }

        public string InnerText
        {
            get
            {
                string text = content ?? "";
                for (XmlNode child = first; child != null; child = child.next)
                    if (child is XmlElement || child is XmlText || child is XmlCDataSection) text += child.InnerText;
                return text;
            }
            set
            {
                if (!(this is XmlElement)) { content = value; return; }
                Empty();
                AppendChild(new XmlText(value));
            }
        }

        public XmlNode AppendChild(XmlNode newChild)
        {
            newChild.parent?.RemoveChild(newChild);
            NoteEdit();
            return Attach(newChild);
        }

        internal void NoteEdit() { for (XmlNode at = this; at != null; at = at.parent) at.edits++; }
        internal void Empty() { while (first != null) RemoveChild(first); }

        internal XmlNode Attach(XmlNode newChild)
        {
            newChild.parent = this;
            if (last == null) first = newChild; else last.next = newChild;
            return last = newChild;
        }

        public XmlNode RemoveChild(XmlNode oldChild)
        {
            if (oldChild.parent != this) throw new ArgumentException("The node to be removed is not a child of this node.");
            XmlNode before = oldChild.PreviousSibling;
            if (before == null) first = oldChild.next; else before.next = oldChild.next;
            if (last == oldChild) last = before;
            oldChild.parent = oldChild.next = null;
            NoteEdit();
            return oldChild;
        }
    }

    //each Class Type name write: XmlText; Text; "#text"; w.WriteString(content) | XmlComment; Comment; "#comment"; w.WriteComment(content)
    //  | XmlCDataSection; CDATA; "#cdata-section"; w.WriteCData(content) | XmlDeclaration; XmlDeclaration; "xml"; w.WriteProcessingInstruction(name, content.Replace('\'', '"'))
    //  | XmlWhitespace; Whitespace; "#whitespace"; w.WriteRaw(content)
    public class $Class : XmlNode
    {
        internal $Class(string content) : base($name, content) { }
        public override XmlNodeType NodeType => XmlNodeType.$Type;
        public override void WriteTo(XmlWriter w) => $write;
    }
    //end

    public class XmlProcessingInstruction : XmlNode
    {
        internal XmlProcessingInstruction(string target, string data) : base(target, data) { }
        public override XmlNodeType NodeType => XmlNodeType.ProcessingInstruction;
        public override void WriteTo(XmlWriter w) => w.WriteProcessingInstruction(name, content);
    }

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
        public XmlAttribute Append(XmlAttribute node) { Remove(this[node.name]); attributes.Add(node); return node; }
        public IEnumerator GetEnumerator() => attributes.Start();
    }

    public class XmlElement : XmlNode
    {
        // Until a script asks for attribute nodes, the attributes stay as names and values in the reader's words.
        readonly string[] words;
        readonly int start, end;
        XmlAttributeCollection attributes;
        internal bool hasEndTag;

        internal XmlElement(string name, string[] words, int start, int count) : base(name, null) { this.words = words; this.start = start; end = start + 2 * count; }
        public override XmlNodeType NodeType => XmlNodeType.Element;
        public bool HasAttributes => attributes == null ? start < end : attributes.Count > 0;
        public bool HasAttribute(string name) => Find(name) != null;
        public string GetAttribute(string name) => Find(name) ?? "";
        public XmlAttribute GetAttributeNode(string name) => Attributes[name];
        public void SetAttribute(string name, string value) => (Attributes[name] ?? Attributes.Append(new XmlAttribute(name, ""))).content = value ?? "";
        public void RemoveAttribute(string name) => Attributes.Remove(Attributes[name]);
        public XmlNodeList GetElementsByTagName(string name) => new XmlNodeList(this, name);

        string Find(string name)
        {
            if (attributes != null) return attributes[name]?.content;
            for (int i = start; i < end; i += 2)
                if (words[i] == name) return words[i + 1];
            return null;
        }

        public override XmlAttributeCollection Attributes
        {
            get
            {
                if (attributes != null) return attributes;
                attributes = new XmlAttributeCollection();
                for (int i = start; i < end; i += 2) attributes.Append(new XmlAttribute(words[i], words[i + 1]));
                return attributes;
            }
        }

        public override void WriteTo(XmlWriter w)
        {
            w.WriteStartElement(name);
            foreach (XmlAttribute attribute in Attributes) attribute.WriteTo(w);
            WriteContentTo(w);
            if (first == null && hasEndTag) w.WriteRaw("");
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
            new XmlElement(string.IsNullOrEmpty(prefix) ? localName : prefix + ":" + localName, null, 0, 0) { maker = this };
        public XmlAttribute CreateAttribute(string name) => new XmlAttribute(name, "");
        public XmlText CreateTextNode(string text) => new XmlText(text);
        public XmlComment CreateComment(string data) => new XmlComment(data);
        public XmlCDataSection CreateCDataSection(string data) => new XmlCDataSection(data);
        public XmlDeclaration CreateXmlDeclaration(string version, string encoding, string standalone) => new XmlDeclaration(
            "version=\"" + version + "\"" + (string.IsNullOrEmpty(encoding) ? "" : " encoding=\"" + encoding + "\"") + (string.IsNullOrEmpty(standalone) ? "" : " standalone=\"" + standalone + "\""));

        public void LoadXml(string xml) => Load(new StringReader(xml));
        //each Source: string | Stream | TextReader
        public void Load($Source source) => Load(new XmlTextReader(source) { WhitespaceHandling = PreserveWhitespace ? WhitespaceHandling.All : WhitespaceHandling.None });
        //end
        public void Save(string filename) => Save(File.Create(filename));
        public void Save(Stream outStream) => Save(new StreamWriter(outStream));
        public void Save(TextWriter writer) => Save(new XmlTextWriter(writer) { Formatting = Formatting.Indented });
        public void Save(XmlWriter w) { WriteTo(w); w.Flush(); }

        // A subclass may make the elements itself.
        XmlElement Created(XmlElement read)
        {
            XmlElement element = CreateElement(read.name);
            foreach (XmlAttribute attribute in read.Attributes) element.SetAttribute(attribute.name, attribute.content);
            return element;
        }

        public virtual void Load(XmlReader reader)
        {
            bool isDerived = GetType() != typeof(XmlDocument);
            Empty();
            NoteEdit();
            XmlNode inside = this;
            while (reader.Read())
            {
                switch (reader.NodeType)
                {
                    case XmlNodeType.Element:
                        var read = new XmlElement(reader.Name, reader.words, reader.word + 2, reader.AttributeCount);
                        XmlNode element = inside.Attach(isDerived ? Created(read) : read);
                        if (!reader.IsEmptyElement) { inside = element; ((XmlElement)element).hasEndTag = true; }
                        break;
                    case XmlNodeType.EndElement: inside = inside.parent; break;
                    case XmlNodeType.ProcessingInstruction: inside.Attach(new XmlProcessingInstruction(reader.Name, reader.Value)); break;
                    case XmlNodeType.DocumentType: Runtime.Host.MarkInexact("an XML document with a DOCTYPE"); break;
                    case XmlNodeType.Whitespace: if (PreserveWhitespace) inside.Attach(new XmlWhitespace(reader.Value)); break;
                    //each Type Class: Text XmlText | Comment XmlComment | CDATA XmlCDataSection | XmlDeclaration XmlDeclaration
                    case XmlNodeType.$Type: inside.Attach(new $Class(reader.Value)); break;
                    //end
                }
            }
        }
    }
}
