using System.Collections.Generic;

namespace Shard.Access
{
	class Hidden { public class Within { } }
	interface IHidden { }
	delegate void HiddenHandler();

	public class A : Hidden { } // CS0060
	public class B : IHidden { }
	public interface C : IHidden { } // CS0061
	public delegate Hidden D(); // CS0058
	public delegate void E(Hidden h); // CS0059
	public class F<T> where T : Hidden { } // CS0703

	public class Members
	{
		private enum Page { First }
		protected class Kin { }
		protected internal class Either { }

		public Hidden field; // CS0052
		public List<Hidden[]> list; // CS0052
		protected Hidden.Within nested; // CS0052
		public Page Current { get; set; } // CS0053
		public Page Result() { return 0; } // CS0050
		public void Take(Page page) { } // CS0051
		public Members(Page page) { } // CS0051
		public Page this[int i] { get { return 0; } } // CS0054
		public int this[Page p] { get { return 0; } } // CS0055
		public event HiddenHandler Fired; // CS7025
		public static Hidden operator +(Members a, int b) { return null; } // CS0056
		public static int operator -(Members a, Hidden b) { return 0; } // CS0057
		internal Page internalPage; // CS0052
		protected Page protectedPage; // CS0052
		internal Kin internalKin; // CS0052
		public Either publicEither; // CS0052

		private Page own;
		internal Hidden assembly;
		protected Kin family;
		protected internal Either either;
		protected Either onlyFamily;
		private class Inner { public Page page; public Kin kin; public Hidden hidden; }
		protected class Relative { public Kin kin; }
	}

	class Internal { public Hidden hidden; }
}
