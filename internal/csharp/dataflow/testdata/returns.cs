using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading.Tasks;

class Returns
{
	const bool Always = true;
	const string Nothing = null;
	const decimal Rate = 2m;
	bool b;
	int n;

	int Empty() { } // CS0161
	int OneBranch() { if (b) return 1; } // CS0161
	int BothBranches() { if (b) return 1; else throw new Exception(); }
	int Endless() { while (true) { } }
	int EndlessFor() { for (;;) { if (b) continue; } }
	int Left() { while (true) { if (b) break; } } // CS0161
	int DeadBreak() { while (Always) { if (!Always) break; } }
	int ByConstant() { if (Always) return 1; }
	int ByNull() { if (Nothing == null) return 1; }
	int ByDecimal() { if (Rate > 1) return 1; }
	int ByLocalConstant() { const string s = null; while (s == null) { } }
	int ByVariable() { string s = null; while (s == null) { } } // CS0161
	int Once() { do { return 1; } while (b); }
	int Continued() { do { if (b) continue; return 1; } while (b); } // CS0161
	int Each(int[] all) { foreach (int i in all) return i; } // CS0161
	int Caught() { try { return 1; } catch { } } // CS0161
	int Rethrown() { try { return 1; } catch { throw; } }
	int Finally() { try { } finally { throw new Exception(); } }
	int Used(IDisposable d) { using (d) lock (d) return 1; }
	int Jumps() { again: if (b) return 1; goto again; }
	int Backwards() { goto last; first: if (b) return 1; goto end; last: goto first; end: ; } // CS0161
	int Unused() { return 1; never: ; }
	int Typed(object o) { if (o is int j) return j; } // CS0161
	async Task Waits() { await Task.Delay(1); }
	async Task<int> Counts() { await Task.Delay(1); } // CS0161
	IEnumerable<int> Iterates() { if (b) yield return 1; }
	public static Returns operator +(Returns a, Returns c) { } // CS0161

	int Property
	{
		get { if (b) return 1; } // CS0161
		set { }
	}

	void Inner()
	{
		Func<int> some = () => { if (b) return 1; }; // CS1643
		Func<int> all = delegate { if (b) return 1; return 2; };
		Action none = () => { if (b) return; };
		int Local() { if (b) return 1; } // CS0161
		return;
		Func<int> dead = delegate { if (b) return 1; }; // CS1643
	}

	int Sections(string s, object o)
	{
		switch (n)
		{
			case 0:
			case 1: // CS0163
				n++;
			case 2: if (b) break; else goto case 3;
			case 3: while (true) { }
			case 4: { throw new Exception(); }
			case 5: if (b) break; // CS0163
			default: // CS8070
				n--;
		}
		switch (o)
		{
			case int i when i > 0: n++; // CS0163
			case string t: break;
		}
		switch (1)
		{
			case 0: n++;
			case 1: return 1;
		}
	}

	int NoDefault() { switch (n) { case 0: return 0; } } // CS0161
	int Default() { switch (n) { default: return 1; case 0: return 0; } }
	int Bools() { switch (b) { case true: return 1; case false: return 0; } } // CS0161
	int Types(object o) { switch (o) { case int i: return 1; case object p: return 0; } } // CS0161
	int AllTypes(object o) { switch (o) { case null: return 1; case object p: return 0; } }
	int AllNumbers() { switch (n) { case int i: return i; } }

	void Leaves()
	{
		while (b)
		{
			try { }
			finally
			{
				if (b) return; // CS0157
				if (b) break; // CS0157
				if (b) continue; // CS0157
				if (b) goto end; // CS0157
				while (b) break;
				inside: if (b) goto inside;
			}
			Action a = () => { break; }; // CS1632
		}
		end: ;
	}

	IEnumerable<int> Yields(ref int r) // CS1623
	{
		try { yield return 1; } catch { } // CS1626
		try { yield break; } catch { yield break; }
		try { } catch { yield return 1; } // CS1631
		try { yield return 1; } finally { }
		try { } finally { yield return 1; } // CS1625
		Action a = () => { yield break; }; // CS1621
		return null; // CS1622
	}

	List<int> NoIterator() { yield return 1; } // CS1624
}
