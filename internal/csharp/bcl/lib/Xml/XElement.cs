using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace System.Xml.Linq
{
    public class XAttribute : XObject
    {
        public XAttribute(XName name, object value)
        {
            Name = name;
            Value = Text(value ?? throw new ArgumentNullException("value"));
        }

        public XName Name { get; }
        public string Value { get; set; }

        public static explicit operator string(XAttribute attribute) => attribute?.Value;

        public static explicit operator bool(XAttribute attribute) =>
            ToBoolean((attribute ?? throw new ArgumentNullException("attribute")).Value);

        public static explicit operator bool?(XAttribute attribute) =>
            attribute == null ? (bool?)null : ToBoolean(attribute.Value);

        public static explicit operator DateTime(XAttribute attribute) =>
            ToDateTime((attribute ?? throw new ArgumentNullException("attribute")).Value);

        public static explicit operator DateTime?(XAttribute attribute) =>
            attribute == null ? (DateTime?)null : ToDateTime(attribute.Value);

        public static explicit operator TimeSpan(XAttribute attribute) =>
            XmlConvert.ToTimeSpan((attribute ?? throw new ArgumentNullException("attribute")).Value);

        public static explicit operator TimeSpan?(XAttribute attribute) =>
            attribute == null ? (TimeSpan?)null : XmlConvert.ToTimeSpan(attribute.Value);

        //each type Read: int XmlConvert.ToInt32 | uint XmlConvert.ToUInt32 | long XmlConvert.ToInt64
        //  | ulong XmlConvert.ToUInt64 | float XmlConvert.ToSingle | double XmlConvert.ToDouble
        //  | decimal XmlConvert.ToDecimal
        public static explicit operator $type(XAttribute attribute) =>
            $Read((attribute ?? throw new ArgumentNullException("attribute")).Value);

        public static explicit operator $type?(XAttribute attribute) =>
            attribute == null ? ($type?)null : $Read(attribute.Value);
        //end
    }

    public class XElement : XContainer
    {
        readonly List<XAttribute> attributes = new List<XAttribute>();
        internal bool hasEndTag;

        public XElement(XName name)
        {
            Name = name ?? throw new ArgumentNullException("name");
        }

        public XElement(XName name, object content) : this(name)
        {
            Add(content);
        }

        public XElement(XName name, params object[] content) : this(name)
        {
            Add(content);
        }

        public static XElement Parse(string text) => XDocument.Parse(text).Root.Detached();

        public static XElement Load(string source) => XDocument.Load(source).Root.Detached();

        public static XElement Load(Stream source) => XDocument.Load(source).Root.Detached();

        public static XElement Load(TextReader source) => XDocument.Load(source).Root.Detached();

        public static XElement Load(XmlReader source) => XDocument.Load(source).Root.Detached();

        XElement Detached()
        {
            Remove();
            return this;
        }

        public XName Name { get; set; }
        public bool HasAttributes => attributes.Count > 0;
        public bool HasElements => Elements().Any();

        public IEnumerable<XAttribute> Attributes() => attributes.Select(attribute => attribute);

        public XAttribute Attribute(XName name) => attributes.Find(attribute => attribute.Name == name);

        public string Value
        {
            get => string.Concat(nodes.Select(node => (node as XText)?.Value ?? (node as XElement)?.Value));
            set
            {
                nodes.Clear();
                Add(new XText(value));
            }
        }

        internal void AddAttribute(XAttribute attribute)
        {
            if (Attribute(attribute.Name) != null)
            {
                throw new InvalidOperationException("Duplicate attribute.");
            }

            attributes.Add(attribute);
            attribute.parent = this;
        }

        public void SetAttributeValue(XName name, object value)
        {
            if (value == null)
            {
                attributes.Remove(Attribute(name));
            }
            else if (Attribute(name) is XAttribute known)
            {
                known.Value = Text(value);
            }
            else
            {
                Add(new XAttribute(name, value));
            }
        }

        public override void WriteTo(XmlWriter writer)
        {
            writer.WriteStartElement(Name.LocalName);
            foreach (XAttribute attribute in attributes)
            {
                writer.WriteAttributeString(attribute.Name.LocalName, attribute.Value);
            }

            foreach (XNode node in nodes)
            {
                node.WriteTo(writer);
            }

            if (Value == "" && !HasElements && (hasEndTag || nodes.Count > 0))
            {
                writer.WriteRaw("");
            }

            writer.WriteEndElement();
        }

        public static explicit operator string(XElement element) => element?.Value;

        public static explicit operator bool(XElement element) =>
            ToBoolean((element ?? throw new ArgumentNullException("element")).Value);

        public static explicit operator bool?(XElement element) =>
            element == null ? (bool?)null : ToBoolean(element.Value);

        public static explicit operator DateTime(XElement element) =>
            ToDateTime((element ?? throw new ArgumentNullException("element")).Value);

        public static explicit operator DateTime?(XElement element) =>
            element == null ? (DateTime?)null : ToDateTime(element.Value);

        public static explicit operator TimeSpan(XElement element) =>
            XmlConvert.ToTimeSpan((element ?? throw new ArgumentNullException("element")).Value);

        public static explicit operator TimeSpan?(XElement element) =>
            element == null ? (TimeSpan?)null : XmlConvert.ToTimeSpan(element.Value);

        //each type Read: int XmlConvert.ToInt32 | uint XmlConvert.ToUInt32 | long XmlConvert.ToInt64
        //  | ulong XmlConvert.ToUInt64 | float XmlConvert.ToSingle | double XmlConvert.ToDouble
        //  | decimal XmlConvert.ToDecimal
        public static explicit operator $type(XElement element) =>
            $Read((element ?? throw new ArgumentNullException("element")).Value);

        public static explicit operator $type?(XElement element) =>
            element == null ? ($type?)null : $Read(element.Value);
        //end
    }
}
