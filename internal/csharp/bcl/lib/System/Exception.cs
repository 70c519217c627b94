namespace System
{
    enum Thrower { None, Script, Library }

    public class Exception
    {
        // The interpreter finds these two fields by position, and sets the second.
        readonly string message;
        internal Thrower thrower;
        Collections.IDictionary data;
        string source;
        public Exception() { }
        public Exception(string message) { this.message = message; }
        public Exception(string message, Exception innerException) { this.message = message; InnerException = innerException; }
        public virtual string Message
        {
            get
            {
                string text = message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";
                return IsWordedByRuntime ? Runtime.Host.DoubtMessage(text) : text;
            }
        }

        // The library has the Framework's wording. Mono has its own for these, and current .NET for most.
        bool IsWordedByRuntime => this is AggregateException || thrower == Thrower.Library && (Runtime.Host.Version != 0
            || this is NullReferenceException || this is InvalidCastException || this is Collections.Generic.KeyNotFoundException
            || this is IO.IOException || this is Xml.XmlException || message == Runtime.Faults.SameKeyMessage
            || this is ArgumentException && message.StartsWith("parsing ", StringComparison.Ordinal));
        public Exception InnerException { get; }
        public virtual string Source { get => source ?? (thrower == Thrower.None ? null : Runtime.Host.Placeholder); set => source = value; }
        public virtual string HelpLink { get; set; }
        public virtual Collections.IDictionary Data => data ?? (data = new Collections.Generic.Dictionary<object, object>());
        public virtual Exception GetBaseException() => InnerException == null ? this : InnerException.GetBaseException();

        // Scripts write this to consoles and logs, so it is given with a placeholder rather than left unknown.
        public override string ToString()
        {
            string text = GetType().ToString();
            if (!string.IsNullOrEmpty(Message)) text += ": " + Message;
            if (InnerException != null) text += " ---> " + InnerException.ToString();
            bool isKnown = thrower == Thrower.None && InnerException == null;
            return isKnown ? text : text + Environment.NewLine + "   at " + Runtime.Host.Placeholder;
        }
    }

    public class ArgumentException : SystemException
    {
        public ArgumentException() : base("Value does not fall within the expected range.") { }
        public ArgumentException(string message) : base(message) { }
        public ArgumentException(string message, Exception innerException) : base(message, innerException) { }
        public ArgumentException(string message, string paramName) : base(message) { ParamName = paramName; }
        public ArgumentException(string message, string paramName, Exception innerException) : base(message, innerException) { ParamName = paramName; }
        public virtual string ParamName { get; }
        public override string Message
        {
            get
            {
                if (string.IsNullOrEmpty(ParamName)) return base.Message;
                if (Runtime.Host.Version > 0) return base.Message + " (Parameter '" + ParamName + "')";
                string text = base.Message + Environment.NewLine + "Parameter name: " + ParamName;
                return Runtime.Host.Version < 0 ? Runtime.Host.DoubtMessage(text) : text;
            }
        }
    }

    public class ArgumentNullException : ArgumentException
    {
        public ArgumentNullException() : base("Value cannot be null.") { }
        public ArgumentNullException(string paramName) : base("Value cannot be null.", paramName) { }
        public ArgumentNullException(string paramName, string message) : base(message, paramName) { }
        public ArgumentNullException(string message, Exception innerException) : base(message, innerException) { }

        public static void ThrowIfNull(object argument, string paramName = null)
        {
            if (argument == null) throw new ArgumentNullException(paramName);
        }
    }

    public class ArgumentOutOfRangeException : ArgumentException
    {
        const string Default = "Specified argument was out of the range of valid values.";
        public ArgumentOutOfRangeException() : base(Default) { }
        public ArgumentOutOfRangeException(string paramName) : base(Default, paramName) { }
        public ArgumentOutOfRangeException(string paramName, string message) : base(message, paramName) { }
        public ArgumentOutOfRangeException(string message, Exception innerException) : base(message, innerException) { }
        public ArgumentOutOfRangeException(string paramName, object actualValue, string message) : base(message, paramName) { ActualValue = actualValue; }
        public virtual object ActualValue { get; }
        public override string Message => ActualValue == null ? base.Message : base.Message + Environment.NewLine + "Actual value was " + ActualValue.ToString() + ".";
    }

    public sealed class TypeInitializationException : SystemException
    {
        public TypeInitializationException(string fullTypeName, Exception innerException)
            : base("The type initializer for '" + fullTypeName + "' threw an exception.", innerException) { TypeName = fullTypeName; }

        public string TypeName { get; }
    }

    public class ObjectDisposedException : InvalidOperationException
    {
        public ObjectDisposedException(string objectName) : this(objectName, "Cannot access a disposed object.") { }
        public ObjectDisposedException(string objectName, string message) : base(message) { ObjectName = objectName ?? ""; }
        public string ObjectName { get; }
        public override string Message => ObjectName == "" ? base.Message : base.Message + Environment.NewLine + "Object name: '" + ObjectName + "'.";
    }
}

