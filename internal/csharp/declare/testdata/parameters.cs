using System;
using System.Collections.Generic;

namespace Shard.Parameters
{
	public class Lists
	{
		void A(int a, int a) { } // CS0100
		void B(int a = 1, int b) { } // CS1737
		void C(params int[] a, int b) { } // CS0231
		void D(params int a) { } // CS0225
		void E(params List<int> a) { } // CS8370
		void F(ref int a = 1) { } // CS1741
		void G(params int[] a = null) { } // CS1751
		void H<T>(int T) { } // CS0412
		void I<T, T>() { } // CS0692
		void Fine(int a, int b = 1, params int[] c) { }
		int this[ref int a] { get { return 0; } } // CS0631
	}

	public class NotStatic // CS1106
	{
		public static void Extend(this int a) { }
		public static class Nested { public static void Extend(this int a) { } } // CS1109
	}

	public static class Extensions
	{
		public static void Late(int a, this int b) { } // CS1100
		public static void Fine(this int a) { }
	}

	public class Same<Same> { } // CS0694
	public class A<T> where T : string { } // CS0701
	public class B<T> where T : object { } // CS0702
	public class C<T> where T : Extensions { } // CS0717
	public class D<T> where T : IDisposable, Lists { } // CS0406
	public class E<T> where T : IDisposable, IDisposable { } // CS0405
	public class F<T> where T : class, Lists { } // CS0450
	public class G<T> where T : Itme { } // CS0246
	public class H<T, U> where T : struct, Enum where U : Lists, T2, new() { }
	public interface T2 { }

	public class Money
	{
		public static bool operator ==(Money a, Money b) { return true; } // CS0216
		public static bool operator <(Money a, Money b) { return true; }
		public static bool operator >(Money a, Money b) { return true; }
		static Money operator +(Money a, Money b) { return a; } // CS0558
		public static Money operator -(int a, int b) { return null; } // CS0563
		public static Money operator -(int a) { return null; } // CS0562
		public static void operator *(Money a, int b) { } // CS0590
		public static implicit operator int(string a) { return 0; } // CS0556
		public static implicit operator Money(Money a) { return a; } // CS0555
		public static implicit operator object(Money a) { return a; } // CS0553
		public static implicit operator T2(Money a) { return null; } // CS0552
		public static implicit operator Coin(Money a) { return null; } // CS0554
		public static implicit operator int(Money a) { return 0; }
		public static implicit operator long(Money a) { return 0; }
		public static implicit operator long(Money b) { return 0; } // CS0557
	}

	public class Coin : Money { }
}
