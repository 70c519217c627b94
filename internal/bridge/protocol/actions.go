package protocol

import "time"

// LinkRequest is the content of link.confirm.
type LinkRequest struct {
	Account       string `json:"account" doc:"The game account's name"`
	Code          string `json:"code" doc:"What [link showed the player"`
	WebsiteUserID string `json:"websiteUserId" doc:"Printable ASCII, without spaces"`
}

// Linked answers link.confirm.
type Linked struct {
	Account       string `json:"account"`
	WebsiteUserID string `json:"websiteUserId"`
	Player        *Who   `json:"player,omitempty" doc:"Absent for a staff character, unless the token has the staff scope"`
}

// NewsRequest is the content of towncrier.add.
type NewsRequest struct {
	Lines   []string `json:"lines"`
	Seconds int      `json:"seconds"`
}

// News answers towncrier.add and towncrier.remove.
type News struct {
	NewsID  string    `json:"newsId"`
	Lines   []string  `json:"lines"`
	Expires time.Time `json:"expires"`
}

// NewsList answers towncrier.list.
type NewsList struct {
	News []News `json:"news"`
}

// Spawn is the content of world.spawn, apart from its run. Numbers are pointers so that the shard sees,
// and refuses, a 0 that was written out.
type Spawn struct {
	What     string `json:"what" enum:"creature,boss,oracle,gate,decoration"`
	Place    Place  `json:"place"`
	Lifetime *int   `json:"lifetime,omitempty" doc:"Seconds until it is taken away; a gate must have one"`

	Type string `json:"type,omitempty" doc:"creature, boss, decoration: the class"`
	Name string `json:"name,omitempty" doc:"Any but creature"`
	Hue  *int   `json:"hue,omitempty" doc:"Any but creature"`

	Count  *int `json:"count,omitempty" doc:"creature"`
	Spread *int `json:"spread,omitempty" doc:"creature: how many tiles from the place"`

	HitsMultiplier   *float64 `json:"hitsMultiplier,omitempty" doc:"boss"`
	DamageMultiplier *float64 `json:"damageMultiplier,omitempty" doc:"boss"`
	StatsMultiplier  *float64 `json:"statsMultiplier,omitempty" doc:"boss"`

	Greeting string  `json:"greeting,omitempty" doc:"oracle"`
	Topics   []Topic `json:"topics,omitempty" doc:"oracle"`
	Range    *int    `json:"range,omitempty" doc:"oracle: how many tiles it notices and hears"`

	Destination *Place `json:"destination,omitempty" doc:"gate"`

	ItemID  *int `json:"itemId,omitempty" doc:"decoration: its graphic; not applied to an addon"`
	Movable bool `json:"movable,omitempty" doc:"decoration: players may pick it up"`
}

// Topic is something that an oracle answers.
type Topic struct {
	Keywords []string `json:"keywords"`
	Reply    string   `json:"reply"`
}

// Objects answers world.spawn, world.despawn and world.owned.
type Objects struct {
	Objects []Object `json:"objects"`
	Pruned  *int     `json:"pruned,omitempty" doc:"In a listing: saved rows whose object was gone when the shard booted"`
}

// Object is something that a run placed. Once it is gone, only run, what, serial, type and deadline are known.
type Object struct {
	Run      string     `json:"run"`
	What     string     `json:"what"`
	Serial   int        `json:"serial"`
	Type     string     `json:"type"`
	Deadline *time.Time `json:"deadline,omitempty"`
	Name     string     `json:"name,omitempty"`
	Body     int        `json:"body,omitempty"`
	ItemID   int        `json:"itemId,omitempty"`
	Hue      int        `json:"hue,omitempty"`
	HitsMax  int        `json:"hitsMax,omitempty"`
	Place    *Place     `json:"place,omitempty"`
	State    string     `json:"state,omitempty" enum:"present,claimed,gone" doc:"In a listing; claimed means tamed or held by a player"`
	Outcome  string     `json:"outcome,omitempty" enum:"removed,released,gone" doc:"After a despawn"`
}