//each Space Name Base text: System; System; Exception; System error.
//  | System; Application; Exception; Error in the application.
//  | System; Aggregate; Exception; One or more errors occurred.
//  | System; Arithmetic; SystemException; Overflow or underflow in the arithmetic operation.
//  | System; ArrayTypeMismatch; SystemException; Attempted to access an element as a type incompatible with the array.
//  | System; DivideByZero; ArithmeticException; Attempted to divide by zero.
//  | System; Format; SystemException; One of the identified items was in an invalid format.
//  | System; IndexOutOfRange; SystemException; Index was outside the bounds of the array.
//  | System; InvalidCast; SystemException; Specified cast is not valid.
//  | System; InvalidOperation; SystemException; Operation is not valid due to the current state of the object.
//  | System; MemberAccess; SystemException; Cannot access member.
//  | System; FieldAccess; MemberAccessException; Attempted to access a field that is not accessible by the caller.
//  | System; MissingMember; MemberAccessException; Attempted to access a missing member.
//  | System; MissingMethod; MissingMemberException; Attempted to access a missing method.
//  | System; NotImplemented; SystemException; The method or operation is not implemented.
//  | System; NotSupported; SystemException; Specified method is not supported.
//  | System; NullReference; SystemException; Object reference not set to an instance of an object.
//  | System; OperationCanceled; SystemException; The operation was canceled.
//  | System; OutOfMemory; SystemException; Insufficient memory to continue the execution of the program.
//  | System; Overflow; ArithmeticException; Arithmetic operation resulted in an overflow.
//  | System; PlatformNotSupported; NotSupportedException; Operation is not supported on this platform.
//  | System; Rank; SystemException; Attempted to operate on an array with the incorrect number of dimensions.
//  | System; StackOverflow; SystemException; Operation caused a stack overflow.
//  | System; Timeout; SystemException; The operation has timed out.
//  | System; TypeLoad; SystemException; Failure has occurred while loading a type.
//  | System; DllNotFound; TypeLoadException; Dll was not found.
//  | System; UnauthorizedAccess; SystemException; Attempted to perform an unauthorized operation.
//  | System.Collections.Generic; KeyNotFound; SystemException; The given key was not present in the dictionary.
//  | System.IO; IO; SystemException; I/O error occurred.
//  | System.IO; DirectoryNotFound; IOException; Attempted to access a path that is not on the disk.
//  | System.IO; EndOfStream; IOException; Attempted to read past the end of the stream.
//  | System.IO; FileLoad; IOException; Could not load the specified file.
//  | System.IO; InvalidData; SystemException; Found invalid data while decoding.
//  | System.Reflection; AmbiguousMatch; SystemException; Ambiguous match found.
//  | System.Reflection; Target; ApplicationException; Non-static method requires a target.
//  | System.Reflection; TargetInvocation; ApplicationException; Exception has been thrown by the target of an invocation.
//  | System.Reflection; TargetParameterCount; ApplicationException; Parameter count mismatch.
//  | System.Runtime.CompilerServices; SwitchExpression; InvalidOperationException; Non-exhaustive switch expression failed to match its input.
//  | System.Security; Security; SystemException; Security error.
//  | System.Threading; ThreadAbort; SystemException; Thread was being aborted.
//  | System.Xml; Xml; SystemException; An XML error has occurred.
namespace $Space
{
    public class $NameException : $Base
    {
        public $NameException() : base("$text") { }
        public $NameException(string message) : base(message) { }
        public $NameException(string message, Exception innerException) : base(message, innerException) { }
    }
}
//end
