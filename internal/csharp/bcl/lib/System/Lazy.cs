namespace System
{
    public class Lazy<T>
    {
        readonly Func<T> factory;
        T value;
        Exception failure;

        public Lazy() { }

        public Lazy(Func<T> valueFactory)
        {
            factory = valueFactory;
        }

        public Lazy(Func<T> valueFactory, bool isThreadSafe)
        {
            factory = valueFactory;
        }

        public bool IsValueCreated { get; private set; }

        public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

        public T Value
        {
            get
            {
                if (IsValueCreated)
                {
                    return value;
                }

                if (failure != null)
                {
                    throw failure;
                }

                try
                {
                    value = factory == null ? Activator.CreateInstance<T>() : factory();
                }
                catch (Exception e)
                {
                    if (factory != null)
                    {
                        failure = e;
                    }

                    throw;
                }

                IsValueCreated = true;
                return value;
            }
        }
    }

    // Nothing is ever collected, so a weak reference is a strong one.
    public class WeakReference
    {
        public WeakReference(object target)
        {
            Target = target;
        }

        public virtual object Target { get; set; }
        public virtual bool IsAlive => Target != null;
    }

    public sealed class WeakReference<T> where T : class
    {
        T held;

        public WeakReference(T target)
        {
            held = target;
        }

        public void SetTarget(T target) => held = target;

        public bool TryGetTarget(out T target) => (target = held) != null;
    }
}
