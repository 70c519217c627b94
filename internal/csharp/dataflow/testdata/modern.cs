// C# 12
using System;

struct Pair
{
	public int X, Y;

	public Pair(int x) { X = x; }
}

class Modern
{
	bool b;
	Modern next;

	void Use(object o) { }
	bool Out(out int i) { i = 0; return true; }

	int Bools() { switch (b) { case true: return 1; case false: return 0; } }
	int Ranges(int n) { switch (n) { case < 0: return -1; case >= 0: return 1; } }
	int Tuples() { switch (b, b) { case (true, _): return 1; case (false, _): return 0; } }
	int Declared(IDisposable d) { using var held = d; if (b) return 1; } // CS0161
	int Tested(int n) { if (n is 1 or 2) return 1; } // CS0161

	void Patterns(object o)
	{
		if (o is not string a) return; Use(a);
		if (o is not int c) Use(c); // CS0165
		if (next is { next: { b: true } d }) Use(d);
		int e; Use(b switch { true => e = 1, false => e = 2 }); Use(e);
		int f; Use(b switch { true => f = 1, false => 2 }); Use(f); // CS0165
		int g; if (next?.Out(out g) is true) Use(g);
		int h; if (next?.Out(out h) is not true) return; Use(h);
		int j; if ((b && Out(out j)) is true) Use(j);
		int k; if (next?.Out(out k) != null) Use(k);
		string m; m ??= ""; // CS0165
		var (p, q) = (1, 2); Use(p + q);
	}
}
