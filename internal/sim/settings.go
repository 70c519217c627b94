package sim

import (
	"strconv"
	"strings"
	"time"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/csharp/interp"
)

// The keys of the inputs that are no variable of the scripts'.
const (
	randomKey = "random"
	clockKey  = "clock"
	clientKey = "client"

	withClient, withoutClient = "folder", "none"
)

func (r *Run) setting(key string) (string, bool) {
	text, isSet := r.options.Set[key]
	r.used[key] = true
	if strings.TrimSpace(text) == standInText {
		return "", false
	}
	return strings.Trim(strings.TrimSpace(text), `"`), isSet
}

func (r *Run) readSettings() (err error) {
	r.dice, r.now = r.options.Dice, defaultTime
	if text, isSet := r.setting(randomKey); r.dice == nil {
		seed, seedErr := strconv.ParseInt(text, 10, 64)
		if hex, isHex := strings.CutPrefix(strings.ToLower(text), "0x"); isHex {
			seed, seedErr = strconv.ParseInt(hex, 16, 64)
		}
		switch {
		case !isSet:
			r.dice = Seeded(1)
		case text == "low" || text == "high":
			r.dice = Pinned(float64(interp.Bool(text == "high").N))
		case seedErr == nil:
			r.dice = Seeded(uint64(seed))
		default:
			return errs.BadInputf("random must be low, high or a whole number, not %q", text)
		}
	}
	text, isSet := r.setting(clockKey)
	if !isSet {
		return nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime, "2006-01-02T15:04", "2006-01-02 15:04", time.DateOnly} {
		r.now, err = time.Parse(layout, text)
		if err == nil {
			r.now = r.now.UTC()
			return nil
		}
	}
	return errs.BadInputf("clock must be a UTC time such as %s, not %q", defaultTime.Format(time.RFC3339), text)
}

func (r *Run) listSetting(key, typeName, fallback string) {
	r.noteRead(key)
	if !r.isListed[key] {
		text, isSet := r.setting(key)
		if !isSet {
			text = fallback
		}
		r.add(Input{Key: key, Type: typeName, Value: text, Kind: OtherInput, IsSet: isSet})
	}
}

func (r *Run) listClient() {
	r.noteRead(clientKey)
	if r.isListed[clientKey] {
		return
	}
	input := Input{Key: clientKey, Type: "tile data", Value: withoutClient, Kind: EnumInput, Options: []string{withoutClient}}
	_, input.IsSet = r.setting(clientKey)
	if r.world.config.Client != nil {
		input.Options = append(input.Options, withClient)
		if !r.variant.hidesClient {
			input.Value = withClient
		}
	}
	r.add(input)
}
