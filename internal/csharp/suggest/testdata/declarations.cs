using Game;

class Overrides : Item
{
	Overrides(Serial serial) { } // CS1729 Call base(serial)
	public override void Deserialie(int version) { } // CS0115 surely Did you mean Deserialize?
	public override void OnAdded(object holder) { } // CS0115 surely Change to void OnAdded(IEntity holder)
	public override void OnDrop(Item on) { } // CS0115 Change to bool OnDrop(Item on, int amount)
	public override void OnNothing() { } // CS0115 Remove override, so that it is a new member
	public override void OnTick() { } // CS0507 surely Make OnTick protected
	public override int Weight { get { return 1; } } // CS1715 surely Change the type to double
	public override double LabelNumber { get { return 1; } } // CS1715 Change the type to int
}

class Shop : Vendor { } // CS0534 Add the 2 missing members
class Lamp : ILit { } // CS0535 Add the 3 missing members
class Bag : System.Collections.Generic.IEnumerable<int> { } // CS0535 Add the 2 missing members
class Errand : Quest { public void Complete() { } } // CS0534 surely Add override to Complete
class Hidden : System.IDisposable { void Dispose() { } } // CS0737 surely Make Dispose public

class Explicit : System.IDisposable
{
	void System.IDisposable.Dispse() { } // CS0539 surely Did you mean Dispose?
}

static class Tools { public void Run() { } } // CS0708 surely Make Run static
