using System;
using System.Security.Cryptography;
using System.Text;

namespace Server.WebBridge
{
    /// <summary>Cryptographic random values, HMAC proofs and constant-time comparison.</summary>
    public static class Secrets
    {
        private static readonly RandomNumberGenerator Source = RandomNumberGenerator.Create();

        public static byte[] RandomBytes(int count)
        {
            byte[] bytes = new byte[count];
            lock (Source)
                Source.GetBytes(bytes);
            return bytes;
        }

        public static string RandomHex(int bytes) => Hex(RandomBytes(bytes));

        /// <summary>Shows that <paramref name="role"/> knows the secret, on this connection alone.</summary>
        public static string Proof(string secret, string role, string connection)
        {
            using (var hmac = new HMACSHA256(Encoding.UTF8.GetBytes(secret)))
                return Hex(hmac.ComputeHash(Encoding.UTF8.GetBytes(role + "\n" + connection)));
        }

        public static string Digest(byte[] bytes, int count)
        {
            using (SHA256 sha = SHA256.Create())
                return Hex(sha.ComputeHash(bytes, 0, count));
        }

        /// <summary>Compares in a time that does not depend on where the two differ.</summary>
        public static bool Match(string expected, string given)
        {
            if (given == null || given.Length != expected.Length)
                return false;
            int difference = 0;
            for (int i = 0; i < expected.Length; i++)
                difference |= expected[i] ^ given[i];
            return difference == 0;
        }

        private static string Hex(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "").ToLowerInvariant();
    }
}
