using System;
using System.Collections;
using System.Diagnostics;
using System.IO;
using System.Threading;
using Server.WebBridge;

/// <summary>
/// Runs the plugin's link layer without a game. Arguments: port, secret, queue lines, the shard's folder.
/// Each line of standard input is a JSON order, and gets one line of JSON in answer.
/// </summary>
internal static class LinkHost
{
    private static readonly AutoResetEvent Tick = new AutoResetEvent(false);
    private static GatewayLink _link;
    private static readonly ManualResetEvent Awake = new ManualResetEvent(true);
    private static string _queuePath;
    private static volatile int _wakeAfter;
    private static int _commands;
    private static int _effects;
    private static long _emitted;

    private static void Main(string[] args)
    {
        var outbox = new Outbox(int.Parse(args[2]), Outbox.MaxLine);
        var pump = new CommandPump(outbox, OnCommandQueued, Console.Error.WriteLine);
        pump.AddAction("towncrier.add", AddNews);
        pump.AddQuery("bridge.ping", (request, result) => null);
        pump.AddQuery("online.request", (request, result) => { throw new InvalidOperationException("a script's bug"); });
        pump.AddQuery("races.request", (request, result) => { result.String("padding", new string('x', Outbox.MaxLine)); return null; });
        _link = new GatewayLink(outbox, pump, Console.Error.WriteLine);
        _queuePath = Path.Combine(args[3], "Queue.jsonl");
        _link.LoadQueue(_queuePath);
        _link.Dial(int.Parse(args[0]), args[1], new JsonWriter().String("shard", "Link host").String("folder", args[3]));
        new Thread(() => CoreLoop(pump)) { IsBackground = true }.Start();

        var orders = new LineReader(Console.OpenStandardInput());
        Stream answers = Console.OpenStandardOutput();
        try
        {
            while (true)
            {
                int length = orders.Read(4 * Outbox.MaxLine);
                JsonWriter answer = new JsonWriter().Object();
                Obey(JsonParser.Parse(orders.Line, length), answer);
                answers.Write(answer.EndObject().EndLine().Buffer, 0, answer.Length);
            }
        }
        catch (EndOfStreamException)
        {
            // The test is over.
        }
    }

    private static void OnCommandQueued()
    {
        if (++_commands == _wakeAfter)
            Awake.Set();
        Tick.Set();
    }

    private static void CoreLoop(CommandPump pump)
    {
        while (Tick.WaitOne() && Awake.WaitOne())
        {
            pump.Work(Stopwatch.GetTimestamp() + Stopwatch.Frequency / 1000);
            if (pump.Busy)
                Tick.Set();
        }
    }

    private static IEnumerable AddNews(Fields request, JsonWriter result)
    {
        result.Array("lines");
        foreach (string line in request.List<string>("lines"))
        {
            result.String(null, line);
            yield return null;
        }
        result.EndArray().String("newsId", (++_effects).ToString());
    }

    private static void Obey(Fields order, JsonWriter answer)
    {
        Outbox outbox = _link.Outbox;
        for (int left = order.IntOr("emit", 0, 0); left > 0; left--)
            outbox.Keep(outbox.Begin("player.speech").Int("index", ++_emitted).String("text", order.Peek("text")));
        if (order.Has("pass"))
            outbox.Pass(outbox.Begin("sweep.vitals").String("text", order.String("pass")));
        if (order.Flag("hang"))
            Awake.Reset();
        if (order.Has("wakeAfterCommands"))
            _wakeAfter = order.Int("wakeAfterCommands");
        if (order.Flag("stop"))
        {
            outbox.Keep(outbox.Begin("server.shutdown"));
            _link.SaveQueue(_queuePath);
        }
        if (order.Has("readQueue"))
            new GatewayLink(new Outbox(5, 0), _link.Commands, _ => { }).LoadQueue(order.String("readQueue"));
        if (order.Has("scrub"))
            answer.Text("text", order.String("scrub"));
        if (order.Has("command"))
            answer.String("text", string.Join(" ", Privacy.ScrubArguments(order.String("command"), order.List<string>("arguments").ToArray())));
        if (order.Has("parse"))
            answer.String("text", Parse(Convert.FromBase64String(order.String("parse"))));
        answer.String("notice", _link.Notice);
        answer.Bool("connected", _link.Connected).String("problem", _link.Problem).Int("emitted", _emitted).Int("effects", _effects)
            .Int("lines", outbox.Lasting.Lines).Int("bytes", outbox.Lasting.Bytes).Int("dropped", outbox.Lasting.Dropped);
    }

    // Any exception but FormatException ends the process, and so fails the test.
    private static string Parse(byte[] json)
    {
        try
        {
            JsonParser.Parse(json, json.Length);
            return "accepted";
        }
        catch (FormatException)
        {
            return "refused";
        }
    }
}
