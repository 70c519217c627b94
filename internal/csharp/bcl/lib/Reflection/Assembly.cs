using System.Reflection;

namespace System.Reflection
{
    // There is one assembly for each symbols.Origin: the library, the referenced projects, the built-in core,
    // the core and the scripts.
    public class Assembly
    {
        static readonly Assembly[] all =
        {
            new Assembly(0),
            new Assembly(1),
            new Assembly(2),
            new Assembly(3),
            new Assembly(4)
        };

        readonly int origin;

        Assembly(int origin)
        {
            this.origin = origin;
        }

        public static Assembly Of(int origin) => all[origin];

        // CallerOrigin gives the origin of the innermost method outside the library, or of the one that many calls
        // further out.
        internal static extern int CallerOrigin(int depth);
        static extern Type[] TypesOf(int origin);
        static extern Type Find(int origin, string name, bool ignoreCase);

        public static Assembly GetExecutingAssembly() => all[CallerOrigin(0)];

        public static Assembly GetCallingAssembly() => all[CallerOrigin(1)];

        public static Assembly GetEntryAssembly() => all[3];

        public static Assembly GetAssembly(Type type) => type.Assembly;

        public string Location => IO.Path.GetFullPath(origin == 3 ? "Server.exe" : Name + ".dll");
        string Name => origin == 0 ? "mscorlib" : origin == 4 ? "Scripts" : "Server";

        public AssemblyName GetName() => new AssemblyName(Name) { isGuessed = true };

        public Type[] GetTypes() => TypesOf(origin);

        public Type[] GetExportedTypes() => Array.FindAll(GetTypes(), type => type.IsVisible);

        public Type GetType(string name) => GetType(name, false, false);

        public Type GetType(string name, bool throwOnError) => GetType(name, throwOnError, false);

        public Type GetType(string name, bool throwOnError, bool ignoreCase)
        {
            Type found = Find(origin, name, ignoreCase);
            if (found == null && origin == 0 && name.StartsWith("System.", StringComparison.Ordinal))
            {
                Runtime.Host.MarkInexact("a search for the type " + name);
            }

            return found
                ?? (throwOnError ? throw new TypeLoadException("Could not load type '" + name + "'.") : (Type)null);
        }
    }

    public sealed class AssemblyName
    {
        string name;
        internal bool isGuessed;

        public AssemblyName(string assemblyName)
        {
            name = assemblyName;
        }

        public string Name
        {
            get
            {
                if (isGuessed)
                {
                    Runtime.Host.MarkInexact("the name of an assembly");
                }

                return name;
            }
            set
            {
                name = value;
                isGuessed = false;
            }
        }
    }
}

namespace System
{
    public sealed class AppDomain
    {
        public static AppDomain CurrentDomain { get; } = new AppDomain();
        public string BaseDirectory => AppContext.BaseDirectory;

        public event UnhandledExceptionEventHandler UnhandledException;
        public event EventHandler ProcessExit;

        public Assembly[] GetAssemblies()
        {
            Runtime.Host.MarkInexact("the list of loaded assemblies");
            return new[] { Assembly.Of(0), Assembly.GetEntryAssembly(), Assembly.Of(4) };
        }
    }

    public static class AppContext
    {
        public static string BaseDirectory => IO.Path.GetFullPath("./");
    }
}
