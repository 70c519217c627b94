package flow_test

import (
	"fmt"
	"strings"
	"testing"

	"artificers-scrollwork/internal/flow"
	"artificers-scrollwork/internal/world/worldtest"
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
	tracer := flow.NewTracer(worldtest.New(t, files).World)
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

func TestACoreThatCannotRunSaysSoAndBlamesNoScript(t *testing.T) {
	core := fmt.Sprintf(savingCore, "Absent.IsReady ? new object() : null")
	tracer := flow.NewTracer(worldtest.New(t, map[string]string{"Server/Mobile.cs": core, "Scripts/Urn.cs": urn}).World)
	result := trace(t, tracer, "Urn.Serialize")
	if result.Exact || result.Exception != nil || len(result.Notes) != 1 || !strings.Contains(result.Notes[0].Message, "cannot run code on this shard's core") {
		t.Errorf("got %+v", result.Report)
	}
}
