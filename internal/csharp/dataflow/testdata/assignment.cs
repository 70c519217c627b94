using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;

struct Empty { }

struct Pair
{
	public int X, Y;
	public int Sum { get { return X + Y; } }

	public Pair(int x) { X = x; } // CS0171
	public Pair(int x, int y) { X = x; Y = y; }
	public Pair(long x) : this() { }
	public Pair(byte x) { X = x; Y = Sum; } // CS0188
	public Pair(short x) { X = Y; Y = x; } // CS9015
	public Pair(Pair other) { this = other; }
	public Pair(bool b)
	{
		X = 0;
		if (b) return; // CS0171
		Y = 0;
	}
}

struct Automatic
{
	public int A { get; set; }
	public Pair P;

	public Automatic(int a) { A = a; P.X = A; P.Y = 0; }
	public Automatic(long a) { P = new Pair(); } // CS0843
	public Automatic(byte a) { P = new Pair(A); A = a; } // CS9014
}

class Assignment
{
	bool b;
	int n;
	Assignment next;

	void Use(object o) { }
	bool Out(out int i) { i = 0; return true; }
	void Both(out int i, int j) { i = j; }
	void Ref(ref int i) { }
	[Conditional("NEVER")] void Log(int i) { }

	void Plain()
	{
		int a; Use(a); // CS0165
		Use(a);
		int c; c++; // CS0165
		int d; if (b) d = 1; Use(d); // CS0165
		int e; if (b) e = 1; else e = 2; Use(e);
		int f; if (b) f = 1; else return; Use(f);
		int g = g + 1; // CS0165
		string h; h += "a"; // CS0165
		int[] i; i[0] = 1; // CS0165
		Assignment j; j.n = 1; // CS0165
		int k; Use(nameof(k)); Log(k);
		DateTime l; Use(l); // CS0165
		int? m; Use(m); // CS0165
		TimeSpan o; Use(o); // CS0165
		Guid p; Use(p); // CS0165
		DateTimeOffset q; Use(q); // CS0165
		int r, s; (r, s) = (1, 2); Use(r + s);
	}

	void Arguments()
	{
		int a; Out(out a); Use(a);
		int c; Ref(ref c); // CS0165
		int d; Both(out d, d); // CS0165
		int e; Both(j: 1, i: out e); Use(e);
		int f; ((dynamic)this).Out(out f); Use(f);
	}

	unsafe void Pointers() { int a; int* p = &a; Use(a); }

	void Conditions(object o)
	{
		int a; if (b && Out(out a)) Use(a);
		int c; if (b || Out(out c)) Use(c); // CS0165
		int d; if (!b || !Out(out d)) return; Use(d);
		int e; if (false) Use(e);
		int f; if (next?.Out(out f) == true) Use(f);
		int g; if (next?.Out(out g) ?? false) Use(g);
		int h; if ((b && Out(out h)) == true) Use(h);
		int i; if (b ? Out(out i) : false) Use(i);
		int j; Use(b ? j = 1 : 2); Use(j); // CS0165
		int k; bool both = b && Out(out k); Use(k); // CS0165
		if (o is int l && l > 0) Use(l);
		if (o is int m || b) Use(m); // CS0165
		if (!(o is string p)) return; Use(p);
		if (o is long q) { } Use(q); // CS0165
		if (n is int r) { } Use(r);
	}

	void Loops(int[] all)
	{
		int a; while (b) a = 1; Use(a); // CS0165
		int c; while (true) { c = 1; if (b) break; } Use(c);
		int d; do d = 1; while (b); Use(d);
		int e; foreach (int each in all) e = each; Use(e); // CS0165
		for (int f; b; Use(f)) f = 1;
		for (int g; b; Use(g)) { if (b) continue; g = 1; } // CS0165
		int h; switch (n) { case 0: h = 1; break; default: h = 2; break; } Use(h);
		int i; switch (n) { case 0: i = 1; break; } Use(i); // CS0165
		switch (n) { case 0: int j = 1; break; case 1: Use(j); break; } // CS0165
		int k; switch (n) { case 0: k = 1; break; default: goto case 0; } Use(k);
	}

	void Jumps()
	{
		int a; if (b) goto one; a = 1; one: Use(a); // CS0165
		int c; goto three; two: Use(c); return; three: if (b) goto two; // CS0165
		int d; try { goto four; } finally { d = 1; } four: Use(d);
		int e; try { e = 1; } catch { } Use(e); // CS0165
		int f; try { f = 1; } catch (Exception x) { Use(x); throw; } Use(f);
		int g; try { g = 1; } finally { Use(g); } // CS0165
		int h; try { } catch (Exception) when (b && Out(out h)) { Use(h); }
	}

	void Functions(int[] all)
	{
		int a; Action reads = () => Use(a); // CS0165
		int c; Action writes = () => { c = 1; Use(c); }; Use(c); // CS0165
		Action again = () => again(); // CS0165
		int d; void Set() { d = 1; } Set(); Use(d);
		int e; void Get() { Use(e); } e = 1; Get();
		int f; void Early() { Use(f); }
		Early(); // CS0165
		int g; void Recurse() { if (b) Recurse(); else g = 1; } Recurse(); Use(g);
		void Own() { int h; Use(h); } // CS0165
		int i; Use(from each in all where each > i select each); // CS0165
	}

	void Structs()
	{
		Empty a; Use(a);
		Pair c; c.X = 1; c.Y = c.X; Use(c);
		Pair d; d.X = 1; Use(d); // CS0165
		Pair e; Use(e.X); // CS0170
		Pair f; Use(f.Sum); // CS0165
		Automatic g; g.A = 1; // CS0165
		(int, int) h; h.Item1 = 1; h.Item2 = 2; Use(h);
		Pair i; Out(out i.X); Out(out i.Y); Use(i);
	}

	void Never(out int a) { } // CS0177
	void Thrown(out int a) { throw new Exception(); }
	void Read(out int a) { Use(a); a = 1; } // CS0269
	void Filled(out Pair p) { p.X = p.Y = 0; }
	bool Passed(out int a) => Out(out a);
	bool Short(out int a) => b; // CS0177
	bool Late(out int a) { try { return true; } finally { a = 1; } }

	bool Early(out int a)
	{
		if (b) return false; // CS0177
		a = 1;
		return true;
	}
}
