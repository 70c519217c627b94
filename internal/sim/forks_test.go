package sim_test

import (
	"strings"
	"testing"

	"artificers-scrollwork/internal/sim/simtest"
)

const forkCore = `using System; using System.Collections.Generic; using System.IO;
namespace Server {
	public class Mobile { }
	public class Item { }
	public class Scheduler {
		public static Scheduler Instance { get; set; }
		public readonly Queue<int> Due;
		public Scheduler(Queue<int> due) { Due = due; }
	}
	public class Listener {
		public static Listener Instance;
		public int Port = 7;
		public Listener() { if (Absent.Bind()) Port = 8; }
	}
	public static class ScriptCompiler {
		static List<string> libraries;
		public static int Libraries => libraries.Count;
		public static bool Compile() { libraries = new List<string>(); return true; }
		public static void Initialize() { }
	}
	public static class Core {
		public static string FindDataFile(string name) => throw new NotSupportedException();
		public static void Main(string[] args) {
			int room = 4;
			var queue = new Queue<int>(room);
			var scheduler = Scheduler.Instance = new Scheduler(queue);
			ScriptCompiler.Initialize();
			Listener.Instance = new Listener();
			while (true) { }
		}
	}
	public struct Tile { public short m_ID; public sbyte m_Z; }
	public class TileMatrix {
		public int BlockWidth { get; } = 2;
		public int BlockHeight { get; } = 2;
		public TileMatrix(int fileIndex) { }
		public Tile[] GetLandBlock(int x, int y) => new Tile[64];
	}
}`

const forkScripts = `using System; using System.Collections.Generic; using System.IO;
namespace Server {
	public partial class Asker {
		public static void Configure() { Scheduler.Instance.Due.Enqueue(5); }
		static int FontByte => File.OpenRead(Core.FindDataFile("unifont1.mul")).ReadByte();
	}
	public class Shop {
		public static Dictionary<Type, int> Prices = new Dictionary<Type, int>();
		public static List<Item> Stocked = new List<Item>();
		public static int Opens, Closes;
		public static Item Make() => Priced(new Item());
		static Item Priced(Item item) { Prices[typeof(Item)] = 9; Stocked.Add(item); return item; }
	}
	public class Litter {
		public static int Dropped;
		public static void Initialize() {
			Shop.Opens = 8;
			var dice = new Random();
			while (Dropped >= 0) { Shop.Make(); Dropped += new int[200 + dice.Next(2)].Length; }
			Shop.Closes = 20;
		}
	}
}`

func forkShard(t *testing.T) *simtest.Shard {
	return simtest.New(t, map[string]string{
		"Server/Mobile.cs": forkCore, "Scripts/Asker.cs": forkScripts,
		"Data/Assemblies.cfg": "log4net.dll",
		"Scripts/Diary.cs": `using log4net; namespace Server { public class Diary {
			static ILog log = LogManager.GetLogger(typeof(Diary));
			public static string Logged() { log.Info(""); try { log.Info(new int[1]); } catch { } return "logged"; } } }`,
		"Scripts/More.cs": `namespace Server { public partial class Asker {
			static string home = System.Reflection.MethodBase.GetCurrentMethod().DeclaringType.Name; } }`,
	})
}

func TestTheServicesOfMainAreMade(t *testing.T) {
	expectWith(t, forkShard(t), clientFiles{},
		"Scheduler.Instance.Due.Peek()", "5", "Listener.Instance.Port", inexact, "ScriptCompiler.Libraries", inexact)
}

func TestLoggersChangeNothing(t *testing.T) {
	expectWith(t, forkShard(t), clientFiles{}, "Diary.Logged()", "logged", "home", "Asker")
}

func TestScriptsMayReadFonts(t *testing.T) {
	expectWith(t, forkShard(t), clientFiles{"unifont1.mul": {42}}, "FontByte", "42")
}

func TestAFacetWithNoFileIsGrass(t *testing.T) {
	expectWith(t, forkShard(t), clientFiles{"map1.mul": {}},
		"new TileMatrix(0).GetLandBlock(1, 1)[63].m_ID", "3", "new TileMatrix(0).GetLandBlock(2, 0)[0].m_ID", "0",
		"new TileMatrix(1).GetLandBlock(0, 0)[0].m_ID", "0", "new TileMatrix(0x7F).GetLandBlock(0, 0)[0].m_ID", "0")
}

func TestWhatAFailedMethodRegisteredFirstIsSure(t *testing.T) {
	s := simtest.New(t, map[string]string{
		"Server/Mobile.cs": `using System.Collections.Generic; namespace Server {
			public class Mobile { } public class Item { }
			public static class Lists {
				public static List<int> Early = new List<int>(), Late = new List<int>(), Looped = new List<int>();
			} }`,
		"Scripts/Asker.cs": `namespace Server { public class Asker { } public class Loader {
			public static void Initialize() {
				Lists.Early.Add(1);
				for (int i = 0; i < 2; i++) { Lists.Looped.Add(i); if (!Absent.Load()) break; }
				Lists.Late.Add(2);
			} } }`,
	})
	expectWith(t, s, clientFiles{}, "Lists.Early.Count", "1", "Lists.Looped.Count", inexact, "Lists.Late.Count", inexact)
}

func TestSettingsAreReadByXmlSerializer(t *testing.T) {
	s := simtest.New(t, map[string]string{"Scripts/Asker.cs": `using System.IO; using System.Xml.Serialization;
		namespace Server {
			public class Login { public int Most { get; set; } public bool IsOpen; public string Name = "kept"; }
			public class Named { [XmlElement("m")] public int Most; }
			public class Asker {
				static T Read<T>(string xml) => (T)new XmlSerializer(typeof(T)).Deserialize(new StringReader(xml));
				static Login Plain => Read<Login>("<Login><!--a--><Most>3</Most><IsOpen>true</IsOpen><X/></Login>");
			} }`})
	expectWith(t, s, clientFiles{}, `Plain.Name + Plain.Most + Plain.IsOpen`, "kept3True",
		`Read<Named>("<Named><m>3</m></Named>").Most`, inexact, `Read<Login>("<Login Most='3'/>").Most`, inexact)
}

func TestASortedCopyOfAHashtableIsSure(t *testing.T) {
	s := simtest.New(t, map[string]string{"Scripts/Asker.cs": `using System.Collections;
		namespace Server { public class Asker : IComparer {
			public int Compare(object a, object b) => (int)((DictionaryEntry)a).Value - (int)((DictionaryEntry)b).Value;
			static string First(int a, int b, bool sorts) {
				var list = new ArrayList(new Hashtable { ["a"] = a, ["b"] = b });
				if (sorts) list.Sort(new Asker());
				return (string)((DictionaryEntry)list[0]).Key;
			} } }`})
	expectWith(t, s, clientFiles{},
		"First(2, 1, true)", "b", "First(1, 1, true)", inexact, "First(2, 1, false)", inexact)
}

func TestScatteringLeavesCachesSure(t *testing.T) {
	s := forkShard(t)
	expectWith(t, s, clientFiles{},
		"Shop.Prices[typeof(Item)]", "9", "Shop.Stocked.Count", inexact, "Litter.Dropped", inexact,
		"Shop.Opens", "8", "Shop.Closes", inexact)
	startup, err := s.Boot(t.Context())
	if err != nil || len(startup.Notes) != 1 || !strings.Contains(startup.Notes[0].Message, "fills the world at random") {
		t.Errorf("%+v, %v", startup, err)
	}
}
