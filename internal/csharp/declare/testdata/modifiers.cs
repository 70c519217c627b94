using System.Threading.Tasks;

namespace Shard.Modifiers
{
	private class A { } // CS1527
	public abstract sealed class B { } // CS0418
	public static sealed class C { } // CS0441
	public virtual class D { } // CS0106
	public static enum E { } // CS0106
	public private class F { } // CS0107

	public class Plain
	{
		public virtual int field; // CS0106
		public abstract int other; // CS0681
		public static const int Limit = 1; // CS0504
		const System.DateTime Start = default(System.DateTime); // CS0283
		readonly volatile int both; // CS0678
		volatile long wide; // CS0677
		public readonly void Frozen() { } // CS0106 CS8370
		public private void Twice() { } // CS0107
		virtual void Hidden() { } // CS0621
		public static virtual void Shared() { } // CS0112
		public sealed void Closed() { } // CS0238
		public abstract void Open(); // CS0513
		public abstract int Size
		{
			get; // CS0513
		}
		public void Bare(); // CS0501
		public extern void Outside() { } // CS0179
		public virtual override string ToString() { return ""; } // CS0113
		public void Plain() { } // CS0542
		public static Plain() { } // CS0515
		public virtual Plain(int a) { } // CS0106
		public Plain(string a); // CS0501
		~Other() { } // CS0574
		async int Count() { return 0; } // CS1983
		async Task Change(ref int a) { } // CS1988
		partial void Half(); // CS0751
		public class Inner { class Inner { } } // CS0542
	}

	public class Started { static Started(int a) { } } // CS0132

	public abstract class Abstract
	{
		public abstract void Full() { } // CS0500
		public abstract virtual void Double(); // CS0503
		public abstract int Size { get { return 0; } } // CS0500
		public abstract int Narrow { get; private set; } // CS0442
	}

	public sealed class Sealed { public virtual void Use() { } protected int fine; } // CS0549

	public static class Static
	{
		int field; // CS0708
		const int Fine = 1;
		public void Method() { } // CS0708
		public int Size { get { return 0; } } // CS0708
		public Static() { } // CS0710
		protected static int kin; // CS1057
		~Static() { } // CS0711
	}

	public struct Value
	{
		protected int kin; // CS0666
		public virtual void Use() { } // CS0106
	}

	public interface IShape
	{
		int field; // CS0525
		int Size { get; }
	}

	public partial class Parts
	{
		partial void Declared();
		partial void Declared() { }
		partial void Undeclared() { } // CS0759
		partial void Unused();
	}

	public class Properties
	{
		int None { } // CS0548
		int SetOnly { set; } // CS8051
		int Mixed { get; set { } } // CS0501
		int Twice { get { return 0; } get { return 1; } } // CS1007
		int Initial { get { return 0; } } = 1; // CS8050
		public int Wider { public get; set; } // CS0273
		private int Private { get; private set; } // CS0273
		public int Both { private get; protected set; } // CS0274
		public int Lone { private get { return 0; } } // CS0276
		internal int Kin { get; protected set; } // CS0273
		public int Fine { get; protected set; }
		public int this[long i] { get; } // CS0501
		event System.Action Half { add { } } // CS0065
	}
}
