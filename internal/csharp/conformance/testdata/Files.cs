using System.IO;
using System.Text;
using System.Xml;
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using static Out;

public static class Files
{
    public static void TestPaths()
    {
        P(Path.Combine("a", "b/", "c.txt"), Path.Combine("a", "/b"), Path.GetFileName("a/b.c.d"), Path.GetExtension("a.x/b"), Path.GetExtension("b.c.d"), Path.GetFileNameWithoutExtension("a/b.c.d"));
        P(Path.GetDirectoryName("a/b/c"), Path.GetDirectoryName("c"), Path.GetDirectoryName("/c"), Path.ChangeExtension("a.txt", "bak"), Path.GetFullPath("/a/./b/../c/"), Path.IsPathRooted("a"));
    }

    public static void TestFilesAndFolders()
    {
        P(File.Exists("Logs/a.txt"), Try(() => File.ReadAllText("Logs/a.txt")), Try(() => File.ReadAllText("none.txt")), Try(() => File.Create("Logs/a.txt")));
        Directory.CreateDirectory("Logs/Old");
        File.WriteAllText("Logs/a.txt", "one\r\ntwo\rthrée\n", Encoding.UTF8);
        using (StreamWriter writer = File.AppendText("Logs/a.txt")) writer.Write("{0}!", 4);
        File.Copy("Logs/a.txt", "Logs/Old/b.log");
        P(File.ReadAllLines("Logs/a.txt"), new FileInfo("Logs/a.txt").Length, Directory.GetFiles("Logs", "*.*", SearchOption.AllDirectories), Directory.GetFiles("Logs", "*.log"), Directory.GetDirectories("Logs"));
        using (var reader = new StreamReader("Logs/Old/b.log")) P(reader.ReadLine(), (char)reader.Peek(), reader.ReadToEnd().Length, reader.EndOfStream, reader.ReadLine());
        Directory.Delete("Logs", true);
        P(Directory.Exists("Logs"), File.Exists("Logs/Old/b.log"));
    }

    public static void TestBinary()
    {
        var stream = new MemoryStream();
        var writer = new BinaryWriter(stream);
        writer.Write(-2);
        writer.Write(new string('é', 70));
        writer.Write(1.5);
        writer.Write((ushort)65535);
        writer.Write('€');
        writer.Write(2.50m);
        stream.Seek(0, SeekOrigin.Begin);
        var reader = new BinaryReader(stream);
        P(stream.Length, reader.ReadInt32(), reader.ReadString().Length, reader.ReadDouble(), reader.ReadUInt16(), reader.PeekChar(), reader.ReadChar(), reader.ReadDecimal(), reader.PeekChar(), Try(() => reader.ReadInt32()));
        reader.Close();
        P(Try(() => stream.Length), stream.ToArray().Length);
    }

    const string Document = "<?xml version=\"1.0\"?>\r\n<!-- note -->\n<map name='A &amp; B&#33;'>\n <rect x=\"1\" y=\"a\nb\"/>\n <zone id=\"z\">text &lt; <![CDATA[<raw>]]><rect x=\"2\"></rect></zone>\n</map>";

    public static void TestXmlReader()
    {
        var reader = new XmlTextReader(new StringReader(Document)) { WhitespaceHandling = WhitespaceHandling.None };
        while (reader.Read()) P(reader.NodeType == XmlNodeType.Element ? reader.LineNumber + ":" + reader.LinePosition : "", reader.NodeType, reader.Name, reader.Value, reader.Depth, reader.IsEmptyElement, reader.GetAttribute("x"), reader.MoveToAttribute("name") ? reader.Value : "");
    }

    public static void TestXmlDocument()
    {
        var document = new XmlDocument();
        document.LoadXml(Document);
        XmlElement map = document["map"];
        P(map.GetAttribute("name"), map.GetAttribute("none"), map.ChildNodes.Count, map.GetElementsByTagName("rect").Count, map["zone"].InnerText, map.FirstChild.Attributes["x"].Value, map.FirstChild.NextSibling.Name, map["none"]);
        P(map.SelectNodes("rect").Count, map.SelectNodes("//rect").Count, map.SelectSingleNode("zone[@id='z']/rect/@x").Value, map.SelectNodes("zone | rect")[0].Name, document.DocumentElement.Name, document.ChildNodes.Count);
        foreach (string broken in new[] { "", "<a>", "<a></b>", "<a/><b/>", "<a x=1/>", "<a>&no;</a>", "<a x='1' x='2'/>", "text" }) Throws(() => document.LoadXml(broken));
        P(XmlConvert.ToTimeSpan("P1DT2H30.5S"), XmlConvert.ToString(TimeSpan.FromMinutes(90)), XmlConvert.ToString(TimeSpan.Zero), XmlConvert.ToBoolean("1"), XmlConvert.ToDouble("1e2"), XmlConvert.ToInt32(" 5 "));
    }

    public static void TestXmlWriter()
    {
        var text = new StringWriter();
        var writer = new XmlTextWriter(text) { Formatting = Formatting.Indented };
        writer.WriteStartDocument(true);
        writer.WriteStartElement("a");
        writer.WriteAttributeString("k", "\"<");
        writer.WriteElementString("b", "x&y");
        writer.WriteStartElement("c");
        writer.Close();
        P(text);
    }
}
