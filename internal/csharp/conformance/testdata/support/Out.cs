using System;
using System.Collections;

// Out is how the tests print.
public static class Out
{
    public static void P(params object[] values)
    {
        string line = "";
        for (int i = 0; i < values.Length; i++) line += (i > 0 ? " | " : "") + Show(values[i]);
        Console.WriteLine(line);
    }

    public static string Show(object value)
    {
        if (value == null) return "null";
        if (value is string || !(value is IEnumerable)) return value.ToString();
        string text = "";
        foreach (object item in (IEnumerable)value) text += ", " + Show(item);
        return "[" + (text == "" ? "" : text.Substring(2)) + "]";
    }

    // Try gives a result, or the name of the exception that it threw.
    public static string Try(Func<object> get)
    {
        try { return Show(get()); }
        catch (Exception e) { return e.GetType().Name; }
    }

    public static void Throws(Action action)
    {
        try { action(); Console.WriteLine("no exception"); }
        catch (Exception e) { Console.WriteLine(e.GetType().FullName); }
    }

    public static void Says(Action action)
    {
        try { action(); Console.WriteLine("no exception"); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); }
    }

    // Id hides a constant from the compiler, and Log shows when a value is evaluated.
    public static T Id<T>(T value) { return value; }
    public static T Log<T>(T value) { Console.Write("<" + value + ">"); return value; }
}
