package savefile

import (
	"bytes"
	"fmt"
	"net/netip"
	"regexp"

	"golang.org/x/text/encoding/unicode"

	"artificers-scrollwork/internal/shard/dialect"
)

// Hidden stands in place of a password, its hash or a mail address.
const Hidden = "hidden"

var (
	// leafElement matches an element that has only text, which may be in a CDATA section.
	leafElement = regexp.MustCompile(`(?s)<([\w.:-]+)([^<>]*[^<>/])?>((?:[^<]|<!\[CDATA\[.*?\]\]>)+)</`)
	ipv4Text    = regexp.MustCompile(`\b\d{1,3}(\.(\d{1,3}(-\d{1,3})?|\*)){3}`)
	ipv6Text    = regexp.MustCompile(`(?i)[0-9a-f]{0,4}(:[0-9a-f]{0,4}){2,7}`)
)

// Pseudonyms gives each address a stand-in of its own, so that accounts which shared one still do.
type Pseudonyms map[string]string

// Of returns the stand-in for an address. They are all in a range that is set aside for tests.
func (p Pseudonyms) Of(address string) string {
	if p[address] == "" {
		n := len(p) + 1
		p[address] = fmt.Sprintf("198.%d.%d.%d", 18+n>>16&1, n>>8&0xFF, n&0xFF)
	}
	return p[address]
}

// replaceAddresses replaces each network address in a text.
func replaceAddresses(text string, with func(address string) string) string {
	return ipv6Text.ReplaceAllStringFunc(ipv4Text.ReplaceAllStringFunc(text, with), func(match string) string {
		if _, err := netip.ParseAddr(match); err != nil || len(match) < len("a::b:c") {
			return match // a time of day, or a C# name
		}
		return with(match)
	})
}

// WithoutSecrets returns a copy of an XML file of accounts that has no password, hash or real address.
func WithoutSecrets(xml []byte, addresses Pseudonyms) []byte {
	if bytes.IndexByte(xml[:min(len(xml), 4)], 0) >= 0 {
		order := unicode.LittleEndian
		if xml[0] == 0 || xml[0] == 0xFE {
			order = unicode.BigEndian
		}
		codec := unicode.UTF16(order, unicode.UseBOM)
		text, _ := codec.NewDecoder().Bytes(xml) // what is not text is replaced
		data, _ := codec.NewEncoder().Bytes(withoutSecrets(text, addresses))
		return data
	}
	return withoutSecrets(xml, addresses)
}

func withoutSecrets(xml []byte, addresses Pseudonyms) []byte {
	return leafElement.ReplaceAllFunc(xml, func(element []byte) []byte {
		parts := leafElement.FindSubmatch(element)
		name, attributes, text := parts[1], parts[2], string(parts[3])
		if dialect.SecretName.Match(name) || dialect.SecretTag.Match(attributes) {
			text = Hidden
		}
		return fmt.Appendf(nil, "<%s%s>%s</", name, attributes, replaceAddresses(text, addresses.Of))
	})
}

// WithoutAddresses returns a text in which each network address is hidden.
func WithoutAddresses(text string) string {
	return replaceAddresses(text, func(string) string { return "(address)" })
}
