using System.Collections;
using System.Collections.Generic;

namespace System.Xml
{
    // Either the fixed result of an XPath, or a live view of a node's children or of its descendants with one name.
    public class XmlNodeList : IEnumerable
    {
        readonly XmlNode owner;
        readonly string tag;
        List<XmlNode> found;
        int edits;

        internal XmlNodeList(List<XmlNode> selected)
        {
            found = selected;
        }

        internal XmlNodeList(XmlNode owner, string tag)
        {
            this.owner = owner;
            this.tag = tag;
        }

        List<XmlNode> Nodes
        {
            get
            {
                if (owner == null || found != null && edits == owner.edits)
                {
                    return found;
                }

                edits = owner.edits;
                return found = tag == null ? owner.Children() : owner.Descendants(tag, new List<XmlNode>());
            }
        }

        public int Count => Nodes.Count;

        public XmlNode Item(int index) => (uint)index < (uint)Count ? found[index] : null;

        [Runtime.CompilerServices.IndexerName("ItemOf")]
        public XmlNode this[int i] => Item(i);

        public IEnumerator GetEnumerator() =>
            owner == null ? found.Start() : tag == null ? owner.GetEnumerator() : Tagged();

        IEnumerator Tagged()
        {
            int started = owner.edits;
            foreach (XmlNode node in Nodes)
            {
                yield return node;
                if (started != owner.edits)
                {
                    Runtime.Host.MarkInexact("the elements of a tag name, while the document is changed");
                }
            }
        }
    }
}
