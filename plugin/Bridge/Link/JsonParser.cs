using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Server.WebBridge
{
    /// <summary>
    /// Reads one JSON object into Fields, lists, strings, doubles, bools and nulls.
    /// Anything that is not JSON throws FormatException.
    /// </summary>
    public sealed class JsonParser
    {
        private const int MaxDepth = 32;

        private static readonly Encoding StrictUtf8 = new UTF8Encoding(false, true);

        private readonly string _text;
        private int _at;

        private JsonParser(string text)
        {
            _text = text;
        }

        public static Fields Parse(byte[] utf8, int count)
        {
            JsonParser parser;
            try
            {
                parser = new JsonParser(StrictUtf8.GetString(utf8, 0, count));
            }
            catch (ArgumentException)
            {
                throw new FormatException("the text is not UTF-8");
            }
            Fields fields = parser.ReadObject(0);
            parser.SkipSpace();
            if (parser._at < parser._text.Length)
                throw parser.Expected("the end");
            return fields;
        }

        private object ReadValue(int depth)
        {
            if (depth > MaxDepth)
                throw new FormatException("values are nested more than " + MaxDepth + " deep");
            SkipSpace();
            switch (_at < _text.Length ? _text[_at] : '\0')
            {
                case '{': return ReadObject(depth);
                case '[': return ReadArray(depth);
                case '"': return ReadString();
                case 't': return ReadWord("true", true);
                case 'f': return ReadWord("false", false);
                case 'n': return ReadWord("null", null);
                default: return ReadNumber();
            }
        }

        private Fields ReadObject(int depth)
        {
            var members = new Dictionary<string, object>();
            Require('{');
            if (!Accept('}'))
            {
                do
                {
                    string name = ReadString();
                    Require(':');
                    members[name] = ReadValue(depth + 1);
                } while (Accept(','));
                Require('}');
            }
            return new Fields(members);
        }

        private List<object> ReadArray(int depth)
        {
            var elements = new List<object>();
            Require('[');
            if (!Accept(']'))
            {
                do
                    elements.Add(ReadValue(depth + 1));
                while (Accept(','));
                Require(']');
            }
            return elements;
        }

        private string ReadString()
        {
            Require('"');
            var text = new StringBuilder();
            while (_at < _text.Length && _text[_at] >= ' ')
            {
                char c = _text[_at++];
                if (c == '"')
                    return text.ToString();
                text.Append(c == '\\' ? ReadEscape() : c);
            }
            throw Expected("a closing quote");
        }

        private char ReadEscape()
        {
            int simple = _at < _text.Length ? "\"\\/bfnrt".IndexOf(_text[_at]) : -1;
            if (simple >= 0)
            {
                _at++;
                return "\"\\/\b\f\n\r\t"[simple];
            }
            if (_at + 5 > _text.Length || _text[_at] != 'u')
                throw Expected("an escape");
            string digits = _text.Substring(_at + 1, 4);
            ushort unit;
            if (!ushort.TryParse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out unit))
                throw Expected("an escape");
            _at += 5;
            return (char)unit;
        }

        private object ReadWord(string word, object value)
        {
            if (string.CompareOrdinal(_text, _at, word, 0, word.Length) != 0)
                throw Expected(word);
            _at += word.Length;
            return value;
        }

        private double ReadNumber()
        {
            int start = _at;
            while (_at < _text.Length && "+-.eE0123456789".IndexOf(_text[_at]) >= 0)
                _at++;
            string literal = _text.Substring(start, _at - start);
            double number;
            if (!double.TryParse(literal, NumberStyles.Float, CultureInfo.InvariantCulture, out number))
                throw Expected("a value");
            return number;
        }

        private bool Accept(char c)
        {
            SkipSpace();
            if (_at >= _text.Length || _text[_at] != c)
                return false;
            _at++;
            return true;
        }

        private void Require(char c)
        {
            if (!Accept(c))
                throw Expected("'" + c + "'");
        }

        private void SkipSpace()
        {
            while (_at < _text.Length && " \t\r\n".IndexOf(_text[_at]) >= 0)
                _at++;
        }

        private FormatException Expected(string what) =>
            new FormatException("expected " + what + " at character " + _at);
    }
}
