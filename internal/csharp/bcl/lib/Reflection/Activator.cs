using System.Reflection;

namespace System
{
    public static class Activator
    {
        // Default gives a value type's zero value.
        static extern object Default(Type type);

        public static T CreateInstance<T>() => (T)CreateInstance(typeof(T), false);

        public static object CreateInstance(Type type) => CreateInstance(type, false);

        public static object CreateInstance(Type type, params object[] args) =>
            CreateInstance(type, BindingFlags.Default, null, args, null);

        public static object CreateInstance(Type type, object[] args, object[] activationAttributes) =>
            CreateInstance(type, args);

        public static object CreateInstance(Type type, bool nonPublic) =>
            CreateInstance(
                type,
                BindingFlags.Instance | BindingFlags.Public | (nonPublic ? BindingFlags.NonPublic : 0),
                null,
                null,
                null);

        public static object CreateInstance(
            Type type, BindingFlags bindingAttr, Binder binder, object[] args, Globalization.CultureInfo culture)
        {
            if (type == null)
            {
                throw new ArgumentNullException("type");
            }

            if (type.ContainsGenericParameters)
            {
                throw new ArgumentException(
                    "Cannot create an instance of " + type + " because Type.ContainsGenericParameters is true.");
            }

            if (type.IsAbstract)
            {
                throw new MissingMethodException(
                    type.IsInterface
                        ? "Cannot create an instance of an interface."
                        : "Cannot create an abstract class.");
            }

            args = args ?? Array.Empty<object>();
            if (args.Length == 0 && type.IsValueType && type.GetConstructor(Type.EmptyTypes) == null)
            {
                return Default(type);
            }

            ConstructorInfo[] constructors = (bindingAttr & BindingFlags.Instance) == 0
                ? type.GetConstructors()
                : type.GetConstructors(bindingAttr);
            var best = (ConstructorInfo)Binder.SelectBest(constructors, Array.ConvertAll(args, arg => arg?.GetType()));
            if (best != null)
            {
                return best.Invoke(args);
            }

            foreach (ConstructorInfo constructor in constructors)
            {
                if (Binder.PackParamArray(constructor, args) is object[] packed)
                {
                    return constructor.Invoke(packed);
                }
            }

            throw new MissingMethodException(
                args.Length == 0
                    ? "No parameterless constructor defined for this object."
                    : "Constructor on type '" + type.FullName + "' not found.");
        }
    }
}
