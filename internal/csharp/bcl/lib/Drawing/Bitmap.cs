namespace System.Drawing.Imaging
{
    public enum PixelFormat
    {
        Undefined = 0,
        Format16bppRgb555 = 0x21005,
        Format16bppRgb565 = 0x21006,
        Format24bppRgb = 0x21808,
        Format32bppRgb = 0x22009,
        Format8bppIndexed = 0x30803,
        Format16bppArgb1555 = 0x61007,
        Format32bppPArgb = 0xE200B,
        Format32bppArgb = 0x26200A,
    }
}

namespace System.Drawing
{
    // An image has a size and no pixels, which is enough for scripts that measure text with the glyphs of a font.
    public abstract class Image : IDisposable
    {
        public int Width { get; internal set; }
        public int Height { get; internal set; }
        public Imaging.PixelFormat PixelFormat { get; internal set; }
        public Size Size => new Size(Width, Height);

        public void Dispose() { }
    }

    // This cannot draw or measure. It exists so that a static initialiser that creates one stays exact.
    public sealed class Graphics : IDisposable
    {
        Graphics() { }

        public static Graphics FromImage(Image image) => new Graphics();

        public void Dispose() { }
    }

    public sealed class Bitmap : Image
    {
        public Bitmap(int width, int height) : this(width, height, Imaging.PixelFormat.Format32bppArgb) { }

        public Bitmap(int width, int height, Imaging.PixelFormat format)
        {
            if (width <= 0 || height <= 0)
            {
                throw new ArgumentException("Parameter is not valid.");
            }

            Width = width;
            Height = height;
            PixelFormat = format;
        }
    }
}
