// Stands in for the part of System.Drawing that the decoders draw into, since Mono's has no 16-bit pictures.
using System.Drawing.Imaging;
using System.Runtime.InteropServices;

namespace System.Drawing
{
	public sealed class Bitmap : IDisposable
	{
		public readonly int Width, Height;
		public readonly ushort[] Pixels;

		public Bitmap(int width, int height, PixelFormat format = PixelFormat.Format16bppArgb1555)
		{
			Width = width;
			Height = height;
			Pixels = new ushort[width * height];
		}

		public Bitmap(int width, int height, int stride, PixelFormat format, IntPtr source) : this(width, height)
		{
			for (int i = 0; i < Pixels.Length; i++)
				Pixels[i] = (ushort)Marshal.ReadInt16(source, i / width * stride + i % width * 2);
		}

		public BitmapData LockBits(Rectangle area, ImageLockMode mode, PixelFormat format)
		{
			return new BitmapData { Width = Width, Height = Height, Stride = 2 * Width, Scan0 = GCHandle.Alloc(Pixels, GCHandleType.Pinned).AddrOfPinnedObject() };
		}

		public void UnlockBits(BitmapData data) { }
		public void Dispose() { }

		// The library's editing code names these, and no decoder calls them.
		public Bitmap(Image original) { throw new NotSupportedException(); }
		public void Save(IO.Stream stream, ImageFormat format) { throw new NotSupportedException(); }
		public static implicit operator Image(Bitmap picture) { throw new NotSupportedException(); }
	}
}
