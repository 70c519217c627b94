using System.IO;

namespace System.Xml
{
    public class XmlException : SystemException
    {
        public XmlException() : base("An XML error has occurred.") { }

        public XmlException(string message) : base(message) { }

        public XmlException(string message, Exception innerException) : base(message, innerException) { }
    }

    public enum XmlNodeType
    {
        None,
        Element,
        Attribute,
        Text,
        CDATA,
        EntityReference,
        Entity,
        ProcessingInstruction,
        Comment,
        Document,
        DocumentType,
        DocumentFragment,
        Notation,
        Whitespace,
        SignificantWhitespace,
        EndElement,
        EndEntity,
        XmlDeclaration,
    }

    public enum WhitespaceHandling
    {
        All,
        Significant,
        None,
    }

    public abstract class XmlReader : IDisposable
    {
        // Scan gives one code for each node: its type, 256 if it is an empty element, and its attribute count times
        // 512.
        // Words has each node's name and value, then its attributes' names and values. A node of type None
        // is a fault in the text, with the message as its value.
        // LineInfo has each node's line and column.
        static extern int[] Scan(
            string text, bool keepWhitespace, bool normalize, out string[] words, out int[] lineInfo);

        readonly string text;

        int[] codes;
        int[] lineInfo;
        internal string[] words;
        internal int word;
        int node = -1;
        int code;
        int attribute = -1;
        int depth;

        internal XmlReader(string text)
        {
            this.text = text;
        }

        public static XmlReader Create(string inputUri) => new XmlTextReader(inputUri) { Normalization = true };

        public static XmlReader Create(Stream input) => new XmlTextReader(input) { Normalization = true };

        public static XmlReader Create(TextReader input) => new XmlTextReader(input) { Normalization = true };

        public WhitespaceHandling WhitespaceHandling { get; set; }
        public bool Normalization { get; set; }
        public XmlNodeType NodeType => attribute >= 0 ? XmlNodeType.Attribute : (XmlNodeType)(code & 255);
        public string Name => code == 0 ? "" : words[word + 2 * attribute + 2];
        public string Value => code == 0 ? "" : words[word + 2 * attribute + 3];
        public string LocalName => Name.Substring(Name.IndexOf(':') + 1);
        public bool IsEmptyElement => attribute < 0 && (code & 256) != 0;
        public int AttributeCount => code >> 9;
        public bool HasAttributes => AttributeCount > 0;
        public int Depth => attribute >= 0 ? depth + 1 : depth;
        public bool EOF => codes != null && node >= codes.Length;

        public string this[string name] => GetAttribute(name);

        internal int LineInfo(int part) => code == 0 ? 0 : lineInfo[2 * node + part];

        public void Close() { }

        public void Dispose() { }

        public bool Read()
        {
            if (codes == null)
            {
                codes =
                    Scan(text, WhitespaceHandling == WhitespaceHandling.All, Normalization, out words, out lineInfo);
            }
            else
            {
                word += 2 + 2 * (code >> 9);
            }

            if ((code & 511) == (int)XmlNodeType.Element)
            {
                depth++;
            }

            attribute = -1;
            if (++node >= codes.Length)
            {
                code = 0;
                return false;
            }

            code = codes[node];
            if (code == 0)
            {
                throw new XmlException(words[word + 1]);
            }

            if (code == (int)XmlNodeType.EndElement)
            {
                depth--;
            }

            return true;
        }

        int IndexOf(string name)
        {
            int index = AttributeCount - 1;
            while (index >= 0 && words[word + 2 * index + 2] != name)
            {
                index--;
            }

            return index;
        }

        bool TryMoveToAttribute(int index)
        {
            if (index < 0 || index >= AttributeCount)
            {
                return false;
            }

            attribute = index;
            return true;
        }

        public string GetAttribute(string name) =>
            IndexOf(name) is int index && index >= 0 ? GetAttribute(index) : null;

        public string GetAttribute(int i) =>
            (uint)i < (uint)AttributeCount ? words[word + 2 * i + 3] : throw new ArgumentOutOfRangeException("i");

        public bool MoveToAttribute(string name) => TryMoveToAttribute(IndexOf(name));

        public void MoveToAttribute(int i)
        {
            if (!TryMoveToAttribute(i))
            {
                throw new ArgumentOutOfRangeException("i");
            }
        }

        public bool MoveToFirstAttribute() => TryMoveToAttribute(0);

        public bool MoveToNextAttribute() => TryMoveToAttribute(attribute + 1);

        public bool MoveToElement()
        {
            bool moved = attribute >= 0;
            attribute = -1;
            return moved;
        }

        public bool IsStartElement() => MoveToContent() == XmlNodeType.Element;

        public bool IsStartElement(string name) => IsStartElement() && Name == name;

        public void ReadStartElement() => ReadExpected(XmlNodeType.Element);

        public void ReadEndElement() => ReadExpected(XmlNodeType.EndElement);

        public string ReadElementContentAsString() => ReadElementString();

        void ReadExpected(XmlNodeType expected)
        {
            if (MoveToContent() != expected)
            {
                throw new XmlException("'" + NodeType + "' is an invalid XmlNodeType.");
            }

            Read();
        }

        public XmlNodeType MoveToContent()
        {
            MoveToElement();
            while (NodeType != XmlNodeType.Element
                && NodeType != XmlNodeType.EndElement
                && NodeType != XmlNodeType.Text
                && NodeType != XmlNodeType.CDATA
                && Read())
            {
            }

            return NodeType;
        }

        public bool ReadToFollowing(string name)
        {
            while (Read())
            {
                if (NodeType == XmlNodeType.Element && Name == name)
                {
                    return true;
                }
            }

            return false;
        }

        public void Skip()
        {
            MoveToElement();
            int start = depth;
            if (NodeType == XmlNodeType.Element && !IsEmptyElement)
            {
                while (Read() && depth > start)
                {
                }
            }

            Read();
        }

        public string ReadString()
        {
            MoveToElement();
            if (NodeType == XmlNodeType.Element && (IsEmptyElement || !Read()))
            {
                return "";
            }

            string content = "";
            for (; NodeType == XmlNodeType.Text
                || NodeType == XmlNodeType.CDATA
                || NodeType == XmlNodeType.Whitespace; Read())
            {
                content += Value;
            }

            return content;
        }

        public string ReadElementString()
        {
            MoveToContent();
            string content = ReadString();
            Read();
            return content;
        }
    }

    public class XmlTextReader : XmlReader
    {
        public XmlTextReader(string url) : base(File.ReadAllText(url)) { }

        public XmlTextReader(Stream input) : this(new StreamReader(input)) { }

        public XmlTextReader(TextReader input) : base(input.ReadToEnd()) { }

        public int LineNumber => LineInfo(0);
        public int LinePosition => LineInfo(1);
    }
}
