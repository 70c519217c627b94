namespace System
{
    public class ArgumentException : SystemException
    {
        public ArgumentException() : base("Value does not fall within the expected range.") { }

        public ArgumentException(string message) : base(message) { }

        public ArgumentException(string message, Exception innerException) : base(message, innerException) { }

        public ArgumentException(string message, string paramName) : base(message)
        {
            ParamName = paramName;
        }

        public ArgumentException(string message, string paramName, Exception innerException)
            : base(message, innerException)
        {
            ParamName = paramName;
        }

        public virtual string ParamName { get; }

        public override string Message
        {
            get
            {
                if (string.IsNullOrEmpty(ParamName))
                {
                    return base.Message;
                }

                if (Runtime.Host.Version > 0)
                {
                    return base.Message + " (Parameter '" + ParamName + "')";
                }

                string text = base.Message + Environment.NewLine + "Parameter name: " + ParamName;
                return Runtime.Host.Version < 0 ? Runtime.Host.MarkMessageInexact(text) : text;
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
            if (argument == null)
            {
                throw new ArgumentNullException(paramName);
            }
        }
    }

    public class ArgumentOutOfRangeException : ArgumentException
    {
        const string Default = "Specified argument was out of the range of valid values.";

        public ArgumentOutOfRangeException() : base(Default) { }

        public ArgumentOutOfRangeException(string paramName) : base(Default, paramName) { }

        public ArgumentOutOfRangeException(string paramName, string message) : base(message, paramName) { }

        public ArgumentOutOfRangeException(string message, Exception innerException) : base(message, innerException) { }

        public ArgumentOutOfRangeException(string paramName, object actualValue, string message)
            : base(message, paramName)
        {
            ActualValue = actualValue;
        }

        public virtual object ActualValue { get; }

        public override string Message =>
            ActualValue == null
                ? base.Message
                : base.Message + Environment.NewLine + "Actual value was " + ActualValue.ToString() + ".";
    }
}
