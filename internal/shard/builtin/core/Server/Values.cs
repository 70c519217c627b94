using System;
using System.Collections.Generic;

namespace Server
{
    public struct Serial : IComparable<Serial>
    {
        private const int FirstItem = 0x40000000;

        private static int s_Mobiles;
        private static int s_Items;

        public static readonly Serial MinusOne = new Serial(-1);
        public static readonly Serial Zero = new Serial(0);

        public static Serial NewMobile => Free(0, ref s_Mobiles);
        public static Serial NewItem => Free(FirstItem, ref s_Items);

        private readonly int m_Value;

        private Serial(int value)
        {
            m_Value = value;
        }

        private static Serial Free(int first, ref int last)
        {
            while (World.FindEntity(first + ++last) != null) { }

            return new Serial(first + last);
        }

        public int Value => m_Value;
        public bool IsValid => m_Value > 0;
        public bool IsItem => m_Value >= FirstItem;
        public bool IsMobile => IsValid && !IsItem;

        public int CompareTo(Serial other) => m_Value.CompareTo(other.m_Value);

        public override bool Equals(object o) => o is Serial && this == (Serial)o;

        public override int GetHashCode() => m_Value;

        public override string ToString() => "0x" + m_Value.ToString("X8");

        public static bool operator ==(Serial l, Serial r) => l.m_Value == r.m_Value;

        public static bool operator !=(Serial l, Serial r) => l.m_Value != r.m_Value;

        public static implicit operator int(Serial a) => a.m_Value;

        public static implicit operator Serial(int a) => new Serial(a);
    }

    public struct Body
    {
        private readonly int m_BodyID;

        public Body(int bodyID)
        {
            m_BodyID = bodyID;
        }

        public int BodyID => m_BodyID;
        public bool IsMale => IsOneOf(183, 185, 400, 402, 605, 607, 666, 694, 750);
        public bool IsFemale => IsOneOf(184, 186, 401, 403, 606, 608, 667, 695, 751);
        public bool IsGhost => IsOneOf(402, 403, 607, 608, 694, 695, 970);
        public bool IsGargoyle => IsOneOf(666, 667, 694, 695);
        public bool IsHuman => (IsMale || IsFemale) && !IsGhost;
        public bool IsAnimal => m_BodyID >= 200 && m_BodyID < 400;
        public bool IsMonster => m_BodyID > 0 && !IsAnimal && !IsMale && !IsFemale;

        private bool IsOneOf(params int[] ids) => Array.IndexOf(ids, m_BodyID) >= 0;

        public override bool Equals(object o) => o is Body && this == (Body)o;

        public override int GetHashCode() => m_BodyID;

        public override string ToString() => "0x" + m_BodyID.ToString("X");

        public static bool operator ==(Body l, Body r) => l.m_BodyID == r.m_BodyID;

        public static bool operator !=(Body l, Body r) => l.m_BodyID != r.m_BodyID;

        public static implicit operator int(Body a) => a.m_BodyID;

        public static implicit operator Body(int a) => new Body(a);
    }

    public class Poison
    {
        public static Poison Lesser { get; } = new Poison("Lesser", 0);
        public static Poison Regular { get; } = new Poison("Regular", 1);
        public static Poison Greater { get; } = new Poison("Greater", 2);
        public static Poison Deadly { get; } = new Poison("Deadly", 3);
        public static Poison Lethal { get; } = new Poison("Lethal", 4);

        public string Name { get; }

        public int Level { get; }

        private Poison(string name, int level)
        {
            Name = name;
            Level = level;
        }

        public static Poison GetPoison(int level) =>
            level >= 0 && level <= 4 ? new[] { Lesser, Regular, Greater, Deadly, Lethal }[level] : null;

        public override string ToString() => Name;
    }

    public class Race
    {
        public static Race Human { get; } = new Race(0, "Human", 400, 402);
        public static Race Elf { get; } = new Race(1, "Elf", 605, 607);
        public static Race Gargoyle { get; } = new Race(2, "Gargoyle", 666, 694);
        public static List<Race> AllRaces { get; } = new List<Race> { Human, Elf, Gargoyle };
        public static Race DefaultRace => Human;

        public int RaceID { get; }
        public string Name { get; }

        public int MaleBody { get; }
        public int FemaleBody => MaleBody + 1;
        public int MaleGhostBody { get; }
        public int FemaleGhostBody => MaleGhostBody + 1;

        private Race(int raceID, string name, int body, int ghost)
        {
            RaceID = raceID;
            Name = name;
            MaleBody = body;
            MaleGhostBody = ghost;
        }

        public override string ToString() => Name;
    }

    // Either a cliloc number or a string.
    public class TextDefinition
    {
        public int Number { get; }
        public string String { get; }
        public bool IsEmpty => Number <= 0 && String == null;

        public TextDefinition(int number)
        {
            Number = number;
        }

        public TextDefinition(string text)
        {
            String = text;
        }

        public TextDefinition(int number, string text)
        {
            Number = number;
            String = text;
        }

        public override string ToString() => Number > 0 ? "#" + Number : String ?? "";

        public static implicit operator TextDefinition(int v) => new TextDefinition(v);

        public static implicit operator TextDefinition(string s) => new TextDefinition(s);

        public static implicit operator int(TextDefinition m) => m == null ? 0 : m.Number;

        public static implicit operator string(TextDefinition m) => m == null ? null : m.String;

        public static void SendMessageTo(Mobile m, TextDefinition def)
        {
            if (def != null && def.Number > 0)
            {
                m.SendLocalizedMessage(def.Number);
            }
            else if (def != null && def.String != null)
            {
                m.SendMessage(def.String);
            }
        }

        public static void AddHtmlText(
            Gumps.Gump g,
            int x,
            int y,
            int width,
            int height,
            TextDefinition def,
            bool back,
            bool scroll,
            int numberColor = -1,
            int stringColor = -1)
        {
            if (def == null || def.IsEmpty)
            {
                return;
            }

            if (def.Number <= 0)
            {
                g.AddHtml(
                    x,
                    y,
                    width,
                    height,
                    stringColor < 0
                        ? def.String
                        : "<BASEFONT COLOR=#" + stringColor.ToString("X6") + ">" + def.String + "</BASEFONT>",
                    back,
                    scroll);
            }
            else if (numberColor < 0)
            {
                g.AddHtmlLocalized(x, y, width, height, def.Number, back, scroll);
            }
            else
            {
                g.AddHtmlLocalized(x, y, width, height, def.Number, numberColor, back, scroll);
            }
        }
    }
}
