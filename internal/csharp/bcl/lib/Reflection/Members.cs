using System.Collections.Generic;

namespace System.Reflection
{
    [Flags]
    public enum BindingFlags
    {
        Default = 0, IgnoreCase = 1, DeclaredOnly = 2, Instance = 4, Static = 8, Public = 16, NonPublic = 32, FlattenHierarchy = 64, InvokeMethod = 256,
        CreateInstance = 512, GetField = 1024, SetField = 2048, GetProperty = 4096, SetProperty = 8192, ExactBinding = 65536, OptionalParamBinding = 262144
    }

    [Flags]
    public enum MemberTypes { Constructor = 1, Event = 2, Field = 4, Method = 8, Property = 16, TypeInfo = 32, Custom = 64, NestedType = 128, All = 191 }

    [Flags]
    public enum CallingConventions { Standard = 1, VarArgs = 2, Any = 3, HasThis = 32, ExplicitThis = 64 }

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
        internal extern bool Carries(Type attributeType, bool inherit);
        internal extern object[] Carried(Type attributeType, bool inherit);

        // Unlike the static methods of Attribute, these never look at the property that one overrides.
        public bool IsDefined(Type attributeType, bool inherit) => Carries(attributeType, inherit && !(this is PropertyInfo));
        public object[] GetCustomAttributes(Type attributeType, bool inherit) => Carried(attributeType, inherit && !(this is PropertyInfo));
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
            for (int i = 0; i < types.Length; i++) parameters[i] = new ParameterInfo(this, i, types[i]);
            return parameters;
        }

        internal virtual void CheckTarget(object target)
        {
            if (Has("static")) return;
            if (target == null) throw new TargetException("Non-static " + (this is FieldInfo ? "field" : "method") + " requires a target.");
            if (!DeclaringType.IsInstanceOfType(target)) throw new TargetException("Object does not match target type.");
        }
    }

    //each Info: FieldInfo | PropertyInfo | MethodBase | EventInfo
    public partial class $Info : MemberInfo
    {
        public static bool operator ==($Info left, $Info right) => Equals(left, right);
        public static bool operator !=($Info left, $Info right) => !Equals(left, right);
    }
    //end

    //each Info: FieldInfo | MethodBase
    public partial class $Info
    {
        //each Trait modifier: Static static | Public public | Private private | Family protected | Assembly internal
        public bool Is$Trait => Has("$modifier");
        //end
        public bool IsSpecialName => Has("special");
    }
    //end

    public partial class FieldInfo
    {
        public override MemberTypes MemberType => MemberTypes.Field;
        public Type FieldType => ValueType;
        public bool IsLiteral => Has("const");
        public bool IsInitOnly => Has("readonly");
        extern object Load(object target);
        extern void Store(object target, object value);
        public object GetValue(object obj) { CheckTarget(obj); return Load(obj); }
        public object GetRawConstantValue() => FieldType.IsEnum ? Convert.ChangeType(Load(null), Type.GetTypeCode(FieldType)) : Load(null);

        public void SetValue(object obj, object value)
        {
            CheckTarget(obj);
            if (IsLiteral) throw new FieldAccessException("Cannot set a constant field.");
            Store(obj, Binder.Coerce(value, FieldType));
        }
    }

    public partial class PropertyInfo
    {
        public override MemberTypes MemberType => MemberTypes.Property;
        public Type PropertyType => ValueType;
        public bool CanRead => (object)GetMethod != null;
        public bool CanWrite => (object)SetMethod != null;
        public ParameterInfo[] GetIndexParameters() => Parameters();
        public MethodInfo[] GetAccessors() => GetAccessors(false);
        public MethodInfo[] GetAccessors(bool nonPublic) => Array.FindAll(new[] { Accessor(false, nonPublic), Accessor(true, nonPublic) }, method => method != null);

        //each Verb setter: Get false | Set true
        public MethodInfo $VerbMethod => Accessor($setter, true);
        public MethodInfo Get$VerbMethod() => Accessor($setter, false);
        public MethodInfo Get$VerbMethod(bool nonPublic) => Accessor($setter, nonPublic);
        //end

        public object GetValue(object obj) => GetValue(obj, null);
        public object GetValue(object obj, object[] index) => (GetMethod ?? throw new ArgumentException("Property Get method was not found.")).Invoke(obj, index);
        public void SetValue(object obj, object value) => SetValue(obj, value, null);
        public void SetValue(object obj, object value, object[] index) =>
            (SetMethod ?? throw new ArgumentException("Property set method not found.")).Invoke(obj, new List<object>(index ?? new object[0]) { value }.ToArray());
    }

    public partial class EventInfo
    {
        public override MemberTypes MemberType => MemberTypes.Event;
        public Type EventHandlerType => ValueType;
        public void AddEventHandler(object target, Delegate handler) => Accessor(false, true).Invoke(target, new object[] { handler });
        public void RemoveEventHandler(object target, Delegate handler) => Accessor(true, true).Invoke(target, new object[] { handler });
    }

    public abstract partial class MethodBase
    {
        public static extern MethodBase GetCurrentMethod();
        public bool IsAbstract => Has("abstract");
        public bool IsVirtual => Has("virtual");
        public bool IsConstructor => this is ConstructorInfo;
        public bool IsGenericMethod => GetGenericArguments().Length > 0;
        public bool IsGenericMethodDefinition => Array.Exists(GetGenericArguments(), type => type.IsGenericParameter);
        public extern Type[] GetGenericArguments();
        public ParameterInfo[] GetParameters() => Parameters();
        public object Invoke(object obj, BindingFlags invokeAttr, Binder binder, object[] parameters, Globalization.CultureInfo culture) => Invoke(obj, parameters);

        // Call takes arguments of the right types, and writes back those passed by reference.
        extern object Call(object target, object[] arguments);

        public object Invoke(object obj, object[] parameters)
        {
            if (this is MethodInfo) CheckTarget(obj);
            Type[] types = ParameterTypes;
            if (types.Length != (parameters == null ? 0 : parameters.Length)) throw new TargetParameterCountException();
            var arguments = new object[types.Length];
            for (int i = 0; i < types.Length; i++) arguments[i] = parameters[i] is Missing ? ParameterDefault(i) : Binder.Coerce(parameters[i], types[i]);
            object result;
            try { result = Call(obj, arguments); }
            catch (Exception e) { throw new TargetInvocationException("Exception has been thrown by the target of an invocation.", e); }
            for (int i = 0; i < types.Length; i++)
                if (ParameterHas(i, "ref")) parameters[i] = arguments[i];
            return result;
        }
    }

    public class MethodInfo : MethodBase
    {
        public override MemberTypes MemberType => MemberTypes.Method;
        public Type ReturnType => ValueType;
        public extern MethodInfo MakeGenericMethod(params Type[] typeArguments);
        public extern MethodInfo GetBaseDefinition();
        public Delegate CreateDelegate(Type delegateType) => Delegate.CreateDelegate(delegateType, this);
        public Delegate CreateDelegate(Type delegateType, object target) => Delegate.CreateDelegate(delegateType, target, this);
    }

    // The Method of a delegate that was made from a lambda. It can be invoked, but the compiler chooses its name and class.
    sealed class LambdaInfo : MethodInfo
    {
        const string Why = "the name that the compiler gives a lambda";

        public override string Name { get { Runtime.Host.MarkInexact(Why); return base.Name; } }
        public override Type DeclaringType { get { Runtime.Host.MarkInexact(Why); return base.DeclaringType; } }
        public override string ToString() => Name;
        public override int GetHashCode() => base.Name.GetHashCode();
        internal override void CheckTarget(object target) { }
    }

    public class ConstructorInfo : MethodBase
    {
        public override MemberTypes MemberType => MemberTypes.Constructor;

        public object Invoke(object[] parameters)
        {
            if (DeclaringType.IsAbstract) throw new MemberAccessException("Cannot create an instance of " + DeclaringType + " because it is an abstract class.");
            return Invoke(null, parameters);
        }
    }

    public class ParameterInfo
    {
        readonly Type type;
        internal ParameterInfo(MemberInfo member, int position, Type type) { Member = member; Position = position; this.type = type; }
        public MemberInfo Member { get; }
        public int Position { get; }
        public string Name => Member.ParameterName(Position);
        public bool IsOut => Member.ParameterHas(Position, "out");
        public bool IsIn => Member.ParameterHas(Position, "in");
        public bool IsOptional => Member.ParameterHas(Position, "optional");
        public bool HasDefaultValue => IsOptional;
        public object DefaultValue => IsOptional ? Member.ParameterDefault(Position) : DBNull.Value;

        public Type ParameterType
        {
            get
            {
                if (Member.ParameterHas(Position, "ref")) Runtime.Host.MarkInexact("the type of a parameter passed by reference");
                return type;
            }
        }

        public bool IsDefined(Type attributeType, bool inherit)
        {
            if (attributeType != typeof(ParamArrayAttribute)) Runtime.Host.MarkInexact("the attributes of a parameter");
            return attributeType == typeof(ParamArrayAttribute) && Member.ParameterHas(Position, "params");
        }
    }

    public static class CustomAttributeExtensions
    {
        public static bool IsDefined(this MemberInfo element, Type attributeType) => element.Carries(attributeType, true);
        //each more inherit: ; true | , bool inherit; inherit
        public static Attribute GetCustomAttribute(this MemberInfo element, Type attributeType $more) => Attribute.GetCustomAttribute(element, attributeType, $inherit);
        public static T GetCustomAttribute<T>(this MemberInfo element $more) where T : Attribute => (T)Attribute.GetCustomAttribute(element, typeof(T), $inherit);
        public static IEnumerable<T> GetCustomAttributes<T>(this MemberInfo element $more) where T : Attribute => (T[])element.Carried(typeof(T), $inherit);
        //end
        public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element) => Attribute.GetCustomAttributes(element);
        public static IEnumerable<Attribute> GetCustomAttributes(this MemberInfo element, Type attributeType) => Attribute.GetCustomAttributes(element, attributeType);
    }
}
