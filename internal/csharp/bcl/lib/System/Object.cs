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

        public static bool Equals(object objA, object objB) =>
            objA == objB || (objA != null && objB != null && objA.Equals(objB));
    }

    public abstract class ValueType
    {
        public override extern bool Equals(object obj);

        public override extern int GetHashCode();
    }

    public struct Void { }

    public struct IntPtr
    {
        readonly long address;

        public IntPtr(int value)
        {
            address = value;
        }

        public IntPtr(long value)
        {
            address = value;
        }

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
        public UnhandledExceptionEventArgs(object exception, bool isTerminating)
        {
            ExceptionObject = exception;
            IsTerminating = isTerminating;
        }

        public object ExceptionObject { get; }
        public bool IsTerminating { get; }
    }

    public sealed class DBNull
    {
        DBNull() { }

        public static readonly DBNull Value = new DBNull();

        public override string ToString() => "";
    }
}
