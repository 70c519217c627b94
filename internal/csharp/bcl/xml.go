package bcl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// The values of System.Xml.XmlNodeType, and the flags that XmlReader keeps beside them.
const (
	xmlError       = 0
	xmlElement     = 1
	xmlText        = 3
	xmlCDATA       = 4
	xmlInstruction = 7
	xmlComment     = 8
	xmlDoctype     = 10
	xmlWhitespace  = 13
	xmlEndElement  = 15
	xmlDeclaration = 17

	xmlEmptyFlag    = 256
	xmlPerAttribute = 512
)

const xmlSpace = " \t\r\n"

var (
	xmlLineEnds        = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	xmlAttributeSpaces = strings.NewReplacer("\n", " ", "\t", " ")
)

// xmlScanner turns a document into the codes and words of XmlReader.Scan. encoding/xml cannot serve:
// it tells neither <a/> from <a></a> nor CDATA from text, and it allows several roots.
type xmlScanner struct {
	text, rest     string
	keepWhitespace bool
	normalize      bool // line ends become line feeds; in an attribute, those and tabs become spaces
	open           []string
	hasRoot        bool
	fault          string

	codes     []int
	words     []string
	positions []int

	// The line that an offset is in, and where that line starts. The offset only grows.
	offset, line, lineStart int
}

func addXML(all table) {
	all["System.Xml.XmlReader.Scan"] = func(t *thread, a []value) value {
		scanned := scanXML(a[0].Text(), a[1].Bool(), a[2].Bool())
		// Names and many values repeat, so each is made a string once.
		made := map[string]value{}
		t.Store(a[3], arrayOf(t, t.Known("System.String"), scanned.words, func(word string) value {
			s, isMade := made[word]
			if !isMade {
				s = t.NewString(word)
				made[word] = s
			}
			return s
		}))
		t.Store(a[4], intArray(t, scanned.positions))
		return intArray(t, scanned.codes)
	}
}

func scanXML(text string, keepWhitespace, normalize bool) *xmlScanner {
	if normalize {
		text = xmlLineEnds.Replace(text)
	}
	s := &xmlScanner{text: text, rest: text, keepWhitespace: keepWhitespace, normalize: normalize, line: 1}
	for s.rest != "" && s.fault == "" {
		nodes, count := len(s.codes), len(s.words)
		// A tag's position is that of its name.
		line, column := s.position()
		column += len(s.rest) - len(strings.TrimLeft(s.rest, "</?"))
		s.node()
		if s.fault != "" {
			s.codes, s.words = s.codes[:nodes], s.words[:count]
		} else if len(s.codes) > nodes {
			s.positions = append(s.positions, line, column)
		}
	}
	if len(s.open) > 0 {
		unclosed := strings.Join(s.open, ", ")
		s.fail("Unexpected end of file has occurred. The following elements are not closed: " + unclosed + ".")
	} else if !s.hasRoot {
		s.fail("Root element is missing.")
	}
	if s.fault != "" {
		s.emit(xmlError, "", s.fault)
	}
	return s
}

func (s *xmlScanner) position() (line, column int) {
	for ; s.offset < len(s.text)-len(s.rest); s.offset++ {
		if s.text[s.offset] == '\n' {
			s.line, s.lineStart = s.line+1, s.offset+1
		}
	}
	return s.line, s.offset - s.lineStart + 1
}

func (s *xmlScanner) fail(message string) {
	if s.fault == "" {
		line, column := s.position()
		s.fault = fmt.Sprintf("%s Line %d, position %d.", message, line, column)
	}
}

func (s *xmlScanner) emit(code int, name, content string) {
	s.codes = append(s.codes, code)
	s.words = append(s.words, name, content)
}

