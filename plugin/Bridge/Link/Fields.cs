using System;
using System.Collections.Generic;
using System.Linq;

namespace Server.WebBridge
{
    /// <summary>A command that will not be carried out. The code is for programs and the message for people.</summary>
    public sealed class Refusal : Exception
    {
        public Refusal(string code, string message) : base(message)
        {
            Code = code;
        }

        public string Code { get; }

        /// <summary>The setting that stood in the way, if one did.</summary>
        public string Setting { get; set; }

        /// <summary>Set when refusing changed something, so that a repeat must not be tried again.</summary>
        public bool HadEffect { get; set; }

        public static Refusal BadRequest(string message) => new Refusal("bad_request", message);
    }

    /// <summary>A parsed JSON object. Reading a member that is missing or of the wrong type throws a Refusal.</summary>
    public sealed class Fields
    {
        private readonly Dictionary<string, object> _members;

        public Fields(Dictionary<string, object> members)
        {
            _members = members;
        }

        public bool Has(string name) => Find(name) != null;

        /// <summary>The member if it is a string, else null.</summary>
        public string Peek(string name) => Find(name) as string;

        public string String(string name) => As<string>(name, Find(name), "a string");

        public double Number(string name) => As<double>(name, Find(name), "a number");

        public bool Flag(string name) => Has(name) && As<bool>(name, Find(name), "true or false");

        public Fields Object(string name) => As<Fields>(name, Find(name), "an object");

        public long Long(string name, long min, long max)
        {
            double number = Number(name);
            if (number != Math.Floor(number) || number < min || number > max)
                throw Refusal.BadRequest(name + " must be a whole number from " + min + " to " + max);
            return (long)number;
        }

        public int Int(string name, int min = int.MinValue, int max = int.MaxValue) => (int)Long(name, min, max);

        public int IntOr(string name, int absent, int min, int max = int.MaxValue) =>
            Has(name) ? Int(name, min, max) : absent;

        /// <summary>The elements of an array member; none if it is absent.</summary>
        public List<T> List<T>(string name)
        {
            if (!Has(name))
                return new List<T>();
            List<object> elements = As<List<object>>(name, Find(name), "an array");
            return elements.Select(element => As<T>("each of " + name, element, "of the documented type")).ToList();
        }

        private object Find(string name)
        {
            object value;
            _members.TryGetValue(name, out value);
            return value;
        }

        private static T As<T>(string name, object value, string description)
        {
            if (!(value is T))
                throw Refusal.BadRequest(name + " must be " + description);
            return (T)value;
        }
    }
}
