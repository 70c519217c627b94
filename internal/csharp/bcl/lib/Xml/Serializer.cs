using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Runtime;

namespace System.Xml.Serialization
{
    // Reads what settings files hold: a plain class of numbers, texts and flags, with an element for each.
    // Anything else gives an unknown value.
    public class XmlSerializer
    {
        const BindingFlags PublicInstance = BindingFlags.Public | BindingFlags.Instance;

        readonly Type type;
        readonly List<MemberInfo> members = new List<MemberInfo>();
        readonly bool isPlain;

        public XmlSerializer(Type type)
        {
            this.type = type ?? throw new ArgumentNullException("type");
            isPlain = type.IsClass && type.IsPublic && !type.IsAbstract && !type.IsGenericType &&
                type.BaseType == typeof(object) && type.GetInterfaces().Length == 0 && !type.HasAttributes() &&
                type.GetConstructor(Type.EmptyTypes) != null;
            if (isPlain)
            {
                members.AddRange(type.GetFields(PublicInstance));
                members.AddRange(type.GetProperties(PublicInstance));
                isPlain = members.TrueForAll(IsPlain);
            }

            if (!isPlain)
            {
                Host.MarkInexact("XmlSerializer is available only for a plain class of numbers, texts and flags");
            }
        }

        static Type TypeOf(MemberInfo member) =>
            member is FieldInfo field ? field.FieldType : ((PropertyInfo)member).PropertyType;

        static bool IsPlain(MemberInfo member)
        {
            bool isSettable = member is PropertyInfo p
                ? p.GetGetMethod() != null && p.GetSetMethod() != null && p.GetIndexParameters().Length == 0
                : !((FieldInfo)member).IsInitOnly;
            return isSettable && !member.HasAttributes() && !member.Name.EndsWith("Specified") &&
                ParserOf(TypeOf(member)) != null;
        }

        static Func<string, object> ParserOf(Type of)
        {
            switch (of.FullName)
            {
                case "System.String":
                    return text => text;
                case "System.Boolean":
                    return text => XmlConvert.ToBoolean(text);
                case "System.Int32":
                    return text => XmlConvert.ToInt32(text);
                case "System.Int64":
                    return text => XmlConvert.ToInt64(text);
                case "System.Double":
                    return text => XmlConvert.ToDouble(text);
                default:
                    return null;
            }
        }

        public object Deserialize(Stream stream) => Read(document => document.Load(stream));

        public object Deserialize(TextReader textReader) => Read(document => document.Load(textReader));

        object Read(Action<XmlDocument> load)
        {
            try
            {
                var document = new XmlDocument();
                load(document);
                if (isPlain && IsPlain(document.DocumentElement))
                {
                    return Fill(Activator.CreateInstance(type), document.DocumentElement);
                }
            }
            catch (Exception e)
            {
                Host.MarkInexact("XmlSerializer's errors are not worded as on the server");
                throw new InvalidOperationException("There is an error in the XML document.", e);
            }

            Host.MarkInexact("XmlSerializer reads only one plain element for each member");
            return Host.Unknown<object>();
        }

        bool IsPlain(XmlElement root)
        {
            foreach (XmlAttribute attribute in root.Attributes)
            {
                if (!attribute.Name.StartsWith("xmlns:"))
                {
                    return false;
                }
            }

            var names = new HashSet<string>();
            foreach (XmlNode node in root.ChildNodes)
            {
                if (node is XmlElement each && !(names.Add(each.Name) && HoldsOnlyText(each)))
                {
                    return false;
                }
            }

            return root.Name == type.Name;
        }

        static bool HoldsOnlyText(XmlElement element) =>
            element.Attributes.Count == 0 && element.ChildNodes.Count <= 1 && !(element.FirstChild is XmlElement) &&
            !(element.FirstChild is XmlComment);

        object Fill(object made, XmlElement root)
        {
            foreach (XmlNode node in root.ChildNodes)
            {
                MemberInfo member = members.Find(each => node is XmlElement && each.Name == node.Name);
                if (member != null)
                {
                    object value = ParserOf(TypeOf(member))(node.InnerText);
                    (member as FieldInfo)?.SetValue(made, value);
                    (member as PropertyInfo)?.SetValue(made, value, null);
                }
            }

            return made;
        }
    }
}
