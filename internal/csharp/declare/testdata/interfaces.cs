using System;
using System.Collections;
using System.Collections.Generic;

namespace Shard.Interfaces
{
	public interface IUse { void Use(int a); }
	public interface ISize { int Size { get; set; } }
	public interface IName { string Name { get; } }
	public interface IBoth : IUse, IName { }
	public class Helper { public void Use(int a) { } }

	public class None : IUse { } // CS0535
	public class Private : IUse { void Use(int a) { } } // CS0737
	public class Static : IUse { public static void Use(int a) { } } // CS0736
	public class Result : IUse { public int Use(int a) { return 0; } } // CS0738
	public class Params : IUse { public void Use(long a) { } } // CS0535
	public class Getter : ISize { public int Size { get { return 0; } } } // CS0535
	public class Narrow : ISize { public int Size { get; private set; } } // CS0277
	public class Field : ISize { public int Size; } // CS0535
	public class Deep : IBoth { public void Use(int a) { } } // CS0535
	public struct Value : IDisposable { } // CS0535
	public class Sequence : IEnumerable<int> { public IEnumerator<int> GetEnumerator() { return null; } } // CS0738
	public class Second : Helper,
		IUse,
		IName // CS0535
	{
	}
	public class Misspelt : IUse // CS0535
	{
		public void Use(Itme a) { } // CS0246
	}
	public class Orphan : Itme, // CS0246
		IUse // CS0535
	{
	}
	public class Again : None, IUse { }

	public class Inherited : Helper, IUse { }
	public class Listed : List<int>, IList { }
	public abstract class Abstract : IUse { public abstract void Use(int a); }
	public class Compared : IComparable<Compared> { public int CompareTo(Compared other) { return 0; } }

	public class Explicit : IUse, IName
	{
		void IUse.Use(int a) { }
		void IUse.Uses(int a) { } // CS0539
		int ISize.Size { get; set; } // CS0540
		void Helper.Use(int a) { } // CS0538
		public string IName.Name { get { return ""; } } // CS0106
	}

	public class Typed : IName // CS0535
	{
		int IName.Name { get { return 0; } } // CS0539
	}

	public class Parts : IName, ISize // CS0535
	{
		string IName.Name { get { return ""; } set { } } // CS0550
		int ISize.Size { get { return 0; } } // CS0551
	}
}
