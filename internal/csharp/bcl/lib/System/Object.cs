namespace System
{
    public class Object
    {
        public Object() { }
        public extern Type GetType();
        public virtual extern string ToString();
        public virtual bool Equals(object obj) => this == obj;
        public virtual extern int GetHashCode();
        protected extern object MemberwiseClone();
        public static bool ReferenceEquals(object objA, object objB) => objA == objB;
        public static bool Equals(object objA, object objB) => objA == objB || (objA != null && objB != null && objA.Equals(objB));
    }

    public abstract class ValueType
    {
        public override extern bool Equals(object obj);
        public override extern int GetHashCode();
    }

    public struct Void { }

    public struct Nullable<T> where T : struct
    {
        public extern Nullable(T value);
        public extern bool HasValue { get; }
        public extern T Value { get; }
        public extern T GetValueOrDefault();
        public T GetValueOrDefault(T defaultValue) => HasValue ? Value : defaultValue;
        public override bool Equals(object other) => HasValue ? Value.Equals(other) : other == null;
        public override int GetHashCode() => HasValue ? Value.GetHashCode() : 0;
        public override string ToString() => HasValue ? Value.ToString() : "";
    }

    public static class Nullable
    {
        public static Type GetUnderlyingType(Type nullableType)
        {
            if (nullableType == null) throw new ArgumentNullException("nullableType");
            bool wraps = nullableType.IsConstructedGenericType && nullableType.GetGenericTypeDefinition() == typeof(Nullable<>);
            return wraps ? nullableType.GetGenericArguments()[0] : null;
        }
    }

    public struct IntPtr
    {
        readonly long address;
        public IntPtr(int value) { address = value; }
        public IntPtr(long value) { address = value; }
        public static IntPtr Zero => default(IntPtr);
        public static int Size => 8;
        public int ToInt32() => checked((int)address);
        public long ToInt64() => address;
        public static bool operator ==(IntPtr value1, IntPtr value2) => value1.address == value2.address;
        public static bool operator !=(IntPtr value1, IntPtr value2) => value1.address != value2.address;
        public override string ToString() => address.ToString();
    }

    public struct UIntPtr { }

    public abstract class MarshalByRefObject { }

    public class EventArgs
    {
        public static readonly EventArgs Empty = new EventArgs();
    }

    public class UnhandledExceptionEventArgs : EventArgs
    {
        public UnhandledExceptionEventArgs(object exception, bool isTerminating) { ExceptionObject = exception; IsTerminating = isTerminating; }
        public object ExceptionObject { get; }
        public bool IsTerminating { get; }
    }

    public sealed class DBNull
    {
        DBNull() { }
        public static readonly DBNull Value = new DBNull();
        public override string ToString() => "";
    }

    public class Lazy<T>
    {
        readonly Func<T> factory;
        T value;
        Exception failure;

        public Lazy() { }
        public Lazy(Func<T> valueFactory) { factory = valueFactory; }
        public Lazy(Func<T> valueFactory, bool isThreadSafe) { factory = valueFactory; }
        public bool IsValueCreated { get; private set; }
        public override string ToString() => IsValueCreated ? value.ToString() : "Value is not created.";

        public T Value
        {
            get
            {
                if (IsValueCreated) return value;
                if (failure != null) throw failure;
                try { value = factory == null ? Activator.CreateInstance<T>() : factory(); }
                catch (Exception e) { if (factory != null) failure = e; throw; }
                IsValueCreated = true;
                return value;
            }
        }
    }

    // Nothing is ever collected, so a weak reference is a strong one.
    public class WeakReference
    {
        public WeakReference(object target) { Target = target; }
        public virtual object Target { get; set; }
        public virtual bool IsAlive => Target != null;
    }

    public sealed class WeakReference<T> where T : class
    {
        T held;
        public WeakReference(T target) { held = target; }
        public void SetTarget(T target) => held = target;
        public bool TryGetTarget(out T target) => (target = held) != null;
    }

    public static class GC
    {
        public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];
        public static void Collect() { }
        public static void Collect(int generation) { }
        public static void KeepAlive(object obj) { }
        public static void SuppressFinalize(object obj) { }
        public static void WaitForPendingFinalizers() { }
    }

    public static class Environment
    {
        public static string NewLine => "\n";
        public static bool Is64BitProcess => true;
        public static bool Is64BitOperatingSystem => true;
        public static bool UserInteractive => true;
        public static int CurrentManagedThreadId => 1;
        public static int TickCount => (int)TickCount64;
        public static long TickCount64 => Diagnostics.Stopwatch.GetTimestamp() / TimeSpan.TicksPerMillisecond;
        public static string CurrentDirectory => IO.Directory.GetCurrentDirectory();
        public static void Exit(int exitCode) => Runtime.Host.MarkInexact("the server would exit here");
    }

    public interface IDisposable { void Dispose(); }
    public interface ICloneable { object Clone(); }
    public interface IComparable { int CompareTo(object obj); }
    public interface IComparable<in T> { int CompareTo(T other); }
    public interface IEquatable<T> { bool Equals(T other); }
    public interface IFormattable { string ToString(string format, IFormatProvider formatProvider); }
    public interface IFormatProvider { object GetFormat(Type formatType); }
    public interface ICustomFormatter { string Format(string format, object arg, IFormatProvider formatProvider); }
    public interface IServiceProvider { object GetService(Type serviceType); }

    public interface IAsyncResult
    {
        bool IsCompleted { get; }
        object AsyncState { get; }
        bool CompletedSynchronously { get; }
        Threading.WaitHandle AsyncWaitHandle { get; }
    }
}
