namespace System.Threading
{
    public static class Interlocked
    {
        //each type: int | long | uint | ulong
        public static $type Increment(ref $type location) => ++location;

        public static $type Decrement(ref $type location) => --location;

        public static $type Add(ref $type location1, $type value) => location1 += value;
        //end

        public static long Read(ref long location) => location;

        public static int Exchange(ref int location1, int value)
        {
            int old = location1;
            location1 = value;
            return old;
        }

        public static int CompareExchange(ref int location1, int value, int comparand) =>
            location1 == comparand ? Exchange(ref location1, value) : location1;

        public static long Exchange(ref long location1, long value)
        {
            long old = location1;
            location1 = value;
            return old;
        }

        public static long CompareExchange(ref long location1, long value, long comparand) =>
            location1 == comparand ? Exchange(ref location1, value) : location1;

        public static double Exchange(ref double location1, double value)
        {
            double old = location1;
            location1 = value;
            return old;
        }

        public static double CompareExchange(ref double location1, double value, double comparand) =>
            location1 == comparand ? Exchange(ref location1, value) : location1;

        public static object Exchange(ref object location1, object value)
        {
            object old = location1;
            location1 = value;
            return old;
        }

        public static object CompareExchange(ref object location1, object value, object comparand) =>
            location1 == comparand ? Exchange(ref location1, value) : location1;

        public static T Exchange<T>(ref T location1, T value) where T : class
        {
            T old = location1;
            location1 = value;
            return old;
        }

        public static T CompareExchange<T>(ref T location1, T value, T comparand) where T : class =>
            location1 == comparand ? Exchange(ref location1, value) : location1;
    }

    public static class Volatile
    {
        public static T Read<T>(ref T location) => location;

        public static void Write<T>(ref T location, T value) => location = value;
    }
}
