package gump

import (
	"slices"
	"strconv"
	"strings"
)

// PartialHue is the bit of a hue that limits it to grey pixels.
const PartialHue = 0x8000

// defaultEntryLimit is how many characters a text entry takes unless the server says otherwise.
const defaultEntryLimit = 255

// Drawing is a layout as the client understands it.
type Drawing struct {
	// The picture's rectangle, relative to the gump's origin. It contains the origin and every page, so Left and Top
	// are negative when something lies above or left of the origin. A renderer sets these.
	Left   int `json:"left"`
	Top    int `json:"top"`
	Width  int `json:"width"`
	Height int `json:"height"`

	Calls      []DrawCall `json:"drawCalls" nullable:"false"`
	Pages      []int      `json:"pages" nullable:"false"` // those above 0, ascending
	Closable   bool       `json:"closable"`
	Movable    bool       `json:"movable"`
	Disposable bool       `json:"disposable"`
}

// Clilocs gives the client's localized texts.
type Clilocs interface {
	// Text returns a text with its placeholders as they are, and whether the number exists.
	Text(number int) (string, bool)
	// Format fills in a text's placeholders from tab-separated arguments.
	Format(number int, args string) string
}

// Resolve turns a layout's commands into draw calls. It skips unknown and incomplete commands, as the client does.
// With nil clilocs, a localized text reads as its number and arguments.
func Resolve(layout Layout, clilocs Clilocs, amendments ...Amendment) *Drawing {
	r := resolver{layout: layout, clilocs: clilocs}
	r.Drawing = Drawing{
		Calls: make([]DrawCall, 0, len(layout.Commands)), Pages: []int{},
		Closable: true, Movable: true, Disposable: true,
	}
	var words []string
	for i, command := range layout.Commands {
		words = splitCommand(words[:0], command)
		if len(words) > 0 {
			r.command(i, strings.ToLower(words[0]), words[1:])
		}
	}
	for _, each := range amendments {
		r.amend(each)
	}
	slices.Sort(r.Pages)
	r.Pages = slices.Compact(r.Pages)
	return &r.Drawing
}

type resolver struct {
	Drawing
	layout      Layout
	clilocs     Clilocs
	page, group int
}

func (r *resolver) command(index int, name string, args []string) {
	switch name {
	case "noclose":
		r.Closable = false
	case "nomove":
		r.Movable = false
	case "nodispose":
		r.Disposable = false
	case "group", "endgroup":
		r.group++
	case "page":
		if len(args) > 0 {
			r.page = number(args[0])
			if r.page > 0 {
				r.Pages = append(r.Pages, r.page)
			}
		}
	case "tooltip", "itemproperty":
		if len(args) > 0 && len(r.Calls) > 0 {
			r.attach(&r.Calls[len(r.Calls)-1], name, args)
		}
	default:
		if sig, ok := signatures[name]; ok && len(args) >= 2+len(sig.args)-sig.optional {
			r.draw(index, name, sig, args)
		}
	}
}

// maxTooltip bounds the text that stacked tooltip commands can pile on one element.
const maxTooltip = 16 << 10

func (r *resolver) attach(c *DrawCall, name string, args []string) {
	if name == "itemproperty" {
		c.ItemProperty = number(args[0])
		return
	}
	if len(c.Tooltip) > maxTooltip {
		return
	}
	if c.Tooltip != "" {
		c.Tooltip += "\n"
	}
	c.Tooltip += r.localize(number(args[0]), clilocArgs(args[1:]), len(args) > 1)
}

