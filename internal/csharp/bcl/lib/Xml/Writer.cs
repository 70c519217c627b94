using System.Collections.Generic;
using System.IO;
using System.Text;

namespace System.Xml
{
    public enum Formatting
    {
        None,
        Indented,
    }

    public abstract class XmlWriter : IDisposable
    {
        readonly TextWriter output;
        readonly Stack<string> open = new Stack<string>();
        bool inTag;
        bool started;
        bool declaresEncoding;

        // The depth at which text was written. Inside it, indenting would change the content.
        int mixed = int.MaxValue;

        internal XmlWriter(TextWriter output, bool declaresEncoding)
        {
            this.output = output;
            this.declaresEncoding = declaresEncoding;
        }

        public Formatting Formatting { get; set; }
        public char IndentChar { get; set; } = ' ';
        public int Indentation { get; set; } = 2;

        static string Escape(string text) =>
            (text ?? "").Replace("&", "&amp;").Replace("<", "&lt;").Replace(">", "&gt;");

        void Put(string markup, bool onOwnLine)
        {
            if (inTag)
            {
                output.Write(">");
            }

            if (!onOwnLine)
            {
                mixed = Math.Min(mixed, open.Count);
            }
            else if (started && Formatting == Formatting.Indented && mixed == int.MaxValue)
            {
                output.Write(output.NewLine + new string(IndentChar, Indentation * open.Count));
            }

            output.Write(markup);
            inTag = false;
            started = true;
        }

        void Declare(string more) =>
            WriteProcessingInstruction(
                "xml",
                "version=\"1.0\"" + (declaresEncoding ? " encoding=\"" + output.Encoding.WebName + "\"" : "") + more);

        public void WriteStartDocument() => Declare("");

        public void WriteStartDocument(bool standalone) =>
            Declare(standalone ? " standalone=\"yes\"" : " standalone=\"no\"");

        public void WriteEndDocument()
        {
            while (open.Count > 0)
            {
                WriteEndElement();
            }
        }

        public void WriteProcessingInstruction(string name, string text) => Put("<?" + name + " " + text + "?>", true);

        public void WriteComment(string text) => Put("<!--" + text + "-->", true);

        public void WriteCData(string text) => Put("<![CDATA[" + text + "]]>", false);

        public void WriteRaw(string data) => Put(data, false);

        public void WriteString(string text)
        {
            if (!string.IsNullOrEmpty(text))
            {
                Put(Escape(text), false);
            }
        }

        public void WriteAttributeString(string localName, string value) =>
            output.Write(
                " " + localName + "=\""
                    + Escape(value).Replace("\"", "&quot;").Replace("\r", "&#xD;").Replace("\n", "&#xA;") + "\"");

        public void WriteElementString(string localName, string value)
        {
            WriteStartElement(localName);
            WriteString(value);
            WriteEndElement();
        }

        public void WriteStartElement(string localName)
        {
            Put("<" + localName, true);
            open.Push(localName);
            inTag = true;
        }

        public void Flush() => output.Flush();

        public void Close()
        {
            WriteEndDocument();
            output.Close();
        }

        public void Dispose() => Close();

        public void WriteEndElement()
        {
            if (!inTag)
            {
                WriteFullEndElement();
                return;
            }

            output.Write(" />");
            open.Pop();
            inTag = false;
        }

        public void WriteFullEndElement()
        {
            Put("</" + open.Pop() + ">", true);
            if (mixed > open.Count)
            {
                mixed = int.MaxValue;
            }
        }
    }

    public class XmlTextWriter : XmlWriter
    {
        public XmlTextWriter(TextWriter w) : base(w, true) { }

        public XmlTextWriter(Stream w, Encoding encoding)
            : base(new StreamWriter(w, encoding ?? new UTF8Encoding()), encoding != null)
        {
        }

        public XmlTextWriter(string filename, Encoding encoding) : this(File.Create(filename), encoding) { }
    }
}
