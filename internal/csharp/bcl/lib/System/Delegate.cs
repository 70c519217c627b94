namespace System
{
    public abstract class Delegate : ICloneable
    {
        public static extern Delegate Combine(Delegate a, Delegate b);
        public static extern Delegate Remove(Delegate source, Delegate value);
        public extern Delegate[] GetInvocationList();

        public extern object Target { get; }

        // AssignsOutside says that it is a lambda which assigns more than its own variables.
        internal extern bool AssignsOutside { get; }
        public extern Reflection.MethodInfo Method { get; }

        public override extern bool Equals(object obj);

        public override int GetHashCode() => GetType().GetHashCode();

        public object Clone() => this;

        public static bool operator ==(Delegate d1, Delegate d2) =>
            (object)d1 == null ? (object)d2 == null : (object)d2 != null && d1.Equals(d2);

        public static bool operator !=(Delegate d1, Delegate d2) =>
            (object)d1 == null ? (object)d2 != null : (object)d2 == null || !d1.Equals(d2);

        public static Delegate Combine(params Delegate[] delegates)
        {
            Delegate all = null;
            foreach (Delegate d in delegates)
            {
                all = Combine(all, d);
            }

            return all;
        }

        public object DynamicInvoke(params object[] args) => GetType().GetMethod("Invoke").Invoke(this, args);

        // Bind gives null when the method does not fit the delegate type.
        static extern Delegate Bind(Type type, object target, Reflection.MethodInfo method);

        public static Delegate CreateDelegate(Type type, Reflection.MethodInfo method) =>
            CreateDelegate(type, null, method, true);

        public static Delegate CreateDelegate(Type type, Reflection.MethodInfo method, bool throwOnBindFailure) =>
            CreateDelegate(type, null, method, throwOnBindFailure);

        public static Delegate CreateDelegate(Type type, object firstArgument, Reflection.MethodInfo method) =>
            CreateDelegate(type, firstArgument, method, true);

        public static Delegate CreateDelegate(Type type, object target, string method) =>
            BindNamed(type, target, target.GetType(), method);

        public static Delegate CreateDelegate(Type type, Type target, string method) =>
            BindNamed(type, null, target, method);

        public static Delegate CreateDelegate(
            Type type, object firstArgument, Reflection.MethodInfo method, bool throwOnBindFailure)
        {
            if (type == null)
            {
                throw new ArgumentNullException("type");
            }

            if (method == null)
            {
                throw new ArgumentNullException("method");
            }

            Delegate bound = Bind(type, firstArgument, method);
            if (bound == null && throwOnBindFailure)
            {
                throw Unbound();
            }

            return bound;
        }

        static Delegate BindNamed(Type type, object target, Type owner, string name)
        {
            var flags = Reflection.BindingFlags.Public | Reflection.BindingFlags.NonPublic;
            flags |= target == null ? Reflection.BindingFlags.Static : Reflection.BindingFlags.Instance;
            foreach (var member in owner.GetMember(name, Reflection.MemberTypes.Method, flags))
            {
                Delegate bound = Bind(type, target, (Reflection.MethodInfo)member);
                if (bound != null)
                {
                    return bound;
                }
            }

            throw Unbound();
        }

        static Exception Unbound() =>
            new ArgumentException(
                "Cannot bind to the target method because its signature or security transparency "
                    + "is not compatible with that of the delegate type.");
    }

    public abstract class MulticastDelegate : Delegate { }

    public delegate void Action();

    public delegate TResult Func<out TResult>();

    public delegate void Action<in T>(T arg);

    public delegate TResult Func<in T, out TResult>(T arg);

    public delegate void Action<in T1, in T2>(T1 arg1, T2 arg2);

    public delegate TResult Func<in T1, in T2, out TResult>(T1 arg1, T2 arg2);

    public delegate void Action<in T1, in T2, in T3>(T1 arg1, T2 arg2, T3 arg3);

    public delegate TResult Func<in T1, in T2, in T3, out TResult>(T1 arg1, T2 arg2, T3 arg3);

    public delegate void Action<in T1, in T2, in T3, in T4>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);

    public delegate TResult Func<in T1, in T2, in T3, in T4, out TResult>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);

    public delegate void Action<in T1, in T2, in T3, in T4, in T5>(T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5);

    public delegate TResult Func<in T1, in T2, in T3, in T4, in T5, out TResult>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5);

    public delegate void Action<in T1, in T2, in T3, in T4, in T5, in T6>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6);

    public delegate TResult Func<in T1, in T2, in T3, in T4, in T5, in T6, out TResult>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6);

    public delegate void Action<in T1, in T2, in T3, in T4, in T5, in T6, in T7>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7);

    public delegate TResult Func<in T1, in T2, in T3, in T4, in T5, in T6, in T7, out TResult>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7);

    public delegate void Action<in T1, in T2, in T3, in T4, in T5, in T6, in T7, in T8>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7, T8 arg8);

    public delegate TResult Func<in T1, in T2, in T3, in T4, in T5, in T6, in T7, in T8, out TResult>(
        T1 arg1, T2 arg2, T3 arg3, T4 arg4, T5 arg5, T6 arg6, T7 arg7, T8 arg8);

    public delegate bool Predicate<in T>(T obj);

    public delegate int Comparison<in T>(T x, T y);

    public delegate TOutput Converter<in TInput, out TOutput>(TInput input);

    public delegate void EventHandler(object sender, EventArgs e);

    public delegate void EventHandler<TEventArgs>(object sender, TEventArgs e);

    public delegate void UnhandledExceptionEventHandler(object sender, UnhandledExceptionEventArgs e);

    public delegate void AsyncCallback(IAsyncResult ar);
}
