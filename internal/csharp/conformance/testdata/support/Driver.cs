using System;
using System.Globalization;
using System.Linq;
using System.Reflection;

// Driver runs one class's tests on a real runtime, in source order.
public static class Driver
{
    public static void Main(string[] args)
    {
        CultureInfo.CurrentCulture = Environment.Version.Major > 4 ? CultureInfo.InvariantCulture : new CultureInfo("en-US");
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        foreach (MethodInfo method in Type.GetType(args[0]).GetMethods().Where(m => m.Name.StartsWith("Test")).OrderBy(m => m.MetadataToken))
        {
            Console.WriteLine("== " + method.Name);
            method.Invoke(null, null);
        }
    }
}
