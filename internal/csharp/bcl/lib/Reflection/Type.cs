using System.Reflection;

namespace System
{
    // There is one Type object for each type, so == compares references.
    public class Type : MemberInfo
    {
        const BindingFlags DefaultLookup = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static;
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

        public extern bool IsAbstract { get; }
        public extern bool IsSealed { get; }
        public extern bool IsClass { get; }
        public extern bool IsInterface { get; }
        public extern bool IsEnum { get; }
        public extern bool IsValueType { get; }
        public extern bool IsPrimitive { get; }
        public extern bool IsArray { get; }
        public extern bool IsPublic { get; }
        public extern bool IsNestedPublic { get; }
        public extern bool IsNestedPrivate { get; }
        public extern bool IsVisible { get; }
        public extern bool IsGenericType { get; }
        public extern bool IsGenericTypeDefinition { get; }
        public extern bool IsGenericParameter { get; }
        public extern bool ContainsGenericParameters { get; }
        public bool IsConstructedGenericType => IsGenericType && !IsGenericTypeDefinition;
        public bool IsNested => DeclaringType != null;
        public bool IsNotPublic => !IsPublic && !IsNested;
        public bool HasElementType => IsArray;
        public bool IsByRef => this is ByRefType;
        public bool IsPointer => false;
        public bool IsSpecialName => false;

        public extern bool IsAssignableFrom(Type c);
        public extern bool IsSubclassOf(Type c);

        public bool IsAssignableTo(Type targetType) => targetType != null && targetType.IsAssignableFrom(this);

        public bool IsInstanceOfType(object o) => o != null && IsAssignableFrom(o.GetType());

        public extern Type[] GetInterfaces();
        public extern Type GetInterface(string name, bool ignoreCase);

        public Type GetInterface(string name) => GetInterface(name, false);

        public Type[] FindInterfaces(TypeFilter filter, object filterCriteria) =>
            Array.FindAll(GetInterfaces(), type => filter(type, filterCriteria));

        public extern Type GetElementType();
        public extern int GetArrayRank();
        public extern Type MakeArrayType();

        public Type MakeByRefType() => new ByRefType(this);
        public extern Type[] GetGenericArguments();

        public Type[] GenericTypeArguments => IsConstructedGenericType ? GetGenericArguments() : EmptyTypes;

        public extern Type GetGenericTypeDefinition();
        public extern Type MakeGenericType(params Type[] typeArguments);

        public Type GetEnumUnderlyingType() => Enum.GetUnderlyingType(this);

        public Array GetEnumValues() => Enum.GetValues(this);

        public string[] GetEnumNames() => Enum.GetNames(this);

        public static extern TypeCode GetTypeCode(Type type);

        public static Type[] GetTypeArray(object[] args) =>
            Array.ConvertAll(args, arg => arg == null ? throw new ArgumentNullException() : arg.GetType());

        public static Type GetType(string typeName) => GetType(typeName, false, false);

        public static Type GetType(string typeName, bool throwOnError) => GetType(typeName, throwOnError, false);

        public static Type GetType(string typeName, bool throwOnError, bool ignoreCase) =>
            Assembly.Of(Assembly.CallerOrigin(0)).GetType(typeName, false, ignoreCase)
                ?? Assembly.Of(0).GetType(typeName, throwOnError, ignoreCase);

        // Declared lists the members of some kinds that have a name, or any name for null: the type's own, then the
        // inherited.
        extern MemberInfo[] Declared(MemberTypes kinds, string name, BindingFlags flags);

        MemberInfo[] Members(MemberTypes kinds, string name, BindingFlags flags)
        {
            MemberInfo[] members = Declared(kinds, name, flags);
            if (Origin == 0 && BaseType == typeof(Runtime.Anonymous))
            {
                Runtime.Host.MarkInexact("the members of an anonymous object");
            }
            else if (name == null && Origin == 0 && !IsMemberListExact(kinds))
            {
                Runtime.Host.MarkInexact("the list of a .NET type's members");
            }

            if (IsEnum && (kinds & MemberTypes.Field) != 0)
            {
                return Linq.Enumerable.ToArray(
                    Linq.Enumerable.Concat(Storage.Declared(MemberTypes.Field, name, flags), members));
            }

            // The library lacks some of .NET's methods, and has fields of its own.
            bool mayDiffer =
                kinds == MemberTypes.Method || kinds == MemberTypes.Field && (flags & BindingFlags.NonPublic) != 0;
            if (name != null && members.Length == 0 && Origin == 0 && mayDiffer && this != typeof(object))
            {
                Runtime.Host.MarkInexact("a search for the member " + FullName + "." + name);
            }

            return members;
        }

