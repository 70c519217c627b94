using System.Collections.Generic;

namespace System.Reflection
{
    [Flags]
    public enum BindingFlags
    {
        Default = 0,
        IgnoreCase = 1,
        DeclaredOnly = 2,
        Instance = 4,
        Static = 8,
        Public = 16,
        NonPublic = 32,
        FlattenHierarchy = 64,
        InvokeMethod = 256,
        CreateInstance = 512,
        GetField = 1024,
        SetField = 2048,
        GetProperty = 4096,
        SetProperty = 8192,
        ExactBinding = 65536,
        OptionalParamBinding = 262144,
    }

    [Flags]
    public enum MemberTypes
    {
        Constructor = 1,
        Event = 2,
        Field = 4,
        Method = 8,
        Property = 16,
        TypeInfo = 32,
        Custom = 64,
        NestedType = 128,
        All = 191,
    }

    [Flags]
    public enum CallingConventions
    {
        Standard = 1,
        VarArgs = 2,
        Any = 3,
        HasThis = 32,
        ExplicitThis = 64,
    }

    public delegate bool TypeFilter(Type m, object filterCriteria);

    public struct ParameterModifier { }

    public sealed class Missing
    {
        public static readonly Missing Value = new Missing();
    }

    public interface ICustomAttributeProvider
    {
        object[] GetCustomAttributes(bool inherit);
        object[] GetCustomAttributes(Type attributeType, bool inherit);
        bool IsDefined(Type attributeType, bool inherit);
    }

    public abstract class MemberInfo : ICustomAttributeProvider
    {
        public virtual extern string Name { get; }
        public virtual extern Type DeclaringType { get; }
        public abstract MemberTypes MemberType { get; }

        public override extern string ToString();

        public override extern bool Equals(object obj);

        public override int GetHashCode() => Name.GetHashCode();

        // HasAttributes is true for a member with any attribute, and for a type with one of a missing class.
        internal extern bool HasAttributes();
        internal extern bool IsAttributeDefined(Type attributeType, bool inherit);
        internal extern object[] FindAttributes(Type attributeType, bool inherit);

        // Unlike the static methods of Attribute, these ignore the attributes of an overridden property.
        public bool IsDefined(Type attributeType, bool inherit) =>
            IsAttributeDefined(attributeType, inherit && !(this is PropertyInfo));

        public object[] GetCustomAttributes(Type attributeType, bool inherit) =>
            FindAttributes(attributeType, inherit && !(this is PropertyInfo));

        public object[] GetCustomAttributes(bool inherit) => GetCustomAttributes(typeof(object), inherit);

        // Has asks whether the member is declared with a modifier, such as "static".
        internal extern bool Has(string modifier);

        // ValueType is the type of a field, property or event, or what a method returns.
        internal extern Type ValueType { get; }
        internal extern Type[] ParameterTypes { get; }

        internal extern string ParameterName(int position);

        // ParameterHas also knows the modifier "optional".
        internal extern bool ParameterHas(int position, string modifier);
        internal extern object ParameterDefault(int position);

        // Accessor gives a property's getter or setter, or an event's adder or remover.
        internal extern MethodInfo Accessor(bool setter, bool nonPublic);

        internal ParameterInfo[] Parameters()
        {
            Type[] types = ParameterTypes;
            var parameters = new ParameterInfo[types.Length];
            for (int i = 0; i < types.Length; i++)
            {
                parameters[i] = new ParameterInfo(this, i, types[i]);
            }

            return parameters;
        }

        internal virtual void CheckTarget(object target)
        {
            if (Has("static"))
            {
                return;
            }

            if (target == null)
            {
                throw new TargetException(
                    "Non-static " + (this is FieldInfo ? "field" : "method") + " requires a target.");
            }

            if (!DeclaringType.IsInstanceOfType(target))
            {
                throw new TargetException("Object does not match target type.");
            }
        }
    }

    public class FieldInfo : MemberInfo
    {
        public static bool operator ==(FieldInfo left, FieldInfo right) => Equals(left, right);

        public static bool operator !=(FieldInfo left, FieldInfo right) => !Equals(left, right);

        public bool IsStatic => Has("static");
        public bool IsPublic => Has("public");
        public bool IsPrivate => Has("private");
        public bool IsFamily => Has("protected");
        public bool IsAssembly => Has("internal");
        public bool IsSpecialName => Has("special");
        public override MemberTypes MemberType => MemberTypes.Field;
        public Type FieldType => ValueType;
        public bool IsLiteral => Has("const");
        public bool IsInitOnly => Has("readonly");

