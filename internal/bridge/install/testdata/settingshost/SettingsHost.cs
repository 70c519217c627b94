using System;
using System.Text;
using Server;
using Server.WebBridge;

/// <summary>Prints, for each shard folder, what the plugin makes of its Bridge.cfg.</summary>
internal static class SettingsHost
{
    private static void Main(string[] folders)
    {
        foreach (string folder in folders)
        {
            Core.BaseDirectory = folder;
            try
            {
                BridgeSettings settings = BridgeSettings.Load();
                string secret = Convert.ToBase64String(Encoding.UTF8.GetBytes(settings.Secret));
                Console.WriteLine(settings.Enabled ? "127.0.0.1:" + settings.Port + " " + secret : "off");
            }
            catch (FormatException e)
            {
                Console.WriteLine(e.Message.StartsWith("Bridge.Secret") ? "off" : e.Message);
            }
        }
    }
}
