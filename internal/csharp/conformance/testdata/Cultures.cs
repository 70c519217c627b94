using System;
using System.Globalization;
using System.Linq;
using static Out;

public static class Cultures
{
    public static bool Read(string text, out int number) => int.TryParse(text, out number);

    public static bool Read(string text, out long number) => long.TryParse(text + "0", out number);

    public static void TestNumbers()
    {
        foreach (string name in new[] { "en-GB", "de-DE", "pt-BR", "it-IT", "nl-NL", "tr-TR" })
        {
            var culture = new CultureInfo(name);
            P((-1234567.25).ToString("N2", culture), 12345.ToString("#,0", culture), string.Format(culture, "{0}", 0.5));
        }

        foreach (string name in new[] { "fr-FR", "cs-CZ", "es-ES", "pl-PL", "ru-RU" })
        {
            var culture = new CultureInfo(name);
            P(1234.5.ToString(culture), double.Parse("-2,5", culture), Convert.ToInt32("12", culture));
        }
    }

    public static void TestDates()
    {
        var date = new DateTime(2024, 3, 7, 9, 5, 1);
        foreach (string name in new[] { "en-GB", "de-DE", "pt-BR", "fr-FR" })
        {
            P(new[] { "d", "t", "T", "g", "G" }.Select(format => date.ToString(format, new CultureInfo(name))));
        }
    }

    public static void TestMethodsByReference()
    {
        var arguments = new object[] { "4", null };
        Type byRef = typeof(long).MakeByRefType();
        P(typeof(Cultures).GetMethod("Read", new[] { typeof(string), byRef }).Invoke(null, arguments), arguments[1]);
        P(byRef.IsByRef, typeof(Cultures).GetMethod("Read", new[] { typeof(string), typeof(byte).MakeByRefType() }) == null);
    }

    public static void TestSortingPartOfKeysAndItems()
    {
        int[] keys = { 9, 3, 1, 2, 0 };
        string[] items = { "a", "b", "c", "d", "e" };
        Array.Sort(keys, items, 1, 3);
        P(keys, items);
        Array.Sort((Array)keys, items, 0, 2);
        P(keys, items, Try(() => { Array.Sort(keys, new int[2], 1, 3); return 0; }));
    }

    public static void TestParallelQueries()
    {
        P(Enumerable.Range(1, 5).AsParallel().AsOrdered().Select(n => n * n).ToArray(), new[] { 1, 2 }.AsParallel().Sum());
    }
}
