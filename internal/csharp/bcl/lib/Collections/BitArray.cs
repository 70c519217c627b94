namespace System.Collections
{
    public sealed class BitArray : ICollection
    {
        // Words, not bools: shards keep tables of a million bits.
        int[] words;
        int length;

        public BitArray(int length) : this(length, false) { }

        public BitArray(int length, bool defaultValue)
        {
            Length = length;
            if (defaultValue)
            {
                SetAll(true);
            }
        }

        public BitArray(bool[] values)
        {
            Length = values.Length;
            for (int i = 0; i < length; i++)
            {
                Set(i, values[i]);
            }
        }

        public BitArray(int[] values)
        {
            words = (int[])values.Clone();
            length = 32 * values.Length;
        }

        public BitArray(byte[] bytes)
        {
            Length = 8 * bytes.Length;
            Buffer.BlockCopy(bytes, 0, words, 0, bytes.Length);
        }

        public BitArray(BitArray bits) : this(bits.words)
        {
            length = bits.length;
        }

        public int Count => length;
        public object SyncRoot => this;
        public bool IsSynchronized => false;

        public bool this[int index]
        {
            get => Get(index);
            set => Set(index, value);
        }

        int Word(int index) => (uint)index < (uint)length ? index >> 5 : throw Runtime.Errors.IndexOutOfRange("index");

        public bool Get(int index) => (words[Word(index)] >> index & 1) != 0;

        public void Set(int index, bool value)
        {
            if (value)
            {
                words[Word(index)] |= 1 << index;
            }
            else
            {
                words[Word(index)] &= ~(1 << index);
            }
        }

        public void SetAll(bool value)
        {
            if (value)
            {
                Array.Fill(words, -1);
            }
            else
            {
                Array.Clear(words);
            }
        }

        public IEnumerator GetEnumerator()
        {
            for (int i = 0; i < length; i++)
            {
                yield return Get(i);
            }
        }

        public BitArray Not()
        {
            for (int i = 0; i < words.Length; i++)
            {
                words[i] = ~words[i];
            }

            return this;
        }

        public BitArray And(BitArray value)
        {
            if (value.length != length)
            {
                throw new ArgumentException("Array lengths must be the same.");
            }

            for (int i = 0; i < words.Length; i++)
            {
                words[i] = words[i] & value.words[i];
            }

            return this;
        }

        public BitArray Or(BitArray value)
        {
            if (value.length != length)
            {
                throw new ArgumentException("Array lengths must be the same.");
            }

            for (int i = 0; i < words.Length; i++)
            {
                words[i] = ~(~words[i] & ~value.words[i]);
            }

            return this;
        }

        public BitArray Xor(BitArray value)
        {
            if (value.length != length)
            {
                throw new ArgumentException("Array lengths must be the same.");
            }

            for (int i = 0; i < words.Length; i++)
            {
                words[i] = words[i] ^ value.words[i];
            }

            return this;
        }

        public int Length
        {
            get => length;
            set
            {
                if (value < 0)
                {
                    throw Runtime.Errors.Negative("length");
                }

                if (length % 32 != 0)
                {
                    words[length >> 5] &= (1 << length) - 1;
                }

                Array.Resize(ref words, (value + 31) / 32);
                length = value;
            }
        }

        public void CopyTo(Array array, int index)
        {
            if (array is bool[] bools)
            {
                for (int i = 0; i < length; i++)
                {
                    bools[index + i] = Get(i);
                }
            }
            else if (array is byte[])
            {
                Buffer.BlockCopy(words, 0, array, index, (length + 7) / 8);
            }
            else
            {
                words.CopyTo(array, index);
            }
        }
    }
}
