using System.Collections;
using System.Collections.Generic;
using System.IO;

namespace System.Xml
{
    public abstract class XmlNode : IEnumerable
    {
        internal readonly string name;

        internal string content;
        internal XmlNode parent;
        internal XmlNode first;
        internal XmlNode last;
        internal XmlNode next;
        internal XmlDocument ownerDocument;

        // Counts the nodes added or removed beneath this one, so that an XmlNodeList can tell that it is stale.
        internal int edits;

        internal XmlNode(string name, string content)
        {
            this.name = name;
            this.content = content;
        }

        public abstract XmlNodeType NodeType { get; }

        public abstract void WriteTo(XmlWriter w);

        public string Name => name;
        public string LocalName => name.Substring(name.IndexOf(':') + 1);

        public string Value
        {
            get => content;
            set => content = value;
        }

        public virtual XmlAttributeCollection Attributes => null;
        public XmlNode ParentNode => parent;
        public XmlNode FirstChild => first;
        public XmlNode LastChild => last;
        public XmlNode NextSibling => next;
        public bool HasChildNodes => first != null;
        public XmlNodeList ChildNodes => new XmlNodeList(this, null);
        public XmlDocument OwnerDocument => ownerDocument ?? parent as XmlDocument ?? parent?.OwnerDocument;

        public IEnumerator GetEnumerator()
        {
            for (XmlNode child = first; child != null; child = child.next)
            {
                yield return child;
            }
        }

        public string OuterXml => WriteToString(WriteTo);
        public string InnerXml => WriteToString(WriteContentTo);

        public void WriteContentTo(XmlWriter w)
        {
            for (XmlNode child = first; child != null; child = child.next)
            {
                child.WriteTo(w);
            }
        }

        public XmlNodeList SelectNodes(string xpath) => new XmlNodeList(XPath.Select(this, xpath));

        public XmlNode SelectSingleNode(string xpath) => SelectNodes(xpath)[0];

        static string WriteToString(Action<XmlWriter> write)
        {
            var text = new StringWriter();
            write(new XmlTextWriter(text));
            return text.ToString();
        }

        internal List<XmlNode> Children()
        {
            var children = new List<XmlNode>();
            for (XmlNode child = first; child != null; child = child.next)
            {
                children.Add(child);
            }

            return children;
        }

        internal List<XmlNode> Descendants(string tag, List<XmlNode> found)
        {
            for (XmlNode child = first; child != null; child = child.next)
            {
                if ((child.name == tag || tag == "*") && child is XmlElement)
                {
                    found.Add(child);
                }

                if (child.first != null)
                {
                    child.Descendants(tag, found);
                }
            }

            return found;
        }

        public XmlElement this[string name]
        {
            get
            {
                for (XmlNode child = first; child != null; child = child.next)
                {
                    if (child.name == name && child is XmlElement element)
                    {
                        return element;
                    }
                }

                return null;
            }
        }

        public XmlNode PreviousSibling
        {
            get
            {
                XmlNode before = parent?.first;
                while (before != null && before.next != this)
                {
                    before = before.next;
                }

                return before;
            }
        }

        public string InnerText
        {
            get
            {
                string text = content ?? "";
                for (XmlNode child = first; child != null; child = child.next)
                {
                    if (child is XmlElement || child is XmlText || child is XmlCDataSection)
                    {
                        text += child.InnerText;
                    }
                }

                return text;
            }
            set
            {
                if (!(this is XmlElement))
                {
                    content = value;
                    return;
                }

                RemoveChildren();
                AppendChild(new XmlText(value));
            }
        }

        public XmlNode AppendChild(XmlNode newChild)
        {
            newChild.parent?.RemoveChild(newChild);
            NoteEdit();
            return Attach(newChild);
        }

        internal void NoteEdit()
        {
            for (XmlNode at = this; at != null; at = at.parent)
            {
                at.edits++;
            }
        }

        internal void RemoveChildren()
        {
            while (first != null)
            {
                RemoveChild(first);
            }
        }

        internal XmlNode Attach(XmlNode newChild)
        {
            newChild.parent = this;
            if (last == null)
            {
                first = newChild;
            }
            else
            {
                last.next = newChild;
            }

            return last = newChild;
        }

        public XmlNode RemoveChild(XmlNode oldChild)
        {
            if (oldChild.parent != this)
            {
                throw new ArgumentException("The node to be removed is not a child of this node.");
            }

            XmlNode before = oldChild.PreviousSibling;
            if (before == null)
            {
                first = oldChild.next;
            }
            else
            {
                before.next = oldChild.next;
            }

            if (last == oldChild)
            {
                last = before;
            }

            oldChild.parent = oldChild.next = null;
            NoteEdit();
            return oldChild;
        }
    }

    public class XmlText : XmlNode
    {
        internal XmlText(string content) : base("#text", content) { }

        public override XmlNodeType NodeType => XmlNodeType.Text;

        public override void WriteTo(XmlWriter w) => w.WriteString(content);
    }

    public class XmlComment : XmlNode
    {
        internal XmlComment(string content) : base("#comment", content) { }

        public override XmlNodeType NodeType => XmlNodeType.Comment;

        public override void WriteTo(XmlWriter w) => w.WriteComment(content);
    }

    public class XmlCDataSection : XmlNode
    {
        internal XmlCDataSection(string content) : base("#cdata-section", content) { }

        public override XmlNodeType NodeType => XmlNodeType.CDATA;

        public override void WriteTo(XmlWriter w) => w.WriteCData(content);
    }

    public class XmlDeclaration : XmlNode
    {
        internal XmlDeclaration(string content) : base("xml", content) { }

        public override XmlNodeType NodeType => XmlNodeType.XmlDeclaration;

        public override void WriteTo(XmlWriter w) => w.WriteProcessingInstruction(name, content.Replace('\'', '"'));
    }

    public class XmlWhitespace : XmlNode
    {
        internal XmlWhitespace(string content) : base("#whitespace", content) { }

        public override XmlNodeType NodeType => XmlNodeType.Whitespace;

        public override void WriteTo(XmlWriter w) => w.WriteRaw(content);
    }

    public class XmlProcessingInstruction : XmlNode
    {
        internal XmlProcessingInstruction(string target, string data) : base(target, data) { }

        public override XmlNodeType NodeType => XmlNodeType.ProcessingInstruction;

        public override void WriteTo(XmlWriter w) => w.WriteProcessingInstruction(name, content);
    }
}
