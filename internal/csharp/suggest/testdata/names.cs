using System;
using Game;
using Game.Mobils; // CS0234 surely Did you mean Game.Mobiles?

class Names : Item
{
	int m_Charges, m_NextTak;

	Names() : base(1) { m_Charges = m_Charges + 1; }

	void Members(Item other, int[] all, string text)
	{
		AddLable("a"); // CS0103 surely Did you mean AddLabel?
		other.addLabel("a"); // CS1061 surely Did you mean AddLabel?
		base.Deserialie(1); // CS0117 surely Did you mean Deserialize?
		GetDex(1); // CS0103 Did you mean SetDex?
		m_Charge++; // CS0103 Did you mean m_Charges?
		m_NextTalk = m_NextTalk + 1; // CS0103 Rename m_NextTak to m_NextTalk
		Amount = text.Lenght; // CS1061 surely Did you mean Length?
		Amount = text.Count; // CS1061 surely Did you mean Length?
		Layer layer = Layer.gloves; // CS0117 surely Did you mean Gloves?
		bool isOn = True; // CS0103 surely Did you mean true?
		Amount = othr.Amount; // CS0103 Did you mean other?
		Amount = math.Abs(1); // CS0103 surely Did you mean Math?
		Amount = all.Sum(); // CS1061 surely Add using System.Linq
		Amount = other.Hue(); // CS1061 surely Add using Game.Items
		Text = text; // CS0103 Did you mean text?
		Amount = Unheard; // CS0103 none
		{ int hidden = 0; }
		Amount = hiden; // CS0103 none
	}

	void Types()
	{
		Torch a; // CS0246 surely Add using Game.Items
		List<int> b; // CS0246 surely Add using System.Collections.Generic
		Dragon c; // CS0246 surely Did you mean Game.Mobiles?
		Recipe d; // CS0246 surely Add using Game.Engines.Craft
		Seril g; // CS0246 surely Did you mean Serial?
		Int h; // CS0246 surely Did you mean int?
		Game.Items.Dragon j; // CS0234 surely Write Game.Mobiles.Dragon
		Game.items.Torch l; // CS0234 surely Did you mean Items?
		Amount = Encoding.UTF8.CodePage; // CS0103 surely Add using System.Text
	}
}
