package bcl

import (
	"html"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// urlEncodeFixes covers the characters that WebUtility.UrlEncode and url.QueryEscape treat differently.
var urlEncodeFixes = strings.NewReplacer("%21", "!", "%2A", "*", "%28", "(", "%29", ")", "~", "%7E")

func addNet(all table) {
	all.add("System.Net.IPAddress", map[string]native{
		"Read": func(t *thread, a []value) value {
			if address := parseAddress(a[0].Text()); address != nil {
				return byteArray(t, address)
			}
			return value{}
		},
		"Write": func(t *thread, a []value) value {
			address, _ := netip.AddrFromSlice(bytesOf(t, a[0]))
			return t.NewString(address.String())
		},
	})
	all.add("System.Net.WebUtility", map[string]native{
		"UrlEncode":  mapString(func(text string) string { return urlEncodeFixes.Replace(url.QueryEscape(text)) }),
		"UrlDecode":  mapString(func(text string) string { return unescapeURL(strings.ReplaceAll(text, "+", " ")) }),
		"HtmlEncode": mapString(escapeHTML),
		"HtmlDecode": mapString(html.UnescapeString),
	})
	all.add("System.Uri", map[string]native{
		"EscapeDataString":   mapRequiredString("stringToEscape", escapeDataString),
		"UnescapeDataString": mapRequiredString("stringToUnescape", unescapeURL),
		"Split":              splitURI,
	})
}

// parseAddress also takes the short forms of IPv4, in which the last number fills the remaining bytes.
func parseAddress(text string) []byte {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.AsSlice()
	}
	parts := strings.Split(text, ".")
	if len(parts) > 4 {
		return nil
	}
	var address []byte
	for i, part := range parts {
		size := 1
		if i == len(parts)-1 {
			size = 4 - i
		}
		n, err := strconv.ParseUint(part, 0, 8*size)
		if err != nil {
			return nil
		}
		for size--; size >= 0; size-- {
			address = append(address, byte(n>>(8*size)))
		}
	}
	return address
}

func escapeDataString(text string) string {
	return strings.ReplaceAll(url.QueryEscape(text), "+", "%20")
}

func unescapeURL(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

func splitURI(t *thread, a []value) value {
	text := strings.ReplaceAll(strings.TrimSpace(a[0].Text()), `\`, "/")
	if strings.HasPrefix(text, "/") {
		text = "file://" + text
	}
	parsed, err := url.Parse(text)
	if err != nil || !parsed.IsAbs() {
		return value{}
	}
	parsed = parsed.ResolveReference(parsed) // removes . and ..
	marked := func(mark, part string) string {
		if part == "" {
			return ""
		}
		return mark + part
	}
	path := "/" + strings.TrimPrefix(parsed.EscapedPath(), "/")
	return stringArray(t, []string{
		parsed.Scheme, strings.ToLower(parsed.Hostname()), parsed.Port(), path,
		marked("?", parsed.RawQuery), marked("#", parsed.EscapedFragment()),
	})
}

// escapeHTML is WebUtility.HtmlEncode. That also writes a numeric entity for the upper half of Latin-1,
// and for each character that takes two UTF-16 units.
func escapeHTML(text string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(html.EscapeString(text), "&#34;", "&quot;") {
		if r >= 0xA0 && r <= 0xFF || r > 0xFFFF {
			out.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}
