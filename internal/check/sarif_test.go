package check

import (
	"encoding/json"
	"testing"
)

func TestSARIFEscapesBracesAndTellsRepeatsApart(t *testing.T) {
	result := &Result{}
	for line := range 2 {
		result.Findings = append(result.Findings, newFinding(Cliloc, Location{"Scripts/A.cs", line + 1}, "1200001", "Add { }"))
	}
	data, err := json.Marshal(SARIF(result, "/shard", "1.0.0"))
	if err != nil {
		t.Fatal(err)
	}
	var log struct {
		Runs []struct {
			Results []struct {
				Message             struct{ Text string }
				PartialFingerprints map[string]string
			}
		}
	}
	if err := json.Unmarshal(data, &log); err != nil {
		t.Fatal(err)
	}
	first, second := log.Runs[0].Results[0], log.Runs[0].Results[1]
	if first.Message.Text != "Add {{ }}" {
		t.Errorf("the message is %q", first.Message.Text)
	}
	if key := "aswSubject/v1"; first.PartialFingerprints[key] == second.PartialFingerprints[key] {
		t.Errorf("both findings have the fingerprint %v", first.PartialFingerprints)
	}
}
