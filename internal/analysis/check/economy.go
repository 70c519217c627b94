package check

import (
	"fmt"
	"math"
	"strings"

	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/dialect"
)

// EconomyFinding describes a proven loop, at the line that sets the price which is paid.
func EconomyFinding(loop *trade.Loop) Finding {
	sale := loop.Steps[len(loop.Steps)-1]
	var steps []string
	var related []src.Location
	for i, step := range loop.Steps {
		text := step.String()
		if i > 0 {
			text = strings.ToLower(text[:1]) + text[1:]
		}
		steps = append(steps, text)
		if step != sale {
			related = append(related, step.Location)
		}
	}
	profit := math.Round((float64(loop.Pay)-loop.Cost)*10) / 10
	message := fmt.Sprintf("%s makes %v gold from nothing each time. %s. Lower what is paid, or raise what it costs.",
		dialect.ShortName(loop.Class), profit, strings.Join(steps, ", then "))
	f := NewFinding(Economy, sale.Location, loop.Class, message)
	f.Related = related
	return f
}

// EconomySkip says why something that may give gold from nothing could not be judged.
func EconomySkip(class string, at src.Location, obstacle string, certainty trade.Certainty) Skip {
	switch {
	case certainty.Exception != nil:
		obstacle = "trading threw " + certainty.Exception.Summary()
	case !certainty.Exact && len(certainty.Notes) > 0:
		obstacle = "not all of its code could be run: " + certainty.Notes[0].Message
	}
	return skipAt(Economy, at, dialect.ShortName(class), obstacle)
}
