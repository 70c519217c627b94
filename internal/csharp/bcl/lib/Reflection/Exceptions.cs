namespace System.Reflection
{
    public class AmbiguousMatchException : SystemException
    {
        public AmbiguousMatchException() : base("Ambiguous match found.") { }

        public AmbiguousMatchException(string message) : base(message) { }

        public AmbiguousMatchException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class TargetException : ApplicationException
    {
        public TargetException() : base("Non-static method requires a target.") { }

        public TargetException(string message) : base(message) { }

        public TargetException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class TargetInvocationException : ApplicationException
    {
        public TargetInvocationException() : base("Exception has been thrown by the target of an invocation.") { }

        public TargetInvocationException(string message) : base(message) { }

        public TargetInvocationException(string message, Exception innerException) : base(message, innerException) { }
    }

    public class TargetParameterCountException : ApplicationException
    {
        public TargetParameterCountException() : base("Parameter count mismatch.") { }

        public TargetParameterCountException(string message) : base(message) { }

        public TargetParameterCountException(string message, Exception innerException)
            : base(message, innerException)
        {
        }
    }
}
