// Prints what ServUO's Ultima library decodes from the client folder that it is given, for ultima_test.go.
// It reads one request a line, and answers with "width height" and the pixels in hex.
using System;
using System.Drawing;
using System.IO;
using System.Linq;
using Ultima;

static class Dump
{
	static void Main(string[] args)
	{
		foreach (string path in Directory.GetFiles(args[0]))
			Files.SetMulPath(path, Path.GetFileName(path).ToLower());

		for (string line; (line = Console.ReadLine()) != null;)
		{
			string[] words = line.Split(' ');
			Console.WriteLine(Answer(words[0], words.Skip(1).Select(int.Parse).ToArray()));
		}
	}

	static string Answer(string kind, int[] n)
	{
		bool patched;
		switch (kind)
		{
			case "land": return Text(Art.GetLand(n[0]));
			case "static": return Text(Art.GetStatic(n[0], false));
			case "gump": return Text(Gumps.GetGump(n[0]));
			case "hued": return Text(Gumps.GetGump(n[0], Hues.GetHue(n[1] - 1), n[2] != 0, out patched));
			case "texture": return Text(Textures.GetTexture(n[0]));
			case "ascii": return Text(ASCIIText.Fonts[n[0]].GetBitmap((char)n[1]));
			case "unicode":
				UnicodeChar glyph = UnicodeFonts.Fonts[n[0]].Chars[n[1]];
				return glyph.XOffset + " " + glyph.YOffset + " " + Text(glyph.GetImage());
			case "frames":
				int body = n[0], file = BodyConverter.Convert(ref body);
				return String.Join(";", Animations.GetAnimation(body, n[1], n[2], file).Select(f => f.Center.X + " " + f.Center.Y + " " + Text(f.Bitmap)));
			default: throw new ArgumentException(kind);
		}
	}

	static string Text(Bitmap picture)
	{
		return picture == null ? "none" : picture.Width + " " + picture.Height + " " + String.Concat(picture.Pixels.Select(p => p.ToString("X4")));
	}
}
