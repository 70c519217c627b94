using System.Collections.Generic;

namespace System.Runtime
{
    // Errors makes the exceptions that many members share.
    static class Errors
    {
        internal static Exception IndexOutOfRange(string name) =>
            new ArgumentOutOfRangeException(
                name, "Index was out of range. Must be non-negative and less than the size of the collection.");

        internal static Exception Negative(string name) =>
            new ArgumentOutOfRangeException(name, "Non-negative number required.");

        internal static Exception Modified() =>
            new InvalidOperationException("Collection was modified; enumeration operation may not execute.");

        internal static Exception KeyNotFound(object key) =>
            Host.Version > 0
                ? new KeyNotFoundException("The given key '" + key + "' was not present in the dictionary.")
                : new KeyNotFoundException();

        internal static Exception DuplicateKey(object key) =>
            new ArgumentException(DuplicateKeyMessage + (Host.Version > 0 ? " Key: " + key : ""));

        internal const string DuplicateKeyMessage = "An item with the same key has already been added.";

        internal static Exception FixedSize() => new NotSupportedException("Collection was of a fixed size.");

        internal static Exception ReadOnly() => new NotSupportedException("Collection is read-only.");

        internal static void CheckRange(int index, int count, int size)
        {
            if (index < 0)
            {
                throw Negative("index");
            }

            if (count < 0)
            {
                throw Negative("count");
            }

            if (size - index < count)
            {
                throw new ArgumentException(
                    "Offset and length were out of bounds for the array or count is greater than "
                        + "the number of elements from index to the end of the source collection.");
            }
        }
    }
}
