using System;
using System.Collections;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Pair = (int X, int Y);
using static System.Math;

namespace Shard.Current;

public interface IUse
{
	const int Limit = 1;
	static int count;
	static IUse() { }
	void Use();
	void Twice() { Use(); }
	int Size => 1;
	private void Help() { }
	protected void Kin() { }
	static abstract IUse Make();
	public class Nested { }
}

public interface IDefault : IUse { void IUse.Use() { } }
public interface IAgain : IDefault { abstract void IUse.Twice(); }
public class Defaulted : IDefault { public static IUse Make() => null; }
public class Explicit : IUse { void IUse.Use() { } static IUse IUse.Make() => null; }

public abstract record Shape(int Sides) { public abstract string Name { get; init; } }
public record Square(int Sides, string Name) : Shape(Sides)
{
	protected override Type EqualityContract => typeof(Square);
	protected override bool PrintMembers(System.Text.StringBuilder b) => true;
	public virtual bool Equals(Square other) => true;
	public override int GetHashCode() => 0;
	public sealed override string ToString() => "";
	protected Square(Square other) : base(other) { }
}

public interface INamed { string Name { get; } }
public record Named(string Name) : INamed, IEquatable<Named>;
public record Based(string Name);
public record Derived(string Name) : Based(Name), INamed;
public readonly record struct Spot(int X, [property: Obsolete] int Y) : IEquatable<Spot>;
public class Primary(string Name, int count = 1) : INamed { public string Name { get; } = Name; }

public class Thing
{
	public virtual Thing Copy() => null;
	public virtual Thing Owner => null;
	public virtual IEnumerable<Thing> All() => null;
	public virtual T? Find<T>(T? a) where T : class => null;
	public virtual T? Value<T>(T? a) where T : struct => null;
	public virtual T? Any<T>(T? a) => default;
	public virtual List<T?> Many<T>(T?[] a) where T : struct => null;
	public virtual void Native(nint a, IntPtr b, object c) { }
	public virtual (int A, int B) Tuple((int A, int B) a) => a;
	public virtual void Read(in int a, ref readonly int b) { }
	public virtual ref readonly int At(int[] a) => ref a[0];
	private protected virtual void Close() { }
	public required string Name { get; init; }
}

public class Narrow : Thing
{
	public override Narrow Copy() => null;
	public override Narrow Owner => null;
	public override List<Narrow> All() => null;
	public override T? Find<T>(T? a) where T : class => null;
	public override T? Value<T>(T? a) => null;
	public override T? Any<T>(T? a) where T : default => default;
	public override List<T?> Many<T>(T?[] a) => null;
	public override void Native(IntPtr a, nint b, dynamic c) { }
	public override (int A, int B) Tuple((int A, int B) a) => a;
	public override void Read(in int a, ref readonly int b) { }
	public override ref readonly int At(int[] a) => ref a[0];
	private protected override void Close() { }
	async ValueTask<int> Count() => 0;
	async IAsyncEnumerable<int> Each() { yield break; }
	[DllImport("z")] static extern int Pack([In, Out] byte[] a, [MarshalAs(UnmanagedType.Bool)] bool b);
}

public unsafe struct Buffer
{
	fixed byte bytes[4];
	Buffer* next;
	delegate*<int, void> call;
	volatile nint handle;
	public readonly int Size => 4;
	public int Hue { readonly get => 0; set { } }
	public readonly override string ToString() => "";
}

public ref struct Cursor { ref int at; ref readonly int end; public void Dispose() { } }

public struct Coins : IAdditionOperators<Coins, Coins, Coins>, IUnaryNegationOperators<Coins, Coins>
{
	public static Coins operator +(Coins a, Coins b) => a;
	public static Coins operator checked +(Coins a, Coins b) => a;
	static Coins IUnaryNegationOperators<Coins, Coins>.operator -(Coins a) => a;
	public static explicit operator int(Coins a) => 0;
	public static explicit operator checked int(Coins a) => 0;
	public static implicit operator Coins?(int? a) => null;
	public static implicit operator Coins(long a) => default;
}

public class Tree<T> : IEnumerable<T>, IComparer<T> where T : notnull, IComparable<T>
{
	public class Node : Tree<T> { }
	public struct Walker : IEnumerator<T>
	{
		public T Current => default;
		object IEnumerator.Current => null;
		public bool MoveNext() => false;
		void IEnumerator.Reset() { }
		public void Dispose() { }
	}
	public Walker GetEnumerator() => default;
	IEnumerator<T> IEnumerable<T>.GetEnumerator() => null;
	IEnumerator IEnumerable.GetEnumerator() => null;
	int IComparer<T>.Compare(T a, T b) => 0;
	public static bool operator ==(Tree<T> a, Tree<T> b) => true;
	public static bool operator !=(Tree<T> a, Tree<T> b) => true;
}

public class Tree { public class Leaf<T> { } public void Leaf(int a) { } } // CS0102
public class Indexed { public int this[int i] => 0; public int Items; }
public class TagAttribute<T> : Attribute { }
[Tag<int>, Tag<long>] file class Local { } // CS0579
public partial class Parts
{
	public partial int Count(int a);
	public partial int Count(int a) => a;
	partial void Changed(int a);
	partial void Changed(string a);
	partial void Changed(int a) { }
	async partial void Wait() { }
	partial void Wait();
}
static partial class Tools { }
partial class Tools { public static void Use(this ref int a) { } public static void Look(this in int a) { } }
public class Bytes : System.IO.MemoryStream { public override int Read(Span<byte> to) => 0; }
public class Failure : Exception, IDisposable { public override string Message => ""; public void Dispose() { } }
public class Outer : Outer.IInner { public interface IInner { } }
public class Wrapped : List<Wrapped.Part> { public class Part { } }
