namespace System
{
    public sealed class TypeInitializationException : SystemException
    {
        public TypeInitializationException(string fullTypeName, Exception innerException)
            : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException)
        {
            TypeName = fullTypeName;
        }

        public string TypeName { get; }
    }

    public class ObjectDisposedException : InvalidOperationException
    {
        public ObjectDisposedException(string objectName) : this(objectName, "Cannot access a disposed object.") { }

        public ObjectDisposedException(string objectName, string message) : base(message)
        {
            ObjectName = objectName ?? "";
        }

        public string ObjectName { get; }

        public override string Message =>
            ObjectName == "" ? base.Message : base.Message + Environment.NewLine + "Object name: '" + ObjectName + "'.";
    }

    public class SystemException : Exception
    {
        public SystemException() : base("System error.") { }

        public SystemException(string message) : base(message) { }

        public SystemException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class ApplicationException : Exception
    {
        public ApplicationException() : base("Error in the application.") { }

        public ApplicationException(string message) : base(message) { }

        public ApplicationException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class AggregateException : Exception
    {
        public AggregateException() : base("One or more errors occurred.") { }

        public AggregateException(string message) : base(message) { }

        public AggregateException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class ArithmeticException : SystemException
    {
        public ArithmeticException() : base("Overflow or underflow in the arithmetic operation.") { }

        public ArithmeticException(string message) : base(message) { }

        public ArithmeticException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class ArrayTypeMismatchException : SystemException
    {
        public ArrayTypeMismatchException()
            : base("Attempted to access an element as a type incompatible with the array.")
        {
        }

        public ArrayTypeMismatchException(string message) : base(message) { }

        public ArrayTypeMismatchException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class DivideByZeroException : ArithmeticException
    {
        public DivideByZeroException() : base("Attempted to divide by zero.") { }

        public DivideByZeroException(string message) : base(message) { }

        public DivideByZeroException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class FormatException : SystemException
    {
        public FormatException() : base("One of the identified items was in an invalid format.") { }

        public FormatException(string message) : base(message) { }

        public FormatException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class IndexOutOfRangeException : SystemException
    {
        public IndexOutOfRangeException() : base("Index was outside the bounds of the array.") { }

        public IndexOutOfRangeException(string message) : base(message) { }

        public IndexOutOfRangeException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class InvalidCastException : SystemException
    {
        public InvalidCastException() : base("Specified cast is not valid.") { }

        public InvalidCastException(string message) : base(message) { }

        public InvalidCastException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class InvalidOperationException : SystemException
    {
        public InvalidOperationException() : base("Operation is not valid due to the current state of the object.") { }

        public InvalidOperationException(string message) : base(message) { }

        public InvalidOperationException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class MemberAccessException : SystemException
    {
        public MemberAccessException() : base("Cannot access member.") { }

        public MemberAccessException(string message) : base(message) { }

        public MemberAccessException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class FieldAccessException : MemberAccessException
    {
        public FieldAccessException() : base("Attempted to access a field that is not accessible by the caller.") { }

        public FieldAccessException(string message) : base(message) { }

        public FieldAccessException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class MissingMemberException : MemberAccessException
    {
        public MissingMemberException() : base("Attempted to access a missing member.") { }

        public MissingMemberException(string message) : base(message) { }

        public MissingMemberException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class MissingMethodException : MissingMemberException
    {
        public MissingMethodException() : base("Attempted to access a missing method.") { }

        public MissingMethodException(string message) : base(message) { }

        public MissingMethodException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class NotImplementedException : SystemException
    {
        public NotImplementedException() : base("The method or operation is not implemented.") { }

        public NotImplementedException(string message) : base(message) { }

        public NotImplementedException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class NotSupportedException : SystemException
    {
        public NotSupportedException() : base("Specified method is not supported.") { }

        public NotSupportedException(string message) : base(message) { }

        public NotSupportedException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class NullReferenceException : SystemException
    {
        public NullReferenceException() : base("Object reference not set to an instance of an object.") { }

        public NullReferenceException(string message) : base(message) { }

        public NullReferenceException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class OperationCanceledException : SystemException
    {
        public OperationCanceledException() : base("The operation was canceled.") { }

        public OperationCanceledException(string message) : base(message) { }

        public OperationCanceledException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class OutOfMemoryException : SystemException
    {
        public OutOfMemoryException() : base("Insufficient memory to continue the execution of the program.") { }

        public OutOfMemoryException(string message) : base(message) { }

        public OutOfMemoryException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class OverflowException : ArithmeticException
    {
        public OverflowException() : base("Arithmetic operation resulted in an overflow.") { }

        public OverflowException(string message) : base(message) { }

        public OverflowException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class PlatformNotSupportedException : NotSupportedException
    {
        public PlatformNotSupportedException() : base("Operation is not supported on this platform.") { }

        public PlatformNotSupportedException(string message) : base(message) { }

        public PlatformNotSupportedException(string message, Exception innerException)
            : base(message, innerException)
        {
        }
    }

    public class RankException : SystemException
    {
        public RankException() : base("Attempted to operate on an array with the incorrect number of dimensions.") { }

        public RankException(string message) : base(message) { }

        public RankException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class StackOverflowException : SystemException
    {
        public StackOverflowException() : base("Operation caused a stack overflow.") { }

        public StackOverflowException(string message) : base(message) { }

        public StackOverflowException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class TimeoutException : SystemException
    {
        public TimeoutException() : base("The operation has timed out.") { }

        public TimeoutException(string message) : base(message) { }

        public TimeoutException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class TypeLoadException : SystemException
    {
        public TypeLoadException() : base("Failure has occurred while loading a type.") { }

        public TypeLoadException(string message) : base(message) { }

        public TypeLoadException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class DllNotFoundException : TypeLoadException
    {
        public DllNotFoundException() : base("Dll was not found.") { }

        public DllNotFoundException(string message) : base(message) { }

        public DllNotFoundException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class UnauthorizedAccessException : SystemException
    {
        public UnauthorizedAccessException() : base("Attempted to perform an unauthorized operation.") { }

        public UnauthorizedAccessException(string message) : base(message) { }

        public UnauthorizedAccessException(string message, Exception innerException) : base(message, innerException) { }
    }
}

namespace System.Collections.Generic
{
    public class KeyNotFoundException : SystemException
    {
        public KeyNotFoundException() : base("The given key was not present in the dictionary.") { }

        public KeyNotFoundException(string message) : base(message) { }

        public KeyNotFoundException(string message, Exception innerException) : base(message, innerException) { }
    }
}

namespace System.Runtime.CompilerServices
{
    public class SwitchExpressionException : InvalidOperationException
    {
        public SwitchExpressionException() : base("Non-exhaustive switch expression failed to match its input.") { }

        public SwitchExpressionException(string message) : base(message) { }

        public SwitchExpressionException(string message, Exception innerException) : base(message, innerException) { }
    }
}

namespace System.Security
{
    public class SecurityException : SystemException
    {
        public SecurityException() : base("Security error.") { }

        public SecurityException(string message) : base(message) { }

        public SecurityException(string message, Exception innerException) : base(message, innerException) { }
    }
}

namespace System.Threading
{
    public class ThreadAbortException : SystemException
    {
        public ThreadAbortException() : base("Thread was being aborted.") { }

        public ThreadAbortException(string message) : base(message) { }

        public ThreadAbortException(string message, Exception innerException) : base(message, innerException) { }
    }
}
