package bcl

import (
	"strings"
	"testing"
)

func TestXMLFaultSaysWhere(t *testing.T) {
	scanned := scanXML("<a>\r\n  <b x='1' x='2'/>\r\n</a>", false, false)
	last := len(scanned.codes) - 1
	fault := scanned.words[len(scanned.words)-1]
	if last != 1 || scanned.codes[last] != xmlError || !strings.Contains(fault, "duplicate attribute name. Line 2") {
		t.Errorf("got codes %v and the fault %q", scanned.codes, fault)
	}
}

func FuzzScanXML(f *testing.F) {
	f.Add(`<?xml version="1.0"?><!DOCTYPE a [<!ELEMENT a ANY>]><!-- c --><a k='&#x41;&amp;'><b/>text<![CDATA[<]]></a>`)
	f.Fuzz(func(t *testing.T, text string) {
		scanned := scanXML(text, true, true)
		words := 0
		for _, code := range scanned.codes {
			words += 2 + 2*(code/xmlPerAttribute)
		}
		if words != len(scanned.words) {
			t.Errorf("the codes call for %d words, but there are %d", words, len(scanned.words))
		}
	})
}
