using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using Server.Accounting;
using Server.Commands;

namespace Server.WebBridge
{
    /// <summary>Ties a game account to a website user, by a one-time code that only the player is shown.</summary>
    internal static class AccountLinks
    {
        public const string Tag = "WebsiteUserId";

        // 32 characters, so that each is equally likely; none that is mistaken for another.
        private const string Alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
        private const int CodeLength = 8;
        private const int MaxUserId = 128;
        private const int MessageHue = 0x35;

        private static readonly TimeSpan RepeatWindow = TimeSpan.FromSeconds(10);

        private sealed class Code
        {
            public string Text;
            public Mobile Player;
            public DateTime Issued;
            public DateTime Expires;
            public int GuessesLeft;
        }

        // At most one for each account.
        private static readonly Dictionary<IAccount, Code> Codes = new Dictionary<IAccount, Code>();

        public static void Register(CommandPump commands)
        {
            commands.AddAction("link.confirm", Confirm);

            // Stock ServUO has a [link that joins doors. Staff keep it, and type [link website for ours.
            CommandEntry earlier;
            CommandSystem.Entries.TryGetValue("Link", out earlier);
            CommandSystem.Register("Link", AccessLevel.Player, e =>
            {
                bool mayUseEarlier = earlier != null && e.Mobile.AccessLevel >= earlier.AccessLevel;
                if (mayUseEarlier && !Insensitive.Equals(e.ArgString.Trim(), "website"))
                    earlier.Handler(e);
                else
                    Bridge.Guard(Issue, e.Mobile);
            });
        }

        private static void Issue(Mobile player)
        {
            if (!Bridge.Settings.Enabled || player.Account == null)
            {
                player.SendMessage("Linking to the website is not available.");
                return;
            }
            DateTime now = DateTime.UtcNow;
            Code code;
            if (!Codes.TryGetValue(player.Account, out code) || now - code.Issued > RepeatWindow || now >= code.Expires)
            {
                byte[] random = Secrets.RandomBytes(CodeLength);
                code = new Code
                {
                    Text = new string(random.Select(b => Alphabet[b % Alphabet.Length]).ToArray()),
                    Player = player,
                    Issued = now,
                    Expires = now.AddSeconds(Bridge.Settings.LinkCodeSeconds),
                    GuessesLeft = Bridge.Settings.LinkCodeGuesses
                };
                Codes[player.Account] = code;
                Bridge.Outbox.Keep(Bridge.Outbox.Begin("link.requested").Who("player", player)
                    .Account(player.Account).Time("expires", code.Expires));
            }
            player.SendMessage(MessageHue,
                "Your link code is {0}. Enter it on the website with your account name within {1} minutes.",
                code.Text, Math.Ceiling((code.Expires - now).TotalMinutes));
        }

        private static IEnumerable Confirm(Fields request, JsonWriter result)
        {
            string guess = request.String("code").Trim().ToUpperInvariant();
            string userId = request.String("websiteUserId");

            // The tag is saved in accounts.xml, where a character that XML forbids would break every later save.
            if (userId.Length == 0 || userId.Length > MaxUserId || userId.Any(c => c <= ' ' || c > '~'))
            {
                throw Refusal.BadRequest(
                    "websiteUserId must be 1 to " + MaxUserId + " printable ASCII characters without spaces");
            }

            var account = Accounts.GetAccount(request.String("account")) as Account;
            Code code;
            if (account == null || !Codes.TryGetValue(account, out code))
                throw WrongCode(false);
            bool right = Secrets.Match(code.Text, guess) && DateTime.UtcNow < code.Expires;
            if (!right)
                code.GuessesLeft--;
            if (right || code.GuessesLeft == 0)
                Codes.Remove(account);
            if (!right)
                throw WrongCode(true);

            account.SetTag(Tag, userId);
            code.Player.SendMessage(MessageHue, "Your account is now linked to the website.");
            result.Account(account).String("websiteUserId", userId).Who("player", code.Player);
            return null;
        }

        // One answer for every cause, so that it does not tell which accounts exist.
        private static Refusal WrongCode(bool spentGuess)
        {
            const string message = "that code is wrong, used or expired; type [link in the game for a new one";
            return new Refusal("bad_code", message) { HadEffect = spentGuess };
        }
    }
}
