// Nothing declares Lib or Thing. A reference that could not be had might, so that all unmarked lines compile.
class Unbound
{
	void Use(object o) { }

	int Endless() { while (Lib.Always) { } }
	int Compared() { if (Lib.Version > 1) return 1; }
	int Local() { const bool always = Lib.Always; while (always) { } }
	int Called() { while (Lib.IsReady()) { } } // CS0161
	int Chosen() { switch (Lib.Kind) { case 1: return 1; case 2: Use(2); } }
	int Covered(Thing t) { switch (t) { case Thing any: return 1; } }
	int After() { Lib.Run(); } // CS0161

	void Assigned()
	{
		int a; Lib.Read(out a); Use(a);
		Thing c; Use(c);
		int d; Lib.Run(); Use(d); // CS0165
		if (Lib.Read(out int e) && Lib.Find() is Thing f) Use(e);
		int b; if (Lib.Always) b = 1; Use(b);
	}
}