func (s *xmlScanner) skip(prefix string) (found bool) {
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

func (s *xmlScanner) skipSpace() { s.rest = strings.TrimLeft(s.rest, xmlSpace) }

func (s *xmlScanner) expect(token string) {
	s.skipSpace()
	if !s.skip(token) {
		s.fail("The expected token is '" + token + "'.")
	}
}

func (s *xmlScanner) until(end string) string {
	content, rest, found := strings.Cut(s.rest, end)
	s.rest = rest
	if !found {
		s.fail("Unexpected end of file has occurred.")
	}
	return content
}

func (s *xmlScanner) name() string {
	end := strings.IndexAny(s.rest, xmlSpace+`<>/=?"'&;`)
	if end <= 0 || strings.ContainsRune("0123456789-.", rune(s.rest[0])) {
		s.fail("Name cannot begin with this character.")
		return ""
	}
	name := s.rest[:end]
	s.rest = s.rest[end:]
	return name
}

func (s *xmlScanner) node() {
	switch {
	case s.skip("<!--"):
		s.emit(xmlComment, "", s.until("-->"))
	case s.skip("<![CDATA["):
		s.emit(xmlCDATA, "", s.until("]]>"))
	case s.skip("<!DOCTYPE"):
		if strings.Contains(s.until(">"), "[") {
			s.until("]>")
		}
		s.emit(xmlDoctype, "", "")
	case s.skip("<?"):
		code := xmlInstruction
		name := s.name()
		if name == "xml" {
			code = xmlDeclaration
		}
		s.emit(code, name, strings.Trim(s.until("?>"), xmlSpace))
	case s.skip("</"):
		s.endTag()
	case s.skip("<"):
		s.startTag()
	default:
		s.characters()
	}
}

func (s *xmlScanner) characters() {
	content, _, _ := strings.Cut(s.rest, "<")
	switch {
	case strings.Trim(content, xmlSpace) == "":
		if s.keepWhitespace {
			s.emit(xmlWhitespace, "", content)
		}
	case len(s.open) == 0:
		s.fail("Data at the root level is invalid.")
	default:
		s.emit(xmlText, "", s.unescape(content))
	}
	s.rest = s.rest[len(content):]
}

func (s *xmlScanner) endTag() {
	name := s.name()
	last := len(s.open) - 1
	s.expect(">")
	if last < 0 || s.open[last] != name {
		s.fail("The end tag '" + name + "' does not match the start tag.")
		return
	}
	s.open = s.open[:last]
	s.emit(xmlEndElement, name, "")
}

func (s *xmlScanner) startTag() {
	if s.hasRoot && len(s.open) == 0 {
		s.fail("There are multiple root elements.")
	}
	s.hasRoot = true
	name := s.name()
	s.emit(xmlElement, name, "")
	code := &s.codes[len(s.codes)-1]
	var seen []string
	for s.skipSpace(); s.fault == ""; s.skipSpace() {
		if s.skip("/>") {
			*code += xmlEmptyFlag
			return
		}
		if s.skip(">") {
			s.open = append(s.open, name)
			return
		}
		key := s.name()
		if slices.Contains(seen[max(0, len(seen)-64):], key) {
			s.fail("'" + key + "' is a duplicate attribute name.")
		}
		seen = append(seen, key)
		s.words = append(s.words, key, s.attributeValue())
		*code += xmlPerAttribute
	}
}

func (s *xmlScanner) attributeValue() string {
	s.expect("=")
	s.skipSpace()
	quote := `'`
	if !s.skip(quote) {
		quote = `"`
		s.expect(quote)
	}
	raw := s.until(quote)
	if strings.Contains(raw, "<") {
		s.fail("'<', hexadecimal value 0x3C, is an invalid attribute character.")
	}
	if s.normalize {
		raw = xmlAttributeSpaces.Replace(raw)
	}
	return s.unescape(raw)
}

var xmlEntities = map[string]string{"lt": "<", "gt": ">", "amp": "&", "quot": `"`, "apos": "'"}

func (s *xmlScanner) unescape(raw string) string {
	if !strings.Contains(raw, "&") {
		return raw
	}
	var out strings.Builder
	for {
		plain, rest, found := strings.Cut(raw, "&")
		out.WriteString(plain)
		if !found {
			return out.String()
		}
		entity, rest, isEnded := strings.Cut(rest, ";")
		text := xmlEntities[entity]
		if digits, isNumber := strings.CutPrefix(entity, "#"); isNumber {
			base := 10
			if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
				digits, base = hex, 16
			}
			if code, err := strconv.ParseUint(digits, base, 31); err == nil && code <= utf8.MaxRune {
				text = string(rune(code))
			}
		}
		if text == "" || !isEnded {
			s.fail("An error occurred while parsing EntityName.")
		}
		out.WriteString(text)
		raw = rest
	}
}
