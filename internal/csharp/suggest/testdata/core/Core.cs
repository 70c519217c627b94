using System;

namespace Game
{
	public interface IEntity { }
	public interface ILit { bool IsLit { get; set; } void Douse(out int fuel); event Action Lit; }
	public class ConstructableAttribute : Attribute { }
	public struct Serial { }
	public enum Layer { Helm, Gloves }

	public class Item : IEntity
	{
		public Item(Serial serial) { }
		public Item(int art) { }
		public int Amount { get; set; }
		public virtual int LabelNumber { get { return 0; } }
		public virtual double Weight { get { return 0; } }
		public virtual void Deserialize(int version) { }
		public virtual void OnAdded(IEntity parent) { }
		public virtual bool OnDrop(Item target, int amount) { return true; }
		protected internal virtual void OnTick() { }
		public void AddLabel(string text) { }
		public int ReadInt() { return 0; }
		public void SetDex(int value) { }
	}

	public abstract class Vendor
	{
		public abstract string Title { get; protected set; }
		protected abstract System.Collections.Generic.List<T> Stock<T>(ref T first, params int[] @base);
	}

	public abstract class Quest { public abstract void Complete(); }
}

namespace Game.Items
{
	public class Torch { }
	public class ElvenBow { }
	public class Backpack { public class Slot { } }
	public class Timer { }
	public static class Hues { public static int Hue(this Item item) { return 0; } }
}

namespace Game.Mobiles
{
	public class Dragon { }
	public class Timer { }
}

namespace Game.Engines.Craft
{
	public class Recipe { }
}
