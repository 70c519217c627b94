namespace Shard.Duplicates
{
	public class Members<T>
	{
		int count;
		int count; // CS0102
		int Size { get; set; }
		int Size { get; set; } // CS0102
		void Use(int a) { }
		int Use(int b) { return 0; } // CS0111
		void Use(long a) { }
		void Use<U>(int a) { }
		void Use<V>(int a) { } // CS0111
		int Name;
		void Name() { } // CS0102
		void Pass(ref int a) { }
		void Pass(out int a) { a = 0; } // CS0663
		void Pass(int a) { }
		void Many(int[] a) { }
		void Many(params int[] a) { } // CS0111
		public Members() { }
		public Members() { } // CS0111
		static Members() { }
		class Page { }
		int Page; // CS0102
		int T; // CS0102
		int this[int i] { get { return 0; } }
		int this[int j] { get { return 0; } } // CS0111
		int this[string s] { get { return 0; } }
		int Hue { get { return 0; } } // CS0082
		int get_Hue() { return 0; }
	}

	public enum Kind
	{
		Kind,
		Axe,
		Axe, // CS0102
	}

	public partial class Split { void Use() { } }
	public partial class Split { void Use() { } } // CS0111
}

namespace Shard.Duplicates.Pack { public class Pack { } }
namespace Shard.Duplicates { public class Pack { } } // CS0101
