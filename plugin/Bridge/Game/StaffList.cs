using System.Collections;
using Server.Accounting;

namespace Server.WebBridge
{
    /// <summary>Tells the gateway who is staff, so that it can also hide what they did before promotion.</summary>
    internal static class StaffList
    {
        /// <summary>The account counts too, since staff lower their character's level to pass as players.</summary>
        public static bool IsStaff(Mobile character)
        {
            return character.AccessLevel >= AccessLevel.Counselor
                || character.Account?.AccessLevel >= AccessLevel.Counselor;
        }

        public static IEnumerable Run()
        {
            if (!Bridge.Link.Connected)
                yield break;
            JsonWriter message = Bridge.Outbox.Begin("bridge.staff").Array("serials");
            foreach (IAccount account in Characters.AllAccounts())
            {
                for (int slot = 0; slot < account.Length; slot++)
                {
                    Mobile character = account[slot];
                    if (character != null && IsStaff(character))
                        message.Int(null, character.Serial.Value);
                }
                yield return null;
            }
            Bridge.Outbox.Pass(message.EndArray());
        }
    }
}
