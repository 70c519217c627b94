using System;
using System.Collections.Generic;
using System.Colections; // CS0234
using Shard.Itms; // CS0234
using Missing.Pack; // CS0246
using System.Math; // CS0138
using static System.IO; // CS7007
using Alias = System.Text.StringBuilder;
using Alias = System.Text.Encoding; // CS1537
using Lost = System.Text.Nothing; // CS0234
using Shard.Left;
using Shard.Right;

namespace Shard.Left { public class Twin { } }
namespace Shard.Right { public class Twin { } }

namespace Shard.Names
{
	public class Outer { private class Secret { } public class Open { } }
	public static class Tools { }
	[Obsolete("gone", true)] public class Old { }
	public class Box<T> where T : class, IComparable, new() { }

	public class Uses
	{
		Itme a; // CS0246
		List<Itme> b; // CS0246
		List c; // CS0305
		List<int, int> d; // CS0305
		Outer<int> e; // CS0308
		Outer.Secret f; // CS0122
		Outer.Closed g; // CS0426
		Outer.Open h;
		Twin i; // CS0104
		System.IO j; // CS0118
		global::Nothing k; // CS0400
		Lost l;
		Old m; // CS0619
		Tools n; // CS0723
		Tools[] o; // CS0719
		List<Tools> p; // CS0718
		Box<int> q; // CS0452
		Box<Outer> r; // CS0311
		Box<string> s; // CS0310
		var t = 1; // CS0825
		void u; // CS0670
		string? v; // CS8370
		int? w;
		int* x; // CS0214
		unsafe int* y;
		dynamic z;
		nint native; // CS8370
		Itme Method( // CS0246
			Mobil from, // CS0246
			Tools tools) { return null; } // CS0721
		Tools Result() { return null; } // CS0722
		void Property { get { } } // CS0547
		event int Changed; // CS0066
		event Action Fired;
		T.Inner Generic<T>() { return null; } // CS0704
		[Obsolete] Old excused;
	}

	public delegate Itme Callback( // CS0246
		Mobil from); // CS0246
}
