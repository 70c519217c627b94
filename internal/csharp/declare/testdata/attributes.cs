using System;

namespace Shard.Attributes
{
	[AttributeUsage(AttributeTargets.Constructor | AttributeTargets.Method)]
	public class MadeAttribute : Attribute { }
	[AttributeUsage(AttributeTargets.All, AllowMultiple = true)]
	public class NoteAttribute : Attribute { }
	public class Mark : Attribute { }
	public class Plain { }
	public abstract class VagueAttribute : Attribute { }

	[Mde] // CS0246
	[Made] // CS0592
	[Flags] // CS0592
	[Note, Note, Serializable]
	public class Uses
	{
		[Made, MadeAttribute] public Uses() { } // CS0579
		[Made] int field; // CS0592
		[Plain] int a; // CS0616
		[Vague] int b; // CS0653
		[Mark] int c;
		[Mark, Mark] int d; // CS0579
		[System.Obsolet] int e; // CS0234
		[field: NonSerialized] event Action Fired;
		[return: Note] int Take([Note] int a,
			[Nte] int b) { return 0; } // CS0246
	}
}
