using System;
using System.IO;
using System.Linq;
using System.Net;
using System.Xml;
using System.Xml.Linq;
using static Out;

public static class Markup
{
    const string Shop = "<?xml version='1.0'?>\r\n<shop open='True' sign='a\tb\r\nc&#10;'>\r\n <!-- stock -->\r\n <item id='01' price='2.5'>one\r\ntwo</item>\r\n" +
        " <item id='2'><tag>x</tag><tag><![CDATA[<y>]]></tag></item>\r\n <blank> </blank><open></open><shut/>\r\n</shop>";

    static string Visible(string text) { return text.Replace("\r", "\\r").Replace("\n", "\\n").Replace("\t", "\\t"); }

    public static void TestReadingElements()
    {
        XElement shop = XDocument.Parse(Shop).Root, item = shop.Element("item");
        P(shop.Name, (bool)shop.Attribute("open"), (double?)item.Attribute("price"), (int?)item.Attribute("none"), Try(() => (int)item.Attribute("none")));
        P(shop.Elements("item").Select(each => (int)each.Attribute("id")), shop.Descendants().Select(each => each.Name.LocalName));
        P(shop.Elements().Elements("tag").Select(tag => tag.Value), item.Parent == shop, shop.Element("none"), (string)shop.Element("blank"));
    }

    public static void TestWritingElements()
    {
        XDocument document = XDocument.Parse(Shop);
        document.Root.SetAttributeValue("sign", null);
        document.Root.Element("item").Remove();
        P(document.ToString());
        var made = new XElement("a", new XAttribute("b", true), new XElement("c", 1.5), new[] { 1, 2 }.Select(n => new XElement("d", n)), null);
        new XDocument(made).Save("made.xml");
        P(File.ReadAllText("made.xml"), (double)XElement.Load("made.xml").Element("c"));
    }

    public static void TestOnlyNewerReadersNormalizeLineEnds()
    {
        XElement shop = XElement.Parse(Shop);
        P(Visible((string)shop.Attribute("sign")), Visible(shop.Element("item").Value));
        foreach (XmlReader reader in new[] { XmlReader.Create(new StringReader(Shop)), new XmlTextReader(new StringReader(Shop)) })
            P(reader.ReadToFollowing("item"), Visible(reader.ReadElementContentAsString()));
    }

    public static void TestPaths()
    {
        var document = new XmlDocument();
        document.LoadXml(Shop);
        P(new[] { "shop/item[@id=1]", "shop/item[@id='1']", "//tag/..", "/shop/item/@id", ".//tag", "shop/*[@price]" }.Select(path => document.SelectNodes(path).Count));
        P(document.CreateElement("loose").OwnerDocument == document);
    }

    public static void TestHtml()
    {
        P(WebUtility.HtmlEncode("café <'\"&>"));
    }
}
