namespace System
{
    enum Thrower
    {
        None,
        Script,
        Library,
    }

    public class Exception
    {
        // The interpreter finds these two fields by position, and sets the second.
        readonly string message;
        internal Thrower thrower;
        Collections.IDictionary data;
        string source;

        public Exception() { }

        public Exception(string message)
        {
            this.message = message;
        }

        public Exception(string message, Exception innerException)
        {
            this.message = message;
            InnerException = innerException;
        }

        public virtual string Message
        {
            get
            {
                string text = message ?? "Exception of type '" + GetType().ToString() + "' was thrown.";
                return IsWordedByRuntime ? Runtime.Host.MarkMessageInexact(text) : text;
            }
        }

        // The library has the Framework's wording. Mono has its own for these, and current .NET for most.
        bool IsWordedByRuntime =>
            this is AggregateException
                || thrower == Thrower.Library
                    && (Runtime.Host.Version != 0
                        || this is NullReferenceException
                        || this is InvalidCastException
                        || this is Collections.Generic.KeyNotFoundException
                        || this is IO.IOException
                        || this is Xml.XmlException
                        || message == Runtime.Errors.DuplicateKeyMessage
                        || this is ArgumentException && message.StartsWith("parsing ", StringComparison.Ordinal));

        public Exception InnerException { get; }

        public virtual string Source
        {
            get => source ?? (thrower == Thrower.None ? null : Runtime.Host.Placeholder);
            set => source = value;
        }

        public virtual string HelpLink { get; set; }

        public virtual Collections.IDictionary Data =>
            data ?? (data = new Collections.Generic.Dictionary<object, object>());

        public virtual Exception GetBaseException() =>
            InnerException == null ? this : InnerException.GetBaseException();

        // Scripts mostly log this text, so the stack trace is a placeholder and the rest stays known.
        public override string ToString()
        {
            string text = GetType().ToString();
            if (!string.IsNullOrEmpty(Message))
            {
                text += ": " + Message;
            }

            if (InnerException != null)
            {
                text += " ---> " + InnerException.ToString();
            }

            bool isKnown = thrower == Thrower.None && InnerException == null;
            return isKnown ? text : text + Environment.NewLine + "   at " + Runtime.Host.Placeholder;
        }
    }
}
