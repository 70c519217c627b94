package inputs

import (
	"strconv"
	"strings"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/sim/host"
)

// The keys of the inputs that are no variable of the scripts'.
const (
	randomKey = "random"
	clockKey  = "clock"
	clientKey = "client"

	withClient, withoutClient = "folder", "none"
)

func (r *Resolver) setting(key string) (string, bool) {
	text, isSet := r.config.Set[key]
	r.used[key] = true
	if strings.TrimSpace(text) == standInText {
		return "", false
	}
	return strings.Trim(strings.TrimSpace(text), `"`), isSet
}

// Dice returns the dice that the request sets. Those that the caller has chosen, if any, come first.
func (r *Resolver) Dice(chosen host.Dice) (host.Dice, error) {
	text, isSet := r.setting(randomKey)
	switch {
	case chosen != nil:
		return chosen, nil
	case !isSet:
		return host.SeededDice(1), nil
	case text == "low":
		return host.FixedDice(0), nil
	case text == "high":
		return host.FixedDice(1), nil
	}
	seed, err := strconv.ParseInt(text, 10, 64)
	if hex, isHex := strings.CutPrefix(strings.ToLower(text), "0x"); isHex {
		seed, err = strconv.ParseInt(hex, 16, 64)
	}
	if err != nil {
		return nil, errs.BadInputf("random must be low, high or a whole number, not %q", text)
	}
	return host.SeededDice(uint64(seed)), nil
}

var clockLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly,
}

// Clock returns the time that the request sets.
func (r *Resolver) Clock() (time.Time, error) {
	text, isSet := r.setting(clockKey)
	if !isSet {
		return host.DefaultTime, nil
	}
	for _, layout := range clockLayouts {
		if now, err := time.Parse(layout, text); err == nil {
			return now.UTC(), nil
		}
	}
	example := host.DefaultTime.Format(time.RFC3339)
	return time.Time{}, errs.BadInputf("clock must be a UTC time such as %s, not %q", example, text)
}

// OnClock lists the clock. Every stand-in notes when it was made, which is no reason to list it.
func (r *Resolver) OnClock(now time.Time) {
	if r.muted == 0 {
		r.listSetting(clockKey, "System.DateTime", now.Format(time.RFC3339))
	}
}

// OnRandom lists the dice.
func (r *Resolver) OnRandom() { r.listSetting(randomKey, "random", "1") }

// OnPrint drops console output.
func (r *Resolver) OnPrint(string) {}

func (r *Resolver) listSetting(key, typeName, fallback string) {
	r.noteRead(key)
	if !r.isListed[key] {
		text, isSet := r.setting(key)
		if !isSet {
			text = fallback
		}
		r.add(Input{Key: key, Type: typeName, Value: text, Kind: OtherInput, IsSet: isSet})
	}
}

// OnClient lists the client.
func (r *Resolver) OnClient() {
	r.noteRead(clientKey)
	if r.isListed[clientKey] {
		return
	}
	input := Input{Key: clientKey, Type: "tile data", Value: withoutClient, Kind: EnumInput}
	input.Options = []string{withoutClient}
	_, input.IsSet = r.setting(clientKey)
	if r.config.HasClient {
		input.Options = append(input.Options, withClient)
		if !r.config.Boot.HidesClient {
			input.Value = withClient
		}
	}
	r.add(input)
}
