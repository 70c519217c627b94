package play

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/sim/wire"
)

// The words that stand where a name could.
const (
	me     = "me"
	none   = "none"
	ground = "ground"
)

const (
	maxWalk   = 1000
	maxAmount = math.MaxUint16
	// itemCount is what "expect item" has in place of a type of event.
	itemCount = "item"
)

const identifier = `[\pL_][\pL\pN_]*`

var (
	nameText     = regexp.MustCompile(`^` + identifier + `$`)
	classText    = regexp.MustCompile(`^` + identifier + `(\.` + identifier + `)*$`)
	namingText   = regexp.MustCompile(`^([^\s=()]+)\s*=([^=>].*|)$`)
	placeText    = regexp.MustCompile(`\sat\s+([-+\d\s,]+)$`)
	settingText  = regexp.MustCompile(`^([^\s.]+)(\.[^=]+=.+)$`)
	durationText = regexp.MustCompile(`^(\d+(?:\.\d+)?|\.\d+)\s*(ms|s|m|h|d)\s*`)
	operatorText = regexp.MustCompile(`^([=!<>&|?.+*/%^(\[-]|(is|as)\s)`)
)

var unitMilliseconds = map[string]float64{"ms": 1, "s": 1e3, "m": 60e3, "h": 3600e3, "d": 86400e3}

// headings has the names of each direction, in the protocol's order.
var headings = [][]string{
	{"north", "n"}, {"northeast", "ne", "right"}, {"east", "e"}, {"southeast", "se", "down"},
	{"south", "s"}, {"southwest", "sw", "left"}, {"west", "w"}, {"northwest", "nw", "up"},
}

// expectable has the types of event that an expect can name.
var expectable = []string{
	MessageEvent, GumpEvent, TargetEvent, PromptEvent, SoundEvent, ContainerEvent, MenuEvent, TooltipEvent,
}

func readNothing(*Action, *words) error { return nil }

func readRef(a *Action, w *words) error {
	a.Ref = w.next()
	if a.Ref == "" {
		return errors.New("a name is missing")
	}
	return nil
}

func readNumber(a *Action, w *words) error {
	n, err := w.number()
	a.Number = &n
	return err
}

func checkName(name string) error {
	_, problems := syntax.ParseExpr("(int " + name + ") => 0")
	switch {
	case name == "":
		return errors.New("a name is missing")
	case slices.Contains([]string{me, none, ground}, name) || !nameText.MatchString(name) || len(problems) > 0:
		return fmt.Errorf("%q cannot be a name: choose a word that neither C# nor the steps use", shortened(name))
	}
	return nil
}

// readNaming reads "NAME =" if that is next.
func readNaming(a *Action, w *words) error {
	match := namingText.FindStringSubmatch(w.rest)
	if match == nil {
		return nil
	}
	a.Name, w.rest = match[1], strings.TrimSpace(match[2])
	return checkName(a.Name)
}

func readExpression(a *Action, w *words) error {
	a.Code = strings.TrimSpace(strings.TrimSuffix(w.all(), ";"))
	if a.Code == "" {
		return errors.New("an expression is missing")
	}
	if _, problems := syntax.ParseExpr(a.Code); len(problems) > 0 {
		return fmt.Errorf("%s is not a C# expression: %s", shortened(a.Code), problems[0].Message)
	}
	return nil
}

func readStatement(a *Action, w *words) error {
	if w.rest == "" {
		return errors.New("a statement is missing")
	}
	a.Code = w.all() + "\n;"
	if _, problems := syntax.ParseExpr("() => {" + a.Code + "}"); len(problems) > 0 {
		return fmt.Errorf("that is not a C# statement: %s", problems[0].Message)
	}
	return nil
}

func readNew(a *Action, w *words) error {
	if err := readNaming(a, w); err != nil {
		return err
	}
	if match := placeText.FindStringSubmatch(w.rest); match != nil && a.Verb == "place" {
		w.rest = strings.TrimSpace(strings.TrimSuffix(w.rest, match[0]))
		a.At = (&words{match[1]}).offset()
		if a.At == nil {
			return fmt.Errorf("%q is not a place", shortened(match[1]))
		}
	}
	return readExpression(a, w)
}

func readName(a *Action, w *words) error {
	if err := readNaming(a, w); err != nil {
		return err
	}
	if a.Name == "" {
		return errors.New("a name is missing")
	}
	if refText.MatchString(w.rest) && !slices.Contains([]string{"true", "false", "null"}, w.rest) {
		return readRef(a, w)
	}
	return readExpression(a, w)
}

func readPlayer(a *Action, w *words) error {
	a.Name = w.next()
	return checkName(a.Name)
}

func readSet(a *Action, w *words) error {
	match := settingText.FindStringSubmatch(w.rest)
	if match == nil {
		return errors.New("a property or its value is missing")
	}
	a.Ref, w.rest = match[1], subject+match[2]
	return readStatement(a, w)
}

func readMenu(a *Action, w *words) error {
	err := readRef(a, w)
	a.Number = w.optionalNumber()
	return err
}

