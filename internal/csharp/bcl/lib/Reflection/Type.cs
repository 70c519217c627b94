using System.Reflection;

namespace System
{
    // There is one Type object for each type, so == compares references.
    public class Type : MemberInfo
    {
        const BindingFlags Usual = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;
        public static readonly char Delimiter = '.';
        public static readonly Type[] EmptyTypes = new Type[0];
        public static readonly object Missing = Reflection.Missing.Value;

        public override extern string Name { get; }
        public override extern Type DeclaringType { get; }
        public override MemberTypes MemberType => IsNested ? MemberTypes.NestedType : MemberTypes.TypeInfo;
        public override extern string ToString();
        public override bool Equals(object o) => (object)this == o;
        public bool Equals(Type o) => (object)this == (object)o;
        public override int GetHashCode() => Runtime.CompilerServices.RuntimeHelpers.GetHashCode(this);
        public extern string FullName { get; }
        public extern string Namespace { get; }
        public extern Type BaseType { get; }
        public Type UnderlyingSystemType => this;
        public Assembly Assembly => Assembly.Of(Origin);
        extern int Origin { get; }

        //each Trait: Abstract | Sealed | Class | Interface | Enum | ValueType | Primitive | Array | Public | NestedPublic | NestedPrivate | Visible
        //  | GenericType | GenericTypeDefinition | GenericParameter
        public extern bool Is$Trait { get; }
        //end
        public extern bool ContainsGenericParameters { get; }
        public bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
        public bool IsNested => DeclaringType != null;
        public bool IsNotPublic => !IsPublic && !IsNested;
        public bool HasElementType => IsArray;
        public bool IsByRef => false;
        public bool IsPointer => false;
        public bool IsSpecialName => false;

