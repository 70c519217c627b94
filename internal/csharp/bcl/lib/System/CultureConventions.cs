namespace System.Globalization
{
    // What some other cultures do alike on every runtime. For anything else, the caller goes on as en-US,
    // and the result is inexact.
    sealed class Conventions
    {
        const char Varies = '\0';

        readonly char point;
        readonly char group;
        readonly string shortDate;

        Conventions(char point, char group, string shortDate)
        {
            this.point = point;
            this.group = group;
            this.shortDate = shortDate;
        }

        static Conventions Of(IFormatProvider provider)
        {
            if (!(provider is Culture culture) || culture.name == "en-US")
            {
                return null;
            }

            switch (culture.name.ToLowerInvariant())
            {
                case "en-gb":
                    return new Conventions('.', ',', "dd'/'MM'/'yyyy");
                case "de-de":
                    return new Conventions(',', '.', "dd'.'MM'.'yyyy");
                case "pt-br":
                    return new Conventions(',', '.', "dd'/'MM'/'yyyy");
                case "fr-fr":
                    return new Conventions(',', Varies, "dd'/'MM'/'yyyy");
                case "it-it":
                case "nl-nl":
                case "tr-tr":
                    return new Conventions(',', '.', null);
                case "cs-cz":
                case "es-es":
                case "pl-pl":
                case "ru-ru":
                    return new Conventions(',', Varies, null);
                default:
                    return null;
            }
        }

        // DatePattern gives the custom format behind a standard one, or null if it is not known.
        internal static string DatePattern(string format, IFormatProvider provider)
        {
            string date = Of(provider)?.shortDate;
            switch (date == null ? null : string.IsNullOrEmpty(format) ? "G" : format)
            {
                case "d":
                    return date;
                case "t":
                    return "HH':'mm";
                case "T":
                    return "HH':'mm':'ss";
                case "g":
                    return date + " HH':'mm";
                case "G":
                    return date + " HH':'mm':'ss";
                default:
                    return null;
            }
        }

        // Written turns a number as en-US writes it into the provider's text. It gives null if that is not known.
        internal static string Written(IFormattable number, string format, IFormatProvider provider)
        {
            Conventions own = Of(provider);
            return own == null ? null : Swapped(number.ToString(format, null), '.', ',', own.point, own.group);
        }

        // Read turns the provider's text of a number into that of en-US.
        internal static string Read(string text, IFormatProvider provider)
        {
            Conventions own = text == null ? null : Of(provider);
            string swapped = own == null ? null : Swapped(text, own.point, own.group, '.', ',');
            return swapped ?? Culture.Checked(text, provider);
        }

        static string Swapped(string text, char point, char group, char newPoint, char newGroup)
        {
            char[] chars = text.ToCharArray();
            for (int i = 0; i < chars.Length; i++)
            {
                char c = chars[i];
                bool isPlain = c >= '0' && c <= '9' || c == '-';
                chars[i] = isPlain ? c : c == point ? newPoint : c == group && group != Varies ? newGroup : Varies;
                if (chars[i] == Varies)
                {
                    return null;
                }
            }

            return new string(chars);
        }
    }
}
