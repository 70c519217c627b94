package savefile

import (
	"bytes"
	"fmt"
	"net/netip"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"artificers-scrollwork/internal/shard/dialect"
)

// Hidden stands in place of a password or its hash.
const Hidden = "hidden"

var (
	// leafElement matches an element that has only text, which may be in a CDATA section.
	leafElement = regexp.MustCompile(`(?s)<([\w.:-]+)([^<>]*[^<>/])?>((?:[^<]|<!\[CDATA\[.*?\]\]>)+)</`)
	ipv4Text    = regexp.MustCompile(`\d+(\.(\d+(-\d{1,3})?|\*)){3}|\b\d{1,3}\.\d{1,3}\.\*`)
	mailText    = regexp.MustCompile(`[\w.+-]+@[\w-]+(\.[\w-]+)*\.[A-Za-z]{2,}`)
	textName    = regexp.MustCompile(`(?i)\.(xml|txt|log|cfg|csv|json)[^/]*$`)
	ipv6Text    = regexp.MustCompile(`(?i)[0-9a-f]{0,4}(:[0-9a-f]{0,4}){2,7}`)
)

// Pseudonyms gives each address a stand-in of its own, so that accounts which shared one still do.
type Pseudonyms map[string]string

// Of returns the stand-in for an address. They are in a range, or a domain, that is set aside for tests.
func (p Pseudonyms) Of(address string) string {
	address = strings.ToLower(address)
	switch n := len(p) + 1; {
	case p[address] != "":
	case strings.Contains(address, "@"): // some shards name accounts so, and those must stay apart
		p[address] = fmt.Sprintf("%s%d@example.invalid", Hidden, n)
	default:
		p[address] = fmt.Sprintf("198.%d.%d.%d", 18+n>>16&1, n>>8&0xFF, n&0xFF)
	}
	return p[address]
}

// In returns a text with a stand-in for each network or mail address.
func (p Pseudonyms) In(text string) string { return replaceAddresses(text, p.Of) }

// replaceAddresses replaces each network or mail address in a text.
func replaceAddresses(text string, with func(address string) string) string {
	if strings.Contains(text, "@") {
		text = mailText.ReplaceAllStringFunc(text, with)
	}
	if strings.Count(text, ".") >= 3 || strings.Contains(text, ".*") {
		text = ipv4Text.ReplaceAllStringFunc(text, func(match string) string {
			if !isIPv4(match) {
				return match
			}
			return with(match)
		})
	}
	if strings.Count(text, ":") < 2 {
		return text
	}
	return ipv6Text.ReplaceAllStringFunc(text, func(match string) string {
		// In ::ffff:198.18.0.1, the address has been replaced already.
		_, err := netip.ParseAddr(match)
		if err != nil || len(match) < len("a::b:c") || strings.HasPrefix(strings.ToLower(match), "::ffff:") {
			return match // a time of day, or a C# name
		}
		return with(match)
	})
}

// isIPv4 tells an address or a range from a version, such as that in the saved name of a generic class.
func isIPv4(numbers string) bool {
	address, err := netip.ParseAddr(numbers)
	if err != nil {
		return strings.ContainsAny(numbers, "*-")
	}
	parts := address.As4()
	return parts[0] > 9 || parts[1] > 9 || parts[3] != 0
}

// IsText reports whether a file of a save holds text. Some scripts give a binary file the name of one.
func IsText(name string, file []byte) bool {
	isWide := bytes.HasPrefix(file, []byte{0xFF, 0xFE}) || bytes.HasPrefix(file, []byte{0xFE, 0xFF}) ||
		bytes.Contains(file[:min(len(file), 4)], []byte("<\x00"))
	return textName.MatchString(name) && (isWide || bytes.IndexByte(file, 0) < 0)
}

// WithoutSecrets returns a copy of a text file that has no real address. One of accounts also loses its passwords.
func WithoutSecrets(file []byte, hasAccounts bool, addresses Pseudonyms) []byte {
	clean := func(text []byte) []byte {
		if hasAccounts {
			text = leafElement.ReplaceAllFunc(text, withoutSecret)
		}
		return []byte(addresses.In(string(text)))
	}
	if bytes.IndexByte(file[:min(len(file), 4)], 0) < 0 {
		return clean(file)
	}
	order := unicode.LittleEndian
	if file[0] == 0 || file[0] == 0xFE {
		order = unicode.BigEndian
	}
	codec := unicode.UTF16(order, unicode.UseBOM)
	text, _ := codec.NewDecoder().Bytes(file) // what is not text is replaced
	data, _ := codec.NewEncoder().Bytes(clean(text))
	return data
}

func withoutSecret(element []byte) []byte {
	parts := leafElement.FindSubmatch(element)
	name, attributes := parts[1], parts[2]
	if !dialect.SecretName.Match(name) && !dialect.SecretTag.Match(attributes) {
		return element
	}
	return fmt.Appendf(nil, "<%s%s>%s</", name, attributes, Hidden)
}

// WithoutAddresses returns a text in which each network or mail address is hidden.
func WithoutAddresses(text string) string {
	return replaceAddresses(text, func(string) string { return "(address)" })
}
