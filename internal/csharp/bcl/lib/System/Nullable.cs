namespace System
{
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
            if (nullableType == null)
            {
                throw new ArgumentNullException("nullableType");
            }

            bool wraps =
                nullableType.IsConstructedGenericType && nullableType.GetGenericTypeDefinition() == typeof(Nullable<>);
            return wraps ? nullableType.GetGenericArguments()[0] : null;
        }
    }
}
