using System;
using System.Collections.Generic;
using System.Globalization;

namespace Server
{
    public static class Utility
    {
        public static int Random(int count) => RandomImpl.Next(count);

        public static int Random(int from, int count) =>
            count == 0 ? from : from + Math.Sign(count) * Random(Math.Abs(count));

        public static int RandomMinMax(int min, int max) =>
            min == max ? min : Math.Min(min, max) + Random(Math.Abs(max - min) + 1);

        public static double RandomMinMax(double min, double max) =>
            min == max ? min : Math.Min(min, max) + RandomDouble() * Math.Abs(max - min);

        public static bool RandomBool() => RandomImpl.NextBool();

        public static double RandomDouble() => RandomImpl.NextDouble();

        public static int RandomList(params int[] list) => list[Random(list.Length)];

        public static T RandomList<T>(params T[] list) => list[Random(list.Length)];

        public static int Dice(int numDice, int numSides, int bonus)
        {
            for (int die = 0; die < numDice; die++)
            {
                bonus += Random(1, numSides);
            }

            return bonus;
        }

        public static int RandomPinkHue() => Random(1201, 54);

        public static int RandomBlueHue() => Random(1301, 54);

        public static int RandomGreenHue() => Random(1401, 54);

        public static int RandomOrangeHue() => Random(1501, 54);

        public static int RandomRedHue() => Random(1601, 54);

        public static int RandomYellowHue() => Random(1701, 54);

        public static int RandomNeutralHue() => Random(1801, 108);

        public static int RandomSnakeHue() => Random(2001, 18);

        public static int RandomBirdHue() => Random(2101, 30);

        public static int RandomSlimeHue() => Random(2201, 24);

        public static int RandomAnimalHue() => Random(2301, 18);

        public static int RandomMetalHue() => Random(2401, 30);

        public static int RandomDyedHue() => Random(2, 1000);

        public static int RandomHairHue() => Random(1102, 48);

        public static int RandomSkinHue() => Random(1002, 57) | 0x8000;

        public static int RandomNondyedHue()
        {
            return Random(1201 + 100 * Random(6), 54);
        }

        public static void AssignRandomHair(Mobile m, bool randomHue = true) =>
            AssignRandomHair(m, randomHue ? RandomHairHue() : m.HairHue);

        public static void AssignRandomHair(Mobile m, int hue)
        {
            m.HairItemID =
                RandomList(0x203B, 0x203C, 0x203D, 0x2044, 0x2045, 0x2047, 0x2049, 0x204A, m.Female ? 0x2046 : 0x2048);
            m.HairHue = hue;
        }

        public static void AssignRandomFacialHair(Mobile m, bool randomHue = true) =>
            AssignRandomFacialHair(m, randomHue ? RandomHairHue() : m.FacialHairHue);

        public static void AssignRandomFacialHair(Mobile m, int hue)
        {
            m.FacialHairItemID = m.Female ? 0 : RandomList(0x203E, 0x203F, 0x2040, 0x2041, 0x204B, 0x204C, 0x204D);
            m.FacialHairHue = hue;
        }

        public static bool InRange(IPoint2D p1, IPoint2D p2, int range) =>
            Math.Abs(p1.X - p2.X) <= range && Math.Abs(p1.Y - p2.Y) <= range;

        public static string FixHtml(string str) =>
            str == null ? "" : str.Replace('<', '(').Replace('>', ')').Replace('#', '-');

        public static string Intern(string str) => str;

        public static int ToInt32(string value)
        {
            int number;

            if (value.StartsWith("0x"))
            {
                int.TryParse(value.Substring(2), NumberStyles.HexNumber, null, out number);
            }
            else
            {
                int.TryParse(value, out number);
            }

            return number;
        }

        public static double ToDouble(string value)
        {
            double number;
            double.TryParse(value, out number);
            return number;
        }

        public static bool ToBoolean(string value) => Insensitive.Equals(value == null ? null : value.Trim(), "true");

        public static void PushColor(ConsoleColor color) { }

        public static void PopColor() { }
    }

    public static class ColUtility
    {
        public static void Free<T>(List<T> list) => list?.Clear();

        public static void For<T>(IEnumerable<T> list, Action<int, T> action)
        {
            int index = 0;
            ForEach(list, item => action(index++, item));
        }

        public static void ForEach<T>(IEnumerable<T> list, Action<T> action)
        {
            if (list != null && action != null)
            {
                new List<T>(list).ForEach(action);
            }
        }
    }
}