func readTarget(a *Action, w *words) error {
	a.IsNone = w.take(none)
	if a.IsNone {
		return nil
	}
	err := readRef(a, w)
	if a.Ref == ground {
		a.At = w.offset()
	}
	return err
}

func readChoice(a *Action, w *words) error {
	a.IsNone = w.take(none)
	if a.IsNone {
		return nil
	}
	return readNumber(a, w)
}

func readSpeech(a *Action, w *words) (err error) {
	a.IsNone = a.Verb == "answer" && w.rest == none
	if w.rest == "" {
		return errors.New("a text is missing")
	}
	a.Text, err = w.text()
	return err
}

func readReply(a *Action, w *words) (err error) {
	a.Reply.Button, err = w.number()
	for err == nil {
		var id int
		switch {
		case w.take("to"):
			err = readRef(a, w)
		case w.take("only"):
			a.Reply.Exact = true
		case w.take("switch"):
			id, err = w.number()
			a.Reply.Switches = append(a.Reply.Switches, id)
		case w.take("text"):
			err = readTextEntry(a, w)
		default:
			return nil
		}
	}
	return err
}

func readTextEntry(a *Action, w *words) error {
	id, err := w.number()
	if err != nil {
		return err
	}
	text, err := w.quoted()
	a.Reply.Texts = append(a.Reply.Texts, wire.TextEntry{ID: id, Text: text})
	return err
}

func checkRange(n *int, what string, most int) error {
	if n != nil && (*n < 1 || *n > most) {
		return fmt.Errorf("%s must be from 1 to %d", what, most)
	}
	return nil
}

func readDrop(a *Action, w *words) error {
	if err := readMenu(a, w); err != nil {
		return err
	}
	if !w.take("on") || w.rest == "" {
		return errors.New("where to drop it is missing")
	}
	a.Onto = w.next()
	if w.take("at") || a.Onto == ground {
		a.At = w.offset()
	}
	return checkRange(a.Number, "the amount", maxAmount)
}

func readWalk(a *Action, w *words) error {
	word := strings.ToLower(w.next())
	a.Heading = slices.IndexFunc(headings, func(names []string) bool { return slices.Contains(names, word) })
	if a.Heading < 0 {
		return fmt.Errorf("%q is not a direction", shortened(word))
	}
	a.Number = w.optionalNumber()
	return checkRange(a.Number, "the number of tiles", maxWalk)
}

func readTrade(a *Action, w *words) error {
	if w.take("from") || w.take("to") {
		return readRef(a, w)
	}
	a.IsNone = w.take(none)
	if a.IsNone {
		return nil
	}
	for part := range strings.SplitSeq(w.all(), ",") {
		order := &words{strings.TrimSpace(part)}
		ref := order.next()
		amount := order.optionalNumber()
		if ref == "" || order.rest != "" {
			return fmt.Errorf("%q is not something to %s", shortened(part), a.Verb)
		}
		if err := checkRange(amount, "the amount", maxAmount); err != nil {
			return err
		}
		a.Orders = append(a.Orders, Order{Ref: ref, Amount: numberOr(amount, 1)})
	}
	return nil
}

func numberOr(n *int, otherwise int) int {
	if n == nil {
		return otherwise
	}
	return *n
}

// readWait adds up its parts, as in 1h 30m.
func readWait(a *Action, w *words) error {
	var total float64
	for isFirst := true; isFirst || w.rest != ""; isFirst = false {
		match := durationText.FindStringSubmatch(w.rest)
		if match == nil {
			return fmt.Errorf("%q is not a time with a unit", shortened(w.rest))
		}
		count, _ := strconv.ParseFloat(match[1], 64) // one that is too large is infinite
		total += count * unitMilliseconds[match[2]]
		w.skip(len(match[0]))
	}
	if total > maxClock {
		return errTooLate
	}
	a.Wait = int64(math.Round(total))
	return nil
}

func readExpect(a *Action, w *words) (err error) {
	ahead := *w
	isNone := ahead.take("no")
	event := ahead.next()
	isEvent := slices.Contains(expectable, event) || event == itemCount && !isNone
	// A step may have given one of these words as a name, but a message can start with anything.
	isOperand := operatorText.MatchString(ahead.rest) && (event != MessageEvent || strings.HasPrefix(ahead.rest, "=="))
	if !isEvent || isOperand && !isNone {
		if isNone && nameText.MatchString(event) {
			return fmt.Errorf("%q is not one of %s", shortened(event), strings.Join(expectable, ", "))
		}
		return readExpression(a, w)
	}
	*w = ahead
	a.Event, a.IsNone = event, isNone
	switch event {
	case itemCount:
		a.Text = w.next()
		return readNumber(a, w)
	case GumpEvent:
		a.Text = w.next()
	case SoundEvent:
		a.Number = w.optionalNumber()
	case MessageEvent, TooltipEvent, MenuEvent:
		if n, isNumber := parseNumber(strings.TrimPrefix(w.rest, "#")); isNumber {
			a.Number = &n
		}
		a.Text, err = w.text()
	}
	return err
}
