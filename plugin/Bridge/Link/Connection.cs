using System;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Threading;

namespace Server.WebBridge
{
    /// <summary>
    /// One socket to the gateway: the handshake, then a sending and a reading loop on threads of their own.
    /// It speaks for one boot. For an earlier boot it only delivers the events that were left, and ends.
    /// </summary>
    internal sealed class Connection : IDisposable
    {
        private const int HandshakeLine = 4096;
        private const int HandshakeMilliseconds = 5000;
        private const int SilenceMilliseconds = 20000;
        private const int HeartbeatMilliseconds = 5000;
        private const int PollMilliseconds = 10;
        private const int BatchBytes = 64 * 1024;

        private readonly GatewayLink _link;
        private readonly BootQueue _boot;
        private readonly Socket _socket = new Socket(AddressFamily.InterNetwork, SocketType.Stream, ProtocolType.Tcp);
        private readonly JsonWriter _batch = new JsonWriter();
        private NetworkStream _stream;
        private LineReader _reader;
        private long _passingSent;
        private volatile Exception _readFailure;
        private volatile bool _lineRejected;

        public Connection(GatewayLink link, BootQueue boot)
        {
            _link = link;
            _boot = boot;
        }

        public bool IsLive => _boot.Boot == _link.Boot;

        /// <summary>Connects, proves the secret both ways and says hello. Throws if any of that fails.</summary>
        public void Open(int port, string secret, byte[] hello)
        {
            _socket.NoDelay = true;
            _socket.ReceiveTimeout = _socket.SendTimeout = HandshakeMilliseconds;
            _socket.Connect(IPAddress.Loopback, port);
            _stream = new NetworkStream(_socket);
            _reader = new LineReader(_stream);

            // The proofs cover this socket's address, so a process in the middle cannot pass them along.
            string nonce = Secrets.RandomHex(16);
            string connection = Expect("auth.challenge").String("nonce") + "\n" + nonce + "\n" + _socket.LocalEndPoint;
            BeginLine(0, DateTime.UtcNow).String("kind", "auth.response").String("nonce", nonce)
                .String("proof", Secrets.Proof(secret, "shard", connection)).EndObject().EndLine();
            SendBatch();
            if (!Secrets.Match(Secrets.Proof(secret, "gateway", connection), Expect("auth.accept").Peek("proof")))
                throw new IOException("whatever listens on port " + port + " does not know the secret");

            _passingSent = _link.Outbox.Passing.Newest;
            BeginLine(0, DateTime.UtcNow).String("kind", "server.hello").Int("protocol", GatewayLink.Protocol)
                .String("previous", _boot.Previous).Bool("ended", !IsLive).Int("latest", _link.GatewayLatest)
                .Raw(null, hello, hello.Length).EndObject().EndLine();
            SendBatch();
            Acknowledge(Expect("bridge.ack"));
            _socket.ReceiveTimeout = _socket.SendTimeout = SilenceMilliseconds;
        }

        /// <summary>Sends until an earlier boot is delivered. If the connection fails, it throws the cause.</summary>
        public void Run(byte[] scratch)
        {
            new Thread(ReadLoop) { Name = "Bridge Reader", IsBackground = true }.Start();
            Outbox outbox = _link.Outbox;
            long lastingSent = 0;
            int lastSend = Environment.TickCount;
            try
            {
                while (_readFailure == null)
                {
                    Gather(_boot.Events, ref lastingSent, scratch, true);
                    if (IsLive)
                    {
                        Gather(outbox.Passing, ref _passingSent, scratch, false);
                        outbox.Passing.RemoveThrough(_passingSent);
                    }
                    else if (_boot.Events.Lines == 0 || _lineRejected && _batch.Length == 0)
                    {
                        return; // a rejected line is never acknowledged, and must not keep the shard out
                    }
                    if (_batch.Length == 0 && Environment.TickCount - lastSend >= HeartbeatMilliseconds)
                        BeginLine(0, DateTime.UtcNow).String("kind", "bridge.alive").EndObject().EndLine();
                    if (_batch.Length == 0)
                    {
                        outbox.Urgent.WaitOne(PollMilliseconds);
                        continue;
                    }
                    SendBatch();
                    lastSend = Environment.TickCount;
                }
            }
            catch (Exception) when (_readFailure != null)
            {
                // The reader closed the socket under us, and knows why.
            }
            throw _readFailure;
        }

        public void Dispose() => _socket.Close();

        private void Gather(LineQueue queue, ref long sent, byte[] scratch, bool numbered)
        {
            for (int limit = _batch.Length + BatchBytes; _batch.Length < limit;)
            {
                DateTime time;
                int length = queue.ReadNext(ref sent, scratch, out time);
                if (length == 0)
                    return;
                BeginLine(numbered ? sent : 0, time).Raw(null, scratch, length).EndObject().EndLine();
            }
        }

        private JsonWriter BeginLine(long seq, DateTime time) =>
            _batch.Object().String("boot", _boot.Boot).Int("seq", seq).Time("time", time);

        private void SendBatch()
        {
            _stream.Write(_batch.Buffer, 0, _batch.Length);
            _batch.Reset();
        }

        private Fields Expect(string kind)
        {
            int length = _reader.Read(HandshakeLine);
            if (length == LineReader.TooLong)
                throw new IOException("expected " + kind + ", but got an oversized line");
            Fields line = JsonParser.Parse(_reader.Line, length);
            if (line.Peek("kind") == "bridge.error")
                throw new IOException("the gateway refused: " + line.Peek("message"));
            if (line.Peek("kind") != kind)
                throw new IOException("expected " + kind + " from the gateway");
            return line;
        }

        private void Acknowledge(Fields ack)
        {
            long seq = ack.Long("seq", 0, GatewayLink.MaxNumber);
            _link.GatewayLatest = ack.Long("latest", 0, GatewayLink.MaxNumber);
            _boot.Events.RemoveThrough(seq);
        }

        private void ReadLoop()
        {
            try
            {
                while (true)
                    ReadOne();
            }
            catch (Exception e)
            {
                // An exception that left this thread would take the shard down.
                _readFailure = e;
                Dispose();
            }
        }

        private void ReadOne()
        {
            int length = _reader.Read(Outbox.MaxLine);
            if (length == LineReader.TooLong)
            {
                var refusal = new Refusal("too_large", "a line was longer than " + Outbox.MaxLine + " bytes");
                _link.Outbox.Refuse(null, null, refusal);
                _reader.SkipLine();
                return;
            }
            string id = null;
            string digest = Secrets.Digest(_reader.Line, length);
            try
            {
                Fields line = JsonParser.Parse(_reader.Line, length);
                id = line.Peek("id");
                switch (line.String("kind"))
                {
                    case "bridge.ack":
                        Acknowledge(line);
                        break;
                    case "bridge.error":
                        _link.NoteProblem("the gateway could not use a line: " + line.Peek("message"));
                        _lineRejected |= line.Peek("code") == "malformed";
                        break;
                    case "bridge.notice":
                        _link.NoteNotice(line.String("message"));
                        break;
                    default:
                        _link.Commands.Enqueue(line, digest, length);
                        break;
                }
            }
            catch (FormatException e)
            {
                _link.Outbox.Refuse(null, null, new Refusal("malformed", e.Message));
            }
            catch (Refusal refusal)
            {
                _link.Outbox.Refuse(id != null && id.Length <= CommandPump.MaxId ? id : null, digest, refusal);
            }
        }
    }
}