        // IsMemberListExact reports whether listing these kinds of member gives .NET's answer.
        // Constructors count, since Activator lists them only to pick one.
        bool IsMemberListExact(MemberTypes kinds) =>
            IsEnum
                || this == typeof(object)
                || kinds == MemberTypes.Constructor
                || kinds == MemberTypes.Property && this == typeof(string);

        // An enum's first field is the one that holds its number.
        struct EnumStorage<T>
        {
            public T value__;
        }

        Type Storage => typeof(EnumStorage<>).MakeGenericType(GetEnumUnderlyingType());

        T[] Members<T>(MemberTypes kind, string name, BindingFlags flags)
        {
            MemberInfo[] members = Members(kind, name, flags);
            var typed = new T[members.Length];
            members.CopyTo(typed, 0);
            return typed;
        }

        static string NameNotNull(string name) => name ?? throw new ArgumentNullException("name");

        public MemberInfo[] GetMembers() => GetMembers(DefaultLookup);

        public MemberInfo[] GetMembers(BindingFlags bindingAttr) => Members(MemberTypes.All, null, bindingAttr);

        public MemberInfo[] GetMember(string name) => GetMember(name, DefaultLookup);

        public MemberInfo[] GetMember(string name, BindingFlags bindingAttr) =>
            GetMember(name, MemberTypes.All, bindingAttr);

        public MemberInfo[] GetMember(string name, MemberTypes type, BindingFlags bindingAttr) =>
            Members(type, NameNotNull(name), bindingAttr);

        public FieldInfo[] GetFields() => GetFields(DefaultLookup);

        public FieldInfo[] GetFields(BindingFlags bindingAttr) =>
            Members<FieldInfo>(MemberTypes.Field, null, bindingAttr);

        public FieldInfo GetField(string name) => GetField(name, DefaultLookup);

        public FieldInfo GetField(string name, BindingFlags bindingAttr) =>
            (FieldInfo)Binder.SelectSingle(Members(MemberTypes.Field, NameNotNull(name), bindingAttr));

        public PropertyInfo[] GetProperties() => GetProperties(DefaultLookup);

        public PropertyInfo[] GetProperties(BindingFlags bindingAttr) =>
            Members<PropertyInfo>(MemberTypes.Property, null, bindingAttr);

        public PropertyInfo GetProperty(string name) => GetProperty(name, DefaultLookup);

        public PropertyInfo GetProperty(string name, BindingFlags bindingAttr) =>
            (PropertyInfo)Binder.SelectSingle(Members(MemberTypes.Property, NameNotNull(name), bindingAttr));

        public MethodInfo[] GetMethods() => GetMethods(DefaultLookup);

        public MethodInfo[] GetMethods(BindingFlags bindingAttr) =>
            Members<MethodInfo>(MemberTypes.Method, null, bindingAttr);

        public MethodInfo GetMethod(string name) => GetMethod(name, DefaultLookup);

        public MethodInfo GetMethod(string name, BindingFlags bindingAttr) =>
            (MethodInfo)Binder.SelectSingle(Members(MemberTypes.Method, NameNotNull(name), bindingAttr));

        public EventInfo[] GetEvents() => GetEvents(DefaultLookup);

        public EventInfo[] GetEvents(BindingFlags bindingAttr) =>
            Members<EventInfo>(MemberTypes.Event, null, bindingAttr);

        public EventInfo GetEvent(string name) => GetEvent(name, DefaultLookup);

        public EventInfo GetEvent(string name, BindingFlags bindingAttr) =>
            (EventInfo)Binder.SelectSingle(Members(MemberTypes.Event, NameNotNull(name), bindingAttr));

