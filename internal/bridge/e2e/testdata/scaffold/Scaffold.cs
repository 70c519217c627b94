using System;
using System.Collections.Concurrent;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Threading;
using Server.Misc;
using Server.Network;
using Server.WebBridge;

namespace Server.BridgeScaffold
{
    /// <summary>
    /// For tests only, and never installed: it obeys whoever listens on ASW_SCAFFOLD_PORT.
    /// An order is a line of JSON, run on the core thread and answered with another.
    /// </summary>
    public static class Scaffold
    {
        private static readonly ConcurrentQueue<Action> Work = new ConcurrentQueue<Action>();

        [CallPriority(int.MaxValue)]
        public static void Initialize()
        {
            if (Environment.GetEnvironmentVariable("ASW_SCAFFOLD_PORT") == null)
                return;
            Listener.EndPoints = new[] { new IPEndPoint(IPAddress.Loopback, Port("ASW_GAME_PORT")) };
            AutoSave.SavesEnabled = false;
            EventSink.Crashed -= CrashGuard.CrashGuard_OnCrash; // it would start a server that the test does not know of
            EventSink.ServerStarted += () =>
            {
                TickTimes.Attach();
                Core.Slice += RunOrders;
                new Thread(TakeOrders) { IsBackground = true }.Start();
            };
        }

        private static int Port(string variable) => int.Parse(Environment.GetEnvironmentVariable(variable));

        private static void RunOrders()
        {
            Action order;
            while (Work.TryDequeue(out order))
            {
                order();
                TickTimes.SkipTick();
            }
        }

        private static void TakeOrders()
        {
            try
            {
                NetworkStream test = new TcpClient("127.0.0.1", Port("ASW_SCAFFOLD_PORT")).GetStream();
                var lines = new LineReader(test);
                while (true)
                {
                    int length = lines.Read(Outbox.MaxLine);
                    Fields order = JsonParser.Parse(lines.Line, length);
                    Work.Enqueue(() =>
                    {
                        JsonWriter answer = Answer(order).EndObject().EndLine();
                        test.Write(answer.Buffer, 0, answer.Length);
                    });
                    Core.Set();
                }
            }
            catch (IOException)
            {
                Core.Process.Kill(); // the test has gone
            }
        }

        private static JsonWriter Answer(Fields order)
        {
            try
            {
                JsonWriter answer = new JsonWriter().Object();
                Orders.Obey(order, answer);
                return answer;
            }
            catch (Exception e)
            {
                return new JsonWriter().Object().String("error", e.ToString());
            }
        }
    }
}
