using System;

namespace Shard.Bases
{
	public class Plain { public virtual void Use() { } }
	public class Other { }
	public sealed class Final : Plain { }
	public static class Tools { }
	public interface IMark { }
	public struct Point { }

	public class A : Final { public override void Use() { } } // CS0115 CS0509
	public class B : Tools { } // CS0709
	public class C : Plain, Other { } // CS1721
	public class D : IMark, Plain { public override void Use() { } } // CS1722
	public class E : Point { } // CS0509
	public class F : Enum { } // CS0644
	public class G<T> : T { } // CS0689
	public class H : IMark, IMark { } // CS0528
	public struct I : Plain { } // CS0527
	public interface J : Plain { } // CS0527
	public static class K : Plain { } // CS0713
	public static class L : IMark { } // CS0714
	public class M : N { } // CS0146
	public class N : M { } // CS0146
	public class O : O { } // CS0146
	public class P : M { }
	public interface Q : R { } // CS0529
	public interface R : Q { } // CS0529
	public enum S : string { } // CS1008
	public enum T : byte { }
	public class U : Plan // CS0246
	{
		public override void Use() { }
	}
	public class V : Plain, IMrk { } // CS0246
	public class Fine : Plain { public class Inner : Fine { } }
	public class Curious : Holder<Curious> { }
	public class Holder<X> { }

	public struct Ring { Ring next; } // CS0523
	public struct Link { static Link empty; Link[] more; }

	public partial class Split : Plain { } // CS0263
	public partial class Split : Other { }
	public partial class Seen { } // CS0262
	internal partial class Seen { }
	public partial class Kind { }
	public partial struct Kind { } // CS0261
	public partial class Named<X> { } // CS0264
	public partial class Named<Y> { }
	public partial class Whole : Plain { }
	partial class Whole : IMark { }
}
