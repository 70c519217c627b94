using System;
using System.Collections.Generic;

namespace Shard.Overrides
{
	public class Thing
	{
		public int field;
		public virtual void Use(int a) { }
		public virtual void Pass(ref int a) { }
		public virtual bool Check() { return true; }
		public virtual Thing Copy() { return null; }
		public virtual Thing Owner { get { return null; } }
		protected virtual void Tick() { }
		public void Fixed() { }
		private void Secret() { }
		public virtual int Size { get { return 0; } }
		public virtual int Hue { get; protected set; }
		public virtual int Weight { get; set; }
		public int Plain { get; set; }
		public virtual void Take(object o) { }
		public virtual void Generic<T>(T a, List<T> b) where T : Thing { }
		public sealed override string ToString() { return ""; }
	}

	public class Wrong : Thing
	{
		public override void Uses(int a) { } // CS0115
		public override void Use(long a) { } // CS0115
		public override void Use(Itme a) { } // CS0246
		public override void Pass(out int a) { a = 0; } // CS0115
		public override int Check() { return 0; } // CS0508
		public override Wrong Copy() { return null; } // CS8830
		public override Wrong Owner { get { return null; } } // CS8831
		public override void Tick() { } // CS0507
		public override void Fixed() { } // CS0506
		public override void Secret() { } // CS0115
		public override long Size { get { return 0; } } // CS1715
		public override int Hue { get; set; } // CS0507
		public override int Plain { get; set; } // CS0506
		public override int field { get { return 0; } } // CS0544
		public override int Weight() { return 0; } // CS0505
		public override string ToString() { return ""; } // CS0239
		public override void Generic<T>(T a, List<T> b) where T : Thing { } // CS0460 CS8370
	}

	public class Also : Thing
	{
		override void Use(int a) { } // CS0507 CS0621
		public static override bool Check() { return true; } // CS0112
		public override int Size { get; set; } // CS0546
		public override Itme Copy() { return null; } // CS0246
		protected override int Weight { get; set; } // CS0507
	}

	public class Right : Thing
	{
		public override void Take(dynamic o) { }
		public override void Generic<U>(U a, List<U> b) { }
		public override int Weight { get { return 0; } }
		public override int Hue { protected set { } }
	}

	public class Further : Right { public override int Weight { set { } } }

	public abstract class Shape<T>
	{
		public abstract void Draw(T on);
		public abstract int Size { get; set; }
	}

	public abstract class Half : Shape<int> { public override void Draw(int on) { } }
	public class Whole : Half { public override int Size { get; set; } }
	public class None : Shape<int> { } // CS0534
	public class Getter : Half { public override int Size { get { return 0; } } } // CS0534
	public class Hides : Half { public int Size { get; set; } } // CS0534
	public abstract class HidesToo : Half { public int Size { get; set; } } // CS0533
	public class OtherType : Half // CS0534
	{
		public override long Size { get; set; } // CS1715
	}
	public class OtherResult : Shape<int>
	{
		public override int Draw(int on) { return 0; } // CS0508
		public override int Size { get; set; }
	}
	public class OtherAccess : Half
	{
		protected override int Size { get; set; } // CS0507
	}
	public class Misspelt : Shape<int> // CS0534
	{
		public override void Draw(Itme on) { } // CS0246
		public override int Size { get; set; }
	}
	public class Writer : System.IO.TextWriter { } // CS0534
}