func (r *resolver) draw(index int, name string, sig signature, args []string) {
	x, y := number(args[0]), number(args[1])
	r.Calls = append(r.Calls, DrawCall{Type: sig.draws, Page: r.page, Command: index, X: x, Y: y})
	c := &r.Calls[len(r.Calls)-1]
	if index < len(r.layout.Origins) {
		c.Location = r.layout.Origins[index]
	}
	for i, f := range sig.args {
		c.given.add(f)
		if 2+i < len(args) {
			r.set(c, f, args[2+i:])
		}
	}
	switch c.Type {
	case Image, SpriteImage:
		if strings.HasSuffix(name, "phued") {
			c.Hue |= PartialHue
		}
	case Label:
		c.Cropped = name == "croppedtext"
	case Button:
		if c.Action == "" {
			c.Action = TurnPage
		}
	case Radio:
		c.Group = r.group
		c.given.add(fieldGroup)
	case TextEntry:
		if c.Limit <= 0 {
			c.Limit = defaultEntryLimit
		}
	case HTML:
		r.finishHTML(c, args)
	}
}

func (r *resolver) finishHTML(c *DrawCall, args []string) {
	if c.given.has(fieldCliloc) {
		c.Text = r.localize(c.Cliloc, c.Args, c.given.has(fieldArgs))
		c.given.add(fieldText)
	} else if _, ok := r.line(args[4]); !ok {
		c.Background, c.Scrollbar = false, 0
	}
}

// set stores the first of args in a field of c. Cliloc arguments take all that are left.
func (r *resolver) set(c *DrawCall, f field, args []string) {
	switch f {
	case fieldText:
		c.Text, _ = r.line(args[0])
	case fieldArgs:
		c.Args = clilocArgs(args)
	case fieldAction:
		if number(args[0]) != 0 {
			c.Action = Reply
		}
	case fieldBackground, fieldChecked:
		*fields[f].flag(c) = number(args[0]) == 1
	default:
		*fields[f].number(c) = number(strings.TrimPrefix(args[0], "hue="))
	}
}

func (r *resolver) line(index string) (string, bool) {
	if i := number(index); i >= 0 && i < len(r.layout.Strings) {
		return r.layout.Strings[i], true
	}
	return "", false
}

func (r *resolver) localize(cliloc int, args string, format bool) string {
	prefix := "#"
	if r.clilocs != nil {
		text, ok := r.clilocs.Text(cliloc)
		if ok && format {
			text = r.clilocs.Format(cliloc, args)
		}
		if ok {
			return text
		}
		prefix = "Missing cliloc #"
	}
	text := prefix + strconv.Itoa(cliloc)
	if args != "" {
		text += ": " + strings.ReplaceAll(args, "\t", ", ")
	}
	return text
}

// clilocArgs joins the arguments of a localized text with tabs, which is what @ also means there.
func clilocArgs(args []string) string {
	return strings.ReplaceAll(strings.Trim(strings.Join(args, "\t"), "@"), "@", "\t")
}

// splitCommand appends a command's words to words. Everything from the first @ is one word.
func splitCommand(words []string, command string) []string {
	const separators = " ,\t\r\n"
	for {
		command = strings.TrimLeft(command, separators)
		if command == "" {
			return words
		}
		if command[0] == '@' {
			return append(words, strings.TrimRight(command, " "))
		}
		end := strings.IndexAny(command, separators+"@")
		if end < 0 {
			end = len(command)
		}
		words = append(words, command[:end])
		command = command[end:]
	}
}

// number reads a 32-bit decimal or 0x argument. Anything else is 0.
func number(word string) int {
	base := 10
	if hex, ok := strings.CutPrefix(word, "0x"); ok {
		word, base = hex, 16
	}
	n, err := strconv.ParseInt(word, base, 64)
	if err != nil {
		return 0
	}
	return int(int32(n))
}

// Replies lists each reply that a player can send, once. Closing the gump, which comes last, sends 0.
func (d *Drawing) Replies() (buttons []int) {
	for _, call := range d.Calls {
		if call.Action == Reply && !slices.Contains(buttons, call.ButtonID) {
			buttons = append(buttons, call.ButtonID)
		}
	}
	if d.Closable && !slices.Contains(buttons, 0) {
		buttons = append(buttons, 0)
	}
	return buttons
}
