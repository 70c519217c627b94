using System;
using System.Linq;
using System.Net;
using System.Text;

namespace Server.WebBridge
{
    /// <summary>Keeps passwords, hashes, e-mail addresses and IP addresses out of what leaves the shard.</summary>
    public static class Privacy
    {
        public const string Redacted = "[redacted]";

        private const int ShortestHash = 32;

        private static readonly string[] SecretWords =
            { "passw", "passphrase", "pwd", "secret", "hash", "crypt", "token", "email" };
        private static readonly string[] CredentialWords = { "pass", "pw", "account", "acct", "login", "user" };

        /// <summary>Replaces each word that is an address or a hash. The cost is linear in the text's length.</summary>
        public static string Scrub(string text)
        {
            if (text == null || !MayHoldAddressOrHash(text))
                return text;
            var clean = new StringBuilder(text.Length);
            for (int at = 0; at < text.Length;)
            {
                int end = at;
                while (end < text.Length && IsWordCharacter(text[end]))
                    end++;
                if (end == at)
                {
                    clean.Append(text[at++]);
                    continue;
                }
                string word = text.Substring(at, end - at);
                clean.Append(IsEmail(word) || HoldsIPv4(word) || IsIPv6(word) || HoldsHash(word) ? Redacted : word);
                at = end;
            }
            return clean.ToString();
        }

        /// <summary>Whether a property of this name holds something that must not be shown.</summary>
        public static bool NamesSecret(string name)
        {
            string lower = name.ToLowerInvariant();
            return lower == "pass" || lower == "pw" || SecretWords.Any(lower.Contains);
        }

        /// <summary>
        /// A password cannot be told by its looks, so the arguments of a command about accounts are all hidden,
        /// and in any other command those that follow the name of a secret.
        /// </summary>
        public static string[] ScrubArguments(string command, string[] arguments)
        {
            bool hidden = NamesSecret(command) || CredentialWords.Any(command.ToLowerInvariant().Contains);
            var shown = new string[arguments.Length];
            for (int i = 0; i < arguments.Length; i++)
            {
                bool namesSecret = NamesSecret(arguments[i]);
                bool carriesValue = namesSecret && !arguments[i].All(c => char.IsLetter(c) || c == '.');
                shown[i] = hidden || carriesValue ? Redacted : Scrub(arguments[i]);
                hidden |= namesSecret;
            }
            return shown;
        }

        // Lets names and most speech through without allocating.
        private static bool MayHoldAddressOrHash(string text)
        {
            foreach (char c in text)
            {
                if (c == '@' || c == ':' || c >= '0' && c <= '9')
                    return true;
            }
            return false;
        }

        private static bool IsWordCharacter(char c) => char.IsLetterOrDigit(c) || ".@:_+-*%".IndexOf(c) >= 0;

        private static bool IsEmail(string word)
        {
            int at = word.IndexOf('@', 1);
            int dot = at < 0 ? -1 : word.IndexOf('.', at);
            return dot > at + 1 && dot < word.Length - 1;
        }

        // Four dotted numbers, or the firewall's shorter wildcard form: 10.1.*
        private static bool HoldsIPv4(string word)
        {
            int dots = 0;
            for (int i = 1; i + 1 < word.Length; i++)
            {
                if (word[i] == '.' && IsOctetCharacter(word[i - 1]) && IsOctetCharacter(word[i + 1]))
                {
                    dots++;
                    if (dots == 3 || word[i + 1] == '*')
                        return true;
                }
                else if (!IsOctetCharacter(word[i]) && word[i] != '-')
                {
                    dots = 0;
                }
            }
            return false;
        }

        private static bool IsOctetCharacter(char c) => c == '*' || c >= '0' && c <= '9';

        private static bool IsIPv6(string word)
        {
            int colon = word.IndexOf(':');
            if (colon == word.LastIndexOf(':') || !word.Any(char.IsDigit))
                return false;
            IPAddress address;
            word = word.TrimEnd('.');
            return IPAddress.TryParse(word, out address) || IPAddress.TryParse(word.Substring(colon + 1), out address)
                && address.AddressFamily == System.Net.Sockets.AddressFamily.InterNetworkV6;
        }

        // ServUO writes its hashes with a dash after every byte.
        private static bool HoldsHash(string word)
        {
            int digits = 0;
            foreach (char c in word)
            {
                if (c != '-')
                    digits = Uri.IsHexDigit(c) ? digits + 1 : 0;
                if (digits == ShortestHash)
                    return true;
            }
            return false;
        }
    }
}
