using Game;

class Code
{
	void Values(Item item, IEntity entity, double ratio, int n)
	{
		Item a = entity; // CS0266 Cast to Item
		int b = ratio * 2; // CS0266 Cast to int
		float c = 0.5; // CS0664 surely Write 0.5f
		int d = item.ReadInt; // CS0428 Call it with ()
		Item e = Item(1); // CS1955 surely Add new
		int f = item.Amount(); // CS1955 Remove the ()
		int g = "5"; // CS0029 Write 5 without quotes
		item.SetDex("5"); // CS1503 Write 5 without quotes
		if (n = 1) { } // CS0029 surely Compare with ==
	}

	int m_Count;
	static int Count() { return m_Count; } // CS0120 Make m_Count static

	void Flow(int n)
	{
		int a; a++; // CS0165 Start a as 0
		switch (n)
		{
			case 2: n++; goto case 1;
			case 1: n++; // CS0163 Add goto case 0
			case 0: n++; // CS8070 surely Add break
		}
		switch (n)
		{
			case 1: n++; // CS0163 Add break
			case 2: case 2: return; // CS0152 Remove the repeated label
			default: n++; // CS8070 Add break
		}
	}
}
