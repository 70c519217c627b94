using System.Runtime;

namespace System
{
    public struct Index
    {
        // Positions from the end are stored complemented.
        readonly int position;

        public Index(int value, bool fromEnd = false)
        {
            position = value < 0 ? throw Errors.Negative("value") : fromEnd ? ~value : value;
        }

        public static Index Start => new Index(0);
        public static Index End => new Index(0, true);

        public static Index FromStart(int value) => new Index(value);

        public static Index FromEnd(int value) => new Index(value, true);

        public static implicit operator Index(int value) => new Index(value);

        public bool IsFromEnd => position < 0;
        public int Value => position < 0 ? ~position : position;

        public int GetOffset(int length) => position < 0 ? length - ~position : position;

        public override string ToString() => (IsFromEnd ? "^" : "") + Value;
    }

    public struct Range
    {
        public Range(Index start, Index end)
        {
            Start = start;
            End = end;
        }

        public Index Start { get; }
        public Index End { get; }
        public static Range All => new Range(Index.Start, Index.End);

        public static Range StartAt(Index start) => new Range(start, Index.End);

        public static Range EndAt(Index end) => new Range(Index.Start, end);

        public override string ToString() => Start.ToString() + ".." + End.ToString();

        public (int Offset, int Length) GetOffsetAndLength(int length)
        {
            int start = Start.GetOffset(length);
            int end = End.GetOffset(length);
            if ((uint)end > (uint)length || (uint)start > (uint)end)
            {
                throw new ArgumentOutOfRangeException("length");
            }

            return (start, end - start);
        }
    }
}