        public extern bool IsAssignableFrom(Type c);
        public extern bool IsSubclassOf(Type c);
        public bool IsAssignableTo(Type targetType) => targetType != null && targetType.IsAssignableFrom(this);
        public bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());
        public extern Type[] GetInterfaces();
        public extern Type GetInterface(string name, bool ignoreCase);
        public Type GetInterface(string name) => GetInterface(name, false);
        public Type[] FindInterfaces(TypeFilter filter, object filterCriteria) => Array.FindAll(GetInterfaces(), type => filter(type, filterCriteria));
        public extern Type GetElementType();
        public extern int GetArrayRank();
        public extern Type MakeArrayType();
        public extern Type[] GetGenericArguments();
        public Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : EmptyTypes;
        public extern Type GetGenericTypeDefinition();
        public extern Type MakeGenericType(params Type[] typeArguments);
        public Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);
        public Array GetEnumValues() => Enum.GetValues(this);
        public string[] GetEnumNames() => Enum.GetNames(this);
        public static extern TypeCode GetTypeCode(Type type);
        public static Type[] GetTypeArray(object[] args) => Array.ConvertAll(args, arg => arg == null ? throw new ArgumentNullException() : arg.GetType());

        public static Type GetType(string typeName) => GetType(typeName, false, false);
        public static Type GetType(string typeName, bool throwOnError) => GetType(typeName, throwOnError, false);
        public static Type GetType(string typeName, bool throwOnError, bool ignoreCase) =>
            Assembly.Of(Assembly.CallerOrigin(0)).GetType(typeName, false, ignoreCase) ?? Assembly.Of(0).GetType(typeName, throwOnError, ignoreCase);

        // Declared lists the members of some kinds that have a name, or any name for null: the type's own, then the inherited.
        extern MemberInfo[] Declared(MemberTypes kinds, string name, BindingFlags flags);

        MemberInfo[] Members(MemberTypes kinds, string name, BindingFlags flags)
        {
            MemberInfo[] members = Declared(kinds, name, flags);
            if (Origin == 0 && BaseType == typeof(Runtime.Anonymous)) Runtime.Host.MarkInexact("the members of an anonymous object");
            else if (name == null && Origin == 0 && !HasAll(kinds)) Runtime.Host.MarkInexact("the list of a .NET type's members");
            if (IsEnum && (kinds & MemberTypes.Field) != 0)
                return Linq.Enumerable.ToArray(Linq.Enumerable.Concat(Storage.Declared(MemberTypes.Field, name, flags), members));
            // The library lacks some of .NET's methods, and has fields of its own.
            bool mayDiffer = kinds == MemberTypes.Method || kinds == MemberTypes.Field && (flags & BindingFlags.NonPublic) != 0;
            if (name != null && members.Length == 0 && Origin == 0 && mayDiffer && this != typeof(object))
                Runtime.Host.MarkInexact("a search for the member " + FullName + "." + name);
            return members;
        }

        // HasAll says that a list of these kinds of member needs no doubt. Activator lists constructors only to pick one.
        bool HasAll(MemberTypes kinds) =>
            IsEnum || this == typeof(object) || kinds == MemberTypes.Constructor || kinds == MemberTypes.Property && this == typeof(string);

        // An enum's first field is the one that holds its number.
        struct EnumStorage<T> { public T value__; }
        Type Storage => typeof(EnumStorage<>).MakeGenericType(GetEnumUnderlyingType());

        T[] Members<T>(MemberTypes kind, string name, BindingFlags flags)
        {
            MemberInfo[] members = Members(kind, name, flags);
            var typed = new T[members.Length];
            members.CopyTo(typed, 0);
            return typed;
        }

        static string Named(string name) => name ?? throw new ArgumentNullException("name");

        public MemberInfo[] GetMembers() => GetMembers(Usual);
        public MemberInfo[] GetMembers(BindingFlags bindingAttr) => Members(MemberTypes.All, null, bindingAttr);
        public MemberInfo[] GetMember(string name) => GetMember(name, Usual);
        public MemberInfo[] GetMember(string name, BindingFlags bindingAttr) => GetMember(name, MemberTypes.All, bindingAttr);
        public MemberInfo[] GetMember(string name, MemberTypes type, BindingFlags bindingAttr) => Members(type, Named(name), bindingAttr);

        //each Kind Plural Info: Field Fields FieldInfo | Property Properties PropertyInfo | Method Methods MethodInfo | Event Events EventInfo | NestedType NestedTypes Type
        public $Info[] Get$Plural() => Get$Plural(Usual);
        public $Info[] Get$Plural(BindingFlags bindingAttr) => Members<$Info>(MemberTypes.$Kind, null, bindingAttr);
        public $Info Get$Kind(string name) => Get$Kind(name, Usual);
        public $Info Get$Kind(string name, BindingFlags bindingAttr) => ($Info)Binder.Only(Members(MemberTypes.$Kind, Named(name), bindingAttr));
        //end

        public PropertyInfo GetProperty(string name, Type returnType) => Array.Find(Members<PropertyInfo>(MemberTypes.Property, Named(name), Usual), found => found.PropertyType == returnType);
        public PropertyInfo GetProperty(string name, BindingFlags bindingAttr, Binder binder, Type returnType, Type[] types, ParameterModifier[] modifiers) =>
            (PropertyInfo)Binder.Best(Array.FindAll(Members(MemberTypes.Property, Named(name), bindingAttr), found => returnType == null || found.ValueType == returnType), types);
        public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, Usual, null, types, null);
        public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types) => GetMethod(name, bindingAttr, null, types, null);
        public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Binder binder, CallingConventions callConvention, Type[] types, ParameterModifier[] modifiers) =>
            GetMethod(name, bindingAttr, binder, types, modifiers);
        public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
            (MethodInfo)Binder.Best(Members(MemberTypes.Method, Named(name), bindingAttr), types);

        public object InvokeMember(string name, BindingFlags invokeAttr, Binder binder, object target, object[] args)
        {
            if ((invokeAttr & (Usual | BindingFlags.NonPublic)) == 0) invokeAttr |= Usual;
            if ((invokeAttr & (BindingFlags.GetField | BindingFlags.SetField)) != 0 && GetField(name, invokeAttr) is FieldInfo field)
            {
                if ((invokeAttr & BindingFlags.GetField) != 0) return field.GetValue(target);
                field.SetValue(target, args[0]);
                return null;
            }
            string prefix = (invokeAttr & BindingFlags.GetProperty) != 0 ? "get_" : (invokeAttr & BindingFlags.SetProperty) != 0 ? "set_" : "";
            MethodInfo method = GetMethod(prefix + name, invokeAttr, Array.ConvertAll(args ?? new object[0], arg => arg?.GetType()));
            return (method ?? throw new MissingMethodException("Method '" + FullName + "." + name + "' not found.")).Invoke(target, args);
        }

        public ConstructorInfo[] GetConstructors() => GetConstructors(BindingFlags.Public | BindingFlags.Instance);
        public ConstructorInfo[] GetConstructors(BindingFlags bindingAttr) => Members<ConstructorInfo>(MemberTypes.Constructor, null, bindingAttr);
        public ConstructorInfo GetConstructor(Type[] types) => GetConstructor(BindingFlags.Public | BindingFlags.Instance, null, types, null);
        public ConstructorInfo GetConstructor(BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
            (ConstructorInfo)Binder.Best(Members(MemberTypes.Constructor, null, bindingAttr), types);
    }

    // Every Type object is one of these, as in .NET.
    sealed class RuntimeType : Type { }

    public static class Activator
    {
        // Default gives a value type's zero value.
        static extern object Default(Type type);

        public static T CreateInstance<T>() => (T)CreateInstance(typeof(T), false);
        public static object CreateInstance(Type type) => CreateInstance(type, false);
        public static object CreateInstance(Type type, params object[] args) => CreateInstance(type, BindingFlags.Default, null, args, null);
        public static object CreateInstance(Type type, object[] args, object[] activationAttributes) => CreateInstance(type, args);
        public static object CreateInstance(Type type, bool nonPublic) =>
            CreateInstance(type, BindingFlags.Instance | BindingFlags.Public | (nonPublic ? BindingFlags.NonPublic : 0), null, null, null);

        public static object CreateInstance(Type type, BindingFlags bindingAttr, Binder binder, object[] args, Globalization.CultureInfo culture)
        {
            if (type == null) throw new ArgumentNullException("type");
            if (type.ContainsGenericParameters) throw new ArgumentException("Cannot create an instance of " + type + " because Type.ContainsGenericParameters is true.");
            if (type.IsAbstract) throw new MissingMethodException(type.IsInterface ? "Cannot create an instance of an interface." : "Cannot create an abstract class.");
            args = args ?? Array.Empty<object>();
            if (args.Length == 0 && type.IsValueType && type.GetConstructor(Type.EmptyTypes) == null) return Default(type);
            ConstructorInfo[] constructors = (bindingAttr & BindingFlags.Instance) == 0 ? type.GetConstructors() : type.GetConstructors(bindingAttr);
            var best = (ConstructorInfo)Binder.Best(constructors, Array.ConvertAll(args, arg => arg?.GetType()));
            if (best != null) return best.Invoke(args);
            foreach (ConstructorInfo constructor in constructors)
                if (Binder.Packed(constructor, args) is object[] packed) return constructor.Invoke(packed);
            throw new MissingMethodException(args.Length == 0 ? "No parameterless constructor defined for this object." : "Constructor on type '" + type.FullName + "' not found.");
        }
    }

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
