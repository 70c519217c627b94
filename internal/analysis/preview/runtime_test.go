package preview_test

import (
	"testing"

	"artificers-scrollwork/internal/analysis/preview"
	"artificers-scrollwork/internal/sim/simtest"
)

// An empty text stands for an inexact result.
func TestResultsFollowTheTargetFramework(t *testing.T) {
	frameworks := []string{"net48", "net8.0", "net10.0", ""}
	const failure = "Logged.Failure()"
	for expression, want := range map[string][4]string{
		"(0.1 + 0.2)":                                  {"0.3", "0.30000000000000004", "0.30000000000000004", ""},
		"(2.5).ToString(\"F0\")":                       {"3", "2", "2", ""},
		"(1234).ToString(\"N\")":                       {"1,234.00", "", "", ""},
		"(1234.5).ToString(\"N1\")":                    {"1,234.5", "1,234.5", "1,234.5", "1,234.5"},
		"(int)System.Math.Pow(10, 10)":                 {"-2147483648", "-2147483648", "2147483647", ""},
		"System.TimeSpan.FromSeconds(0.0001).Ticks":    {"0", "1000", "1000", ""},
		"System.TimeSpan.FromMinutes(90).TotalMinutes": {"90", "90", "90", "90"},
		failure:                     {},
		"(" + failure + " != null)": {"True", "True", "True", "True"},
	} {
		for i, framework := range frameworks {
			files := map[string]string{
				"Shown.cs": gumpSaying(expression),
				"Logged.cs": `class Logged { public static string Failure() {
					try { throw new System.Exception(); } catch (System.Exception e) { return e.ToString(); } } }`,
			}
			if framework != "" {
				files["Scripts.csproj"] = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>` + framework +
					"</TargetFramework></PropertyGroup></Project>"
			}
			result := run(t, simtest.New(t, files), preview.Request{Class: "Shown"})
			if got := said(result); result.Exact != (want[i] != "") || result.Exact && got != want[i] {
				t.Errorf("%s on %q gave %q, exact %v, %v; want %q", expression, framework, got, result.Exact, result.Notes, want[i])
			}
		}
	}
}

func TestStartUpMayLogAMessageButNotShowIt(t *testing.T) {
	const setup = `public class Setup { public static string Error; public static int Fee;
		public static void Initialize() {
			try { Fee = Error.Length; } catch (System.Exception e) { Error = e.Message; Fee = 5; } } }`
	for expression, isExact := range map[string]bool{"Setup.Fee": true, "Setup.Error": false} {
		s := simtest.New(t, map[string]string{"Shown.cs": gumpSaying(expression), "Setup.cs": setup})
		if result := run(t, s, preview.Request{Class: "Shown"}); result.Exact != isExact {
			t.Errorf("%s gave %q, exact %v, %v", expression, said(result), result.Exact, result.Notes)
		}
	}
}