        extern object Load(object target);
        extern void Store(object target, object value);

        public object GetValue(object obj)
        {
            CheckTarget(obj);
            return Load(obj);
        }

        public object GetRawConstantValue() =>
            FieldType.IsEnum ? Convert.ChangeType(Load(null), Type.GetTypeCode(FieldType)) : Load(null);

        public void SetValue(object obj, object value)
        {
            CheckTarget(obj);
            if (IsLiteral)
            {
                throw new FieldAccessException("Cannot set a constant field.");
            }

            Store(obj, Binder.Coerce(value, FieldType));
        }
    }

    public class PropertyInfo : MemberInfo
    {
        public static bool operator ==(PropertyInfo left, PropertyInfo right) => Equals(left, right);

        public static bool operator !=(PropertyInfo left, PropertyInfo right) => !Equals(left, right);

        public override MemberTypes MemberType => MemberTypes.Property;
        public Type PropertyType => ValueType;
        public bool CanRead => (object)GetMethod != null;
        public bool CanWrite => (object)SetMethod != null;

        public ParameterInfo[] GetIndexParameters() => Parameters();

        public MethodInfo[] GetAccessors() => GetAccessors(false);

        public MethodInfo[] GetAccessors(bool nonPublic) =>
            Array.FindAll(new[] { Accessor(false, nonPublic), Accessor(true, nonPublic) }, method => method != null);

        public MethodInfo GetMethod => Accessor(false, true);

        public MethodInfo GetGetMethod() => Accessor(false, false);

        public MethodInfo GetGetMethod(bool nonPublic) => Accessor(false, nonPublic);

        public MethodInfo SetMethod => Accessor(true, true);

        public MethodInfo GetSetMethod() => Accessor(true, false);

        public MethodInfo GetSetMethod(bool nonPublic) => Accessor(true, nonPublic);

        public object GetValue(object obj) => GetValue(obj, null);

        public object GetValue(object obj, object[] index) =>
            (GetMethod ?? throw new ArgumentException("Property Get method was not found.")).Invoke(obj, index);

        public void SetValue(object obj, object value) => SetValue(obj, value, null);

        public void SetValue(object obj, object value, object[] index) =>
            (SetMethod ?? throw new ArgumentException("Property set method not found."))
                .Invoke(obj, new List<object>(index ?? new object[0]) { value }.ToArray());
    }

    public class EventInfo : MemberInfo
    {
        public static bool operator ==(EventInfo left, EventInfo right) => Equals(left, right);

        public static bool operator !=(EventInfo left, EventInfo right) => !Equals(left, right);

        public override MemberTypes MemberType => MemberTypes.Event;
        public Type EventHandlerType => ValueType;

        public void AddEventHandler(object target, Delegate handler) =>
            Accessor(false, true).Invoke(target, new object[] { handler });

        public void RemoveEventHandler(object target, Delegate handler) =>
            Accessor(true, true).Invoke(target, new object[] { handler });
    }

    public static class CustomAttributeExtensions
    {
        public static bool IsDefined(this MemberInfo element, Type attributeType) =>
            element.IsAttributeDefined(attributeType, true);

        public static Attribute GetCustomAttribute(this MemberInfo element, Type attributeType) =>
            Attribute.GetCustomAttribute(element, attributeType, true);

        public static T GetCustomAttribute<T>(this MemberInfo element) where T : Attribute =>
            (T)Attribute.GetCustomAttribute(element, typeof(T), true);

        public static IEnumerable<T> GetCustomAttributes<T>(this MemberInfo element) where T : Attribute =>
            (T[])element.FindAttributes(typeof(T), true);

        public static Attribute GetCustomAttribute(this MemberInfo element, Type attributeType, bool inherit) =>
            Attribute.GetCustomAttribute(element, attributeType, inherit);

        public static T GetCustomAttribute<T>(this MemberInfo element, bool inherit) where T : Attribute =>
            (T)Attribute.GetCustomAttribute(element, typeof(T), inherit);

        public static IEnumerable<T> GetCustomAttributes<T>(this MemberInfo element, bool inherit)
            where T : Attribute => (T[])element.FindAttributes(typeof(T), inherit);

        public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element) =>
            Attribute.GetCustomAttributes(element);

        public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element, Type attributeType) =>
            Attribute.GetCustomAttributes(element, attributeType);
    }
}
