using System.Collections.Generic;
using System.Text;

namespace Server.WebBridge
{
    /// <summary>The latest replies to commands with an effect, by id, so that a repeat changes nothing.</summary>
    public sealed class ReplyMemory
    {
        private const int MaxReplies = 4096;
        private const int MaxBytes = 2 * Outbox.MaxLine;

        public sealed class Reply
        {
            public string Id;

            /// <summary>Of the command's line. It tells a repeat from another command with the same id.</summary>
            public string Digest;

            public string Kind;

            /// <summary>The reply's members after kind and id, as JSON.</summary>
            public byte[] Members;
        }

        private readonly Dictionary<string, Reply> _byId = new Dictionary<string, Reply>();
        private readonly Queue<Reply> _oldestFirst = new Queue<Reply>();
        private int _bytes;

        public Reply Find(string id)
        {
            Reply reply;
            _byId.TryGetValue(id, out reply);
            return reply;
        }

        public void Add(Reply reply)
        {
            _byId[reply.Id] = reply;
            _oldestFirst.Enqueue(reply);
            _bytes += reply.Members.Length;
            while (_oldestFirst.Count > MaxReplies || _bytes > MaxBytes)
            {
                Reply oldest = _oldestFirst.Dequeue();
                _byId.Remove(oldest.Id);
                _bytes -= oldest.Members.Length;
            }
        }

        public void Save(JsonWriter save)
        {
            save.Array("replies");
            foreach (Reply reply in _oldestFirst)
            {
                save.Object().String("id", reply.Id).String("digest", reply.Digest).String("kind", reply.Kind)
                    .String("members", Encoding.UTF8.GetString(reply.Members)).EndObject();
            }
            save.EndArray();
        }

        public void Load(Fields save)
        {
            foreach (Fields row in save.List<Fields>("replies"))
            {
                Add(new Reply
                {
                    Id = row.String("id"),
                    Digest = row.String("digest"),
                    Kind = row.String("kind"),
                    Members = Encoding.UTF8.GetBytes(row.String("members"))
                });
            }
        }
    }
}