        public Type[] GetNestedTypes() => GetNestedTypes(DefaultLookup);

        public Type[] GetNestedTypes(BindingFlags bindingAttr) =>
            Members<Type>(MemberTypes.NestedType, null, bindingAttr);

        public Type GetNestedType(string name) => GetNestedType(name, DefaultLookup);

        public Type GetNestedType(string name, BindingFlags bindingAttr) =>
            (Type)Binder.SelectSingle(Members(MemberTypes.NestedType, NameNotNull(name), bindingAttr));

        public PropertyInfo GetProperty(string name, Type returnType) =>
            Array.Find(
                Members<PropertyInfo>(MemberTypes.Property, NameNotNull(name), DefaultLookup),
                found => found.PropertyType == returnType);

        public PropertyInfo GetProperty(
            string name,
            BindingFlags bindingAttr,
            Binder binder,
            Type returnType,
            Type[] types,
            ParameterModifier[] modifiers) =>
            (PropertyInfo)Binder.SelectBest(
                Array.FindAll(
                    Members(MemberTypes.Property, NameNotNull(name), bindingAttr),
                    found => returnType == null || found.ValueType == returnType),
                types);

        public MethodInfo GetMethod(string name, Type[] types) => GetMethod(name, DefaultLookup, null, types, null);

        public MethodInfo GetMethod(string name, BindingFlags bindingAttr, Type[] types) =>
            GetMethod(name, bindingAttr, null, types, null);

        public MethodInfo GetMethod(
            string name,
            BindingFlags bindingAttr,
            Binder binder,
            CallingConventions callConvention,
            Type[] types,
            ParameterModifier[] modifiers) => GetMethod(name, bindingAttr, binder, types, modifiers);

        public MethodInfo GetMethod(
            string name, BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
            (MethodInfo)Binder.SelectBest(Members(MemberTypes.Method, NameNotNull(name), bindingAttr), types);

        public object InvokeMember(string name, BindingFlags invokeAttr, Binder binder, object target, object[] args)
        {
            if ((invokeAttr & (DefaultLookup | BindingFlags.NonPublic)) == 0)
            {
                invokeAttr |= DefaultLookup;
            }

            if ((invokeAttr & (BindingFlags.GetField | BindingFlags.SetField)) != 0
                && GetField(name, invokeAttr) is FieldInfo field)
            {
                if ((invokeAttr & BindingFlags.GetField) != 0)
                {
                    return field.GetValue(target);
                }

                field.SetValue(target, args[0]);
                return null;
            }

            string prefix =
                (invokeAttr & BindingFlags.GetProperty) != 0 ? "get_"
                : (invokeAttr & BindingFlags.SetProperty) != 0 ? "set_"
                : "";
            MethodInfo method =
                GetMethod(prefix + name, invokeAttr, Array.ConvertAll(args ?? new object[0], arg => arg?.GetType()));
            return (method ?? throw new MissingMethodException("Method '" + FullName + "." + name + "' not found."))
                .Invoke(target, args);
        }

        public ConstructorInfo[] GetConstructors() => GetConstructors(BindingFlags.Public | BindingFlags.Instance);

        public ConstructorInfo[] GetConstructors(BindingFlags bindingAttr) =>
            Members<ConstructorInfo>(MemberTypes.Constructor, null, bindingAttr);

        public ConstructorInfo GetConstructor(Type[] types) =>
            GetConstructor(BindingFlags.Public | BindingFlags.Instance, null, types, null);

        public ConstructorInfo GetConstructor(
            BindingFlags bindingAttr, Binder binder, Type[] types, ParameterModifier[] modifiers) =>
            (ConstructorInfo)Binder.SelectBest(Members(MemberTypes.Constructor, null, bindingAttr), types);
    }

    // Every Type object is one of these, as in .NET.
    sealed class RuntimeType : Type { }

    // It serves only to find a method that has a ref or out parameter.
    sealed class ByRefType : Type
    {
        internal readonly Type element;

        internal ByRefType(Type element)
        {
            this.element = element;
        }
    }
}
