namespace System.Reflection
{
    public abstract class MethodBase : MemberInfo
    {
        public static bool operator ==(MethodBase left, MethodBase right) => Equals(left, right);

        public static bool operator !=(MethodBase left, MethodBase right) => !Equals(left, right);

        public bool IsStatic => Has("static");
        public bool IsPublic => Has("public");
        public bool IsPrivate => Has("private");
        public bool IsFamily => Has("protected");
        public bool IsAssembly => Has("internal");
        public bool IsSpecialName => Has("special");

        public static extern MethodBase GetCurrentMethod();

        public bool IsAbstract => Has("abstract");
        public bool IsVirtual => Has("virtual");
        public bool IsConstructor => this is ConstructorInfo;
        public bool IsGenericMethod => GetGenericArguments().Length > 0;
        public bool IsGenericMethodDefinition => Array.Exists(GetGenericArguments(), type => type.IsGenericParameter);

        public extern Type[] GetGenericArguments();

        public ParameterInfo[] GetParameters() => Parameters();

        public object Invoke(
            object obj,
            BindingFlags invokeAttr,
            Binder binder,
            object[] parameters,
            Globalization.CultureInfo culture) => Invoke(obj, parameters);

        // Call takes arguments of the right types, and writes back those passed by reference.
        extern object Call(object target, object[] arguments);

        public object Invoke(object obj, object[] parameters)
        {
            if (this is MethodInfo)
            {
                CheckTarget(obj);
            }

            Type[] types = ParameterTypes;
            if (types.Length != (parameters == null ? 0 : parameters.Length))
            {
                throw new TargetParameterCountException();
            }

            var arguments = new object[types.Length];
            for (int i = 0; i < types.Length; i++)
            {
                arguments[i] = parameters[i] is Missing ? ParameterDefault(i) : Binder.Coerce(parameters[i], types[i]);
            }

            object result;
            try
            {
                result = Call(obj, arguments);
            }
            catch (Exception e)
            {
                throw new TargetInvocationException("Exception has been thrown by the target of an invocation.", e);
            }

            for (int i = 0; i < types.Length; i++)
            {
                if (ParameterHas(i, "ref"))
                {
                    parameters[i] = arguments[i];
                }
            }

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

        public Delegate CreateDelegate(Type delegateType, object target) =>
            Delegate.CreateDelegate(delegateType, target, this);
    }

    // The Method of a delegate that was made from a lambda.
    // It can be invoked, but the compiler chooses its name and class.
    sealed class LambdaInfo : MethodInfo
    {
        const string Reason = "the name that the compiler gives a lambda";

        public override string Name
        {
            get
            {
                Runtime.Host.MarkInexact(Reason);
                return base.Name;
            }
        }

        public override Type DeclaringType
        {
            get
            {
                Runtime.Host.MarkInexact(Reason);
                return base.DeclaringType;
            }
        }

        public override string ToString() => Name;

        public override int GetHashCode() => base.Name.GetHashCode();

        internal override void CheckTarget(object target) { }
    }

    public class ConstructorInfo : MethodBase
    {
        public override MemberTypes MemberType => MemberTypes.Constructor;

        public object Invoke(object[] parameters)
        {
            if (DeclaringType.IsAbstract)
            {
                throw new MemberAccessException(
                    "Cannot create an instance of " + DeclaringType + " because it is an abstract class.");
            }

            return Invoke(null, parameters);
        }
    }

    public class ParameterInfo
    {
        readonly Type type;

        internal ParameterInfo(MemberInfo member, int position, Type type)
        {
            Member = member;
            Position = position;
            this.type = type;
        }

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
                if (Member.ParameterHas(Position, "ref"))
                {
                    Runtime.Host.MarkInexact("the type of a parameter passed by reference");
                }

                return type;
            }
        }

        public bool IsDefined(Type attributeType, bool inherit)
        {
            if (attributeType != typeof(ParamArrayAttribute))
            {
                Runtime.Host.MarkInexact("the attributes of a parameter");
            }

            return attributeType == typeof(ParamArrayAttribute) && Member.ParameterHas(Position, "params");
        }
    }
}
