package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"artificers-scrollwork/internal/sim/simtest"
)

// savingCore is a core that can save whole numbers.
const savingCore = `using System.IO; namespace Server {
	public struct Serial { public int Value; }
	public abstract class GenericWriter { public abstract void Write(int n); }
	public abstract class GenericReader { public abstract int ReadInt(); }
	public class BinaryFileWriter : GenericWriter {
		BinaryWriter m_File;
		public BinaryFileWriter(Stream stream, bool prefix) { m_File = new BinaryWriter(stream); }
		public override void Write(int n) { m_File.Write(n); }
		public void Flush() { m_File.Flush(); }
	}
	public class BinaryFileReader : GenericReader {
		BinaryReader m_File;
		public BinaryFileReader(BinaryReader file) { m_File = file; }
		public override int ReadInt() { return m_File.ReadInt32(); }
	}
	public class Item {
		public Serial Serial { get; set; }
		public virtual void Serialize(GenericWriter writer) { }
		public virtual void Deserialize(GenericReader reader) { }
	}
	public enum AccessLevel { Player }
	public class Mobile { public string Name; public bool Player; public int Body; public Mobile() { Clock.Ticks.ToString(); } }
	public static class Clock { public static object Ticks = %s; }
	namespace Network { public class NetState { } }
}`

const urn = `using System.Collections.Generic; using Server;
	public class Urn : Item {
		List<int> m_Ashes;
		public int Count;
		public Urn() { m_Ashes = new List<int>(); }
		public Urn(Serial serial) { }
		public override void Serialize(GenericWriter writer) { writer.Write(Count); }
		public override void Deserialize(GenericReader reader) { if (reader.ReadInt() > 0) m_Ashes.Add(1); }
	}
	public class Jar : Urn { }`

func TestDeserializeRunsAsOnALoad(t *testing.T) {
	files := map[string]string{"Server/Mobile.cs": fmt.Sprintf(savingCore, "1"), "Scripts/Urn.cs": urn}
	tracer := newTracer(simtest.New(t, files))
	if empty := trace(t, tracer, "Urn.Deserialize"); !empty.Exact || empty.Exception != nil {
		t.Errorf("an empty urn: %+v", empty.Report)
	}
	// Only the constructor that the server does not call makes the list.
	full := trace(t, tracer, "Urn.Deserialize saved.Count=1")
	if !full.Exact || full.Exception == nil || full.Exception.Type != "System.NullReferenceException" || !strings.Contains(fmt.Sprint(full.Inputs), "saved.Count") {
		t.Errorf("a full urn: %+v", full.Report)
	}
	if jar := trace(t, tracer, "Jar.Deserialize"); jar.Exact || !strings.Contains(fmt.Sprint(jar.Notes), "Jar has no (Serial) constructor") {
		t.Errorf("a class that cannot be loaded: %+v", jar.Report)
	}
}

func TestTheBuiltInCoreLoadsWhatItSaves(t *testing.T) {
	const crate = `using System; using System.Collections.Generic; using Server;
	public class Crate : Item {
		public bool SkipsName;
		Item m_Lid; List<Mobile> m_Owners;
		public Crate() : base(1) { m_Lid = new Item(2); m_Owners = new List<Mobile> { new Mobile(), null }; }
		public Crate(Serial serial) : base(serial) { }
		public override void Serialize(GenericWriter w) {
			w.WriteEncodedInt(300); w.Write((string)null); w.Write(1.5); w.Write(2.5f); w.Write('é'); w.Write(Map.Malas); w.Write(Race.Elf);
			w.Write(new Rectangle2D(1, 2, 3, 4)); w.WriteDeltaTime(DateTime.UtcNow.AddDays(1)); w.Write(m_Lid); w.Write(m_Owners);
			if (!SkipsName) w.Write("Oak");
		}
		public override void Deserialize(GenericReader r) {
			var read = string.Join(" ", r.ReadEncodedInt(), r.ReadString() == null, r.ReadDouble(), r.ReadFloat(), r.ReadChar() == 'é',
				r.ReadMap(), r.ReadRace().Name, r.ReadRect2D().Height, (r.ReadDeltaTime() - DateTime.UtcNow).Days, r.ReadItem().ItemID,
				r.ReadMobileList().Count, r.ReadString(), r.End());
			if (read != "300 True 1.5 2.5 True Malas Elf 4 1 2 1 Oak True") throw new Exception(read);
		}
	}`
	tracer := newTracer(simtest.New(t, map[string]string{"Crate.cs": crate}))
	if whole := trace(t, tracer, "Crate.Deserialize"); !whole.Exact || whole.Exception != nil {
		t.Errorf("a whole save: %+v %+v", whole.Notes, whole.Exception)
	}
	short := trace(t, tracer, "Crate.Deserialize saved.SkipsName=true")
	if !short.Exact || short.Exception == nil || short.Exception.Type != "System.IO.EndOfStreamException" {
		t.Errorf("a short save: %+v %+v", short.Notes, short.Exception)
	}
}

func TestACoreThatCannotSaveBlamesNoScript(t *testing.T) {
	core := strings.ReplaceAll(fmt.Sprintf(savingCore, "1"), "BinaryFileWriter", "OtherWriter")
	tracer := newTracer(simtest.New(t, map[string]string{"Server/Mobile.cs": core, "Scripts/Urn.cs": urn}))
	if result := trace(t, tracer, "Urn.Deserialize"); result.Exact || result.Exception != nil {
		t.Errorf("got %+v", result.Report)
	}
}

func TestACoreThatCannotRunSaysSoAndBlamesNoScript(t *testing.T) {
	core := fmt.Sprintf(savingCore, "Absent.IsReady ? new object() : null")
	tracer := newTracer(simtest.New(t, map[string]string{"Server/Mobile.cs": core, "Scripts/Urn.cs": urn}))
	result := trace(t, tracer, "Urn.Serialize")
	if result.Exact || result.Exception != nil || len(result.Notes) != 1 || !strings.Contains(result.Notes[0].Message, "cannot run code on this shard's core") {
		t.Errorf("got %+v", result.Report)
	}
}
