namespace System.Reflection
{
    // Binder chooses among members, and fits arguments to them, as reflection's default binder does.
    public abstract class Binder
    {
        // Widens says whether reflection converts a value of one type to another.
        // A null type is that of the null value.
        static extern bool Widens(Type from, Type to);

        // SelectSingle gives the one member of a name. A member hides those of base classes that look the same.
        internal static MemberInfo SelectSingle(MemberInfo[] members)
        {
            if (members.Length == 0)
            {
                return null;
            }

            MemberInfo first = members[0];
            for (int i = 1; i < members.Length; i++)
            {
                MemberInfo other = members[i];
                bool hidden = other.DeclaringType != first.DeclaringType
                    && Fits(first.ParameterTypes, other.ParameterTypes)
                    && Fits(other.ParameterTypes, first.ParameterTypes);
                if (!hidden || (first is PropertyInfo && first.ValueType != other.ValueType))
                {
                    throw new AmbiguousMatchException();
                }
            }

            return first;
        }

        internal static MemberInfo SelectBest(MemberInfo[] candidates, Type[] arguments)
        {
            if (arguments == null)
            {
                throw new ArgumentNullException("types");
            }

            MemberInfo[] fitting = Array.FindAll(candidates, candidate => Takes(candidate, arguments));
            if (fitting.Length < 2)
            {
                return fitting.Length == 0 ? null : fitting[0];
            }

            return Array.Find(
                fitting, best => Array.TrueForAll(fitting, other => Fits(best.ParameterTypes, other.ParameterTypes)))
                ?? throw new AmbiguousMatchException();
        }

        // A type by reference fits only a ref or out parameter of that very type.
        static bool Takes(MemberInfo member, Type[] arguments)
        {
            Type[] parameters = member.ParameterTypes;
            for (int i = 0; i < arguments.Length && i < parameters.Length; i++)
            {
                if (arguments[i] is ByRefType byRef)
                {
                    if (byRef.element != parameters[i] || !member.ParameterHas(i, "ref"))
                    {
                        return false;
                    }

                    arguments = (Type[])arguments.Clone();
                    arguments[i] = byRef.element;
                }
            }

            return Fits(arguments, parameters);
        }

        static bool Fits(Type[] arguments, Type[] parameters)
        {
            if (arguments.Length != parameters.Length)
            {
                return false;
            }

            for (int i = 0; i < arguments.Length; i++)
            {
                if (!Widens(arguments[i], parameters[i]))
                {
                    return false;
                }
            }

            return true;
        }

        // PackParamArray gathers the last arguments into a method's params array, or gives null if they do not fit.
        internal static object[] PackParamArray(MethodBase method, object[] arguments)
        {
            Type[] types = method.ParameterTypes;
            int last = types.Length - 1;
            if (last < 0 || arguments.Length < last || !method.ParameterHas(last, "params"))
            {
                return null;
            }

            Type element = types[last].GetElementType();
            Array rest = Array.CreateInstance(element, arguments.Length - last);
            var packed = new object[types.Length];
            for (int i = 0; i < arguments.Length; i++)
            {
                if (!Widens(arguments[i]?.GetType(), i < last ? types[i] : element))
                {
                    return null;
                }

                if (i < last)
                {
                    packed[i] = arguments[i];
                }
                else
                {
                    rest.SetValue(Coerce(arguments[i], element), i - last);
                }
            }

            packed[last] = rest;
            return packed;
        }

        internal static object Coerce(object value, Type type)
        {
            if (value == null)
            {
                return type.IsValueType ? Activator.CreateInstance(type) : null;
            }

            Type actual = value.GetType();
            if (type.IsAssignableFrom(actual))
            {
                return value;
            }

            if (type.IsEnum && Widens(actual, Enum.GetUnderlyingType(type)))
            {
                return Enum.ToObject(type, value);
            }

            if (Widens(actual, type))
            {
                return Convert.ChangeType(value is char code ? (int)code : value, type);
            }

            throw new ArgumentException("Object of type '" + actual + "' cannot be converted to type '" + type + "'.");
        }
    }
}
