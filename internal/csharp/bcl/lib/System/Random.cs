using System.Runtime;

namespace System
{
    // Without a seed, a Random draws from the run's `random` input. With one, it gives .NET's
    // sequence: Knuth's subtractive generator over 55 numbers, here with lags of 55 and 34.
    public class Random
    {
        const int Lag = 55;
        readonly int[] state;
        int position;

        public Random() { }

        public Random(int Seed)
        {
            state = new int[Lag];
            int older = 161803398 - (Seed == int.MinValue ? int.MaxValue : Math.Abs(Seed));
            int newer = 1;
            state[Lag - 1] = older;
            for (int i = 1; i < Lag; i++)
            {
                int at = 21 * i % Lag - 1;
                state[at] = newer;
                newer = SubtractModulo(older, newer);
                older = state[at];
            }

            for (int i = 0; i < 4 * Lag; i++)
            {
                state[i % Lag] = SubtractModulo(state[i % Lag], state[(i + 31) % Lag]);
            }
        }

        public static Random Shared { get; } = new Random();

        static int SubtractModulo(int a, int b) => a - b < 0 ? a - b + int.MaxValue : a - b;

        int NextSeeded()
        {
            int drawn = state[position] - state[(position + 21) % Lag];
            state[position] = drawn = drawn == int.MaxValue ? drawn - 1 : SubtractModulo(drawn, 0);
            position = (position + 1) % Lag;
            return drawn;
        }

        protected virtual double Sample() => state == null ? Host.DrawFraction() : NextSeeded() * (1.0 / int.MaxValue);

        public virtual double NextDouble() => Sample();

        public virtual float NextSingle() => (float)Sample();

        public virtual int Next() => state == null ? (int)Host.Draw(int.MaxValue) : NextSeeded();

        public virtual int Next(int maxValue)
        {
            if (maxValue < 0)
            {
                throw new ArgumentOutOfRangeException("maxValue", "'maxValue' must be greater than zero.");
            }

            return (int)Below(maxValue);
        }

        public virtual int Next(int minValue, int maxValue) => (int)Between(minValue, maxValue);

        public virtual long NextInt64() => NextInt64(0, long.MaxValue);

        public virtual long NextInt64(long maxValue) => NextInt64(0, maxValue);

        public virtual long NextInt64(long minValue, long maxValue)
        {
            if (state != null)
            {
                Host.MarkInexact("the sequence of NextInt64 from a seed");
            }

            return Between(minValue, maxValue);
        }

        long Between(long minValue, long maxValue)
        {
            if (minValue > maxValue)
            {
                throw new ArgumentOutOfRangeException("minValue", "'minValue' cannot be greater than maxValue.");
            }

            return minValue + Below(maxValue - minValue);
        }

        long Below(long count)
        {
            if (state == null && GetType() == typeof(Random))
            {
                return count > 1 ? Host.Draw(count) : 0;
            }

            if (count <= int.MaxValue || state == null)
            {
                return (long)(Sample() * count);
            }

            double signed = NextSeeded();
            if (NextSeeded() % 2 == 0)
            {
                signed = -signed;
            }

            return (long)((signed + (int.MaxValue - 1)) / (2.0 * int.MaxValue - 1) * count);
        }

        public virtual void NextBytes(byte[] buffer) =>
            NextBytes(new Span<byte>(buffer ?? throw new ArgumentNullException("buffer")));

        public virtual void NextBytes(Span<byte> buffer)
        {
            for (int i = 0; i < buffer.Length; i++)
            {
                buffer[i] = (byte)(state == null ? Host.Draw(256) : NextSeeded());
            }
        }

        public void GetItems<T>(ReadOnlySpan<T> choices, Span<T> destination)
        {
            for (int i = 0; i < destination.Length; i++)
            {
                destination[i] = choices[Next(choices.Length)];
            }
        }

        public void Shuffle<T>(T[] values) => Shuffle(new Span<T>(values));

        public void Shuffle<T>(Span<T> values)
        {
            for (int i = 0; i < values.Length - 1; i++)
            {
                int other = Next(i, values.Length);
                T held = values[i];
                values[i] = values[other];
                values[other] = held;
            }
        }
    }
}
