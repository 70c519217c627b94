namespace System.Reflection
{
    // Binder chooses among members, and fits arguments to them, as reflection's default binder does.
    public abstract class Binder
    {
        // Widens says whether reflection converts a value of one type to another. A null type is that of the null value.
        static extern bool Widens(Type from, Type to);

        // Only gives the one member of a name. A member hides those of base classes that look the same.
        internal static MemberInfo Only(MemberInfo[] members)
        {
            if (members.Length == 0) return null;
            MemberInfo first = members[0];
            for (int i = 1; i < members.Length; i++)
            {
                MemberInfo other = members[i];
                bool hidden = other.DeclaringType != first.DeclaringType && Fits(first.ParameterTypes, other.ParameterTypes) && Fits(other.ParameterTypes, first.ParameterTypes);
                if (!hidden || (first is PropertyInfo && first.ValueType != other.ValueType)) throw new AmbiguousMatchException();
            }
            return first;
        }

        internal static MemberInfo Best(MemberInfo[] candidates, Type[] arguments)
        {
            if (arguments == null) throw new ArgumentNullException("types");
            MemberInfo[] fitting = Array.FindAll(candidates, candidate => Fits(arguments, candidate.ParameterTypes));
            if (fitting.Length < 2) return fitting.Length == 0 ? null : fitting[0];
            return Array.Find(fitting, best => Array.TrueForAll(fitting, other => Fits(best.ParameterTypes, other.ParameterTypes))) ?? throw new AmbiguousMatchException();
        }

        static bool Fits(Type[] arguments, Type[] parameters)
        {
            if (arguments.Length != parameters.Length) return false;
            for (int i = 0; i < arguments.Length; i++)
                if (!Widens(arguments[i], parameters[i])) return false;
            return true;
        }

        // Packed gathers the last arguments into a method's params array, or gives null if they do not fit.
        internal static object[] Packed(MethodBase method, object[] arguments)
        {
            Type[] types = method.ParameterTypes;
            int last = types.Length - 1;
            if (last < 0 || arguments.Length < last || !method.ParameterHas(last, "params")) return null;
            Type element = types[last].GetElementType();
            Array rest = Array.CreateInstance(element, arguments.Length - last);
            var packed = new object[types.Length];
            for (int i = 0; i < arguments.Length; i++)
            {
                if (!Widens(arguments[i]?.GetType(), i < last ? types[i] : element)) return null;
                if (i < last) packed[i] = arguments[i]; else rest.SetValue(Coerce(arguments[i], element), i - last);
            }
            packed[last] = rest;
            return packed;
        }

        internal static object Coerce(object value, Type type)
        {
            if (value == null) return type.IsValueType ? Activator.CreateInstance(type) : null;
            Type actual = value.GetType();
            if (type.IsAssignableFrom(actual)) return value;
            if (type.IsEnum && Widens(actual, Enum.GetUnderlyingType(type))) return Enum.ToObject(type, value);
            if (Widens(actual, type)) return Convert.ChangeType(value is char code ? (int)code : value, type);
            throw new ArgumentException("Object of type '" + actual + "' cannot be converted to type '" + type + "'.");
        }
    }

    // An assembly is the code of one origin: the library, a referenced project, the built-in core, the core or the scripts.
    public class Assembly
    {
        static readonly Assembly[] all = { new Assembly(0), new Assembly(1), new Assembly(2), new Assembly(3), new Assembly(4) };
        readonly int origin;

        Assembly(int origin) { this.origin = origin; }
        public static Assembly Of(int origin) => all[origin];

        // CallerOrigin gives the origin of the innermost method outside the library, or of the one that many calls further out.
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
            if (found == null && origin == 0 && name.StartsWith("System.", StringComparison.Ordinal)) Runtime.Host.MarkInexact("a search for the type " + name);
            return found ?? (throwOnError ? throw new TypeLoadException("Could not load type '" + name + "'.") : (Type)null);
        }
    }

    public sealed class AssemblyName
    {
        string name;
        internal bool isGuessed;

        public AssemblyName(string assemblyName) { name = assemblyName; }

        public string Name
        {
            get
            {
                if (isGuessed) Runtime.Host.MarkInexact("the name of an assembly");
                return name;
            }
            set { name = value; isGuessed = false; }
        }
    }
}
