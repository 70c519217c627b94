package bridgetest

import (
	"slices"
	"time"

	"artificers-scrollwork/internal/bridge/protocol"
)

// SamplePlayer is online in a SampleShard. Her name would run a script in a page that took it for HTML.
var SamplePlayer = protocol.Who{Serial: 7, Name: `Zoë <img src=x onerror="console.error(1)">`, Body: 401}

// SampleCode is the link code that a SampleShard accepts.
const SampleCode = "K7M2PQ9X"

// SampleShard is a stand-in with enough of a world for a page to show, drawn from the demo's art.
type SampleShard struct {
	*Shard
	Spawns chan protocol.Spawn // each request that it carried out

	owned []protocol.Object
}

// ConnectSample joins the gateway as a SampleShard.
func (g *Gateway) ConnectSample() *SampleShard {
	s := &SampleShard{Spawns: make(chan protocol.Spawn, 100), owned: []protocol.Object{}}
	hello := protocol.Hello{Shard: "Emberwick", Version: "1.0", Expansion: "EJ", EventsEnabled: true}
	s.Shard = g.Connect(hello, func(kind string, line []byte) any {
		switch kind {
		case "online.request":
			warden := protocol.Who{Serial: 8, Name: "Warden", Body: 400, Staff: true}
			return protocol.Online{Players: []protocol.Who{SamplePlayer, warden}}
		case "char.request":
			return sampleCharacter()
		case "races.request":
			return protocol.Races{Races: []protocol.Race{
				{Name: "Human", MaleBody: 400, FemaleBody: 401, MaleGhostBody: 402, FemaleGhostBody: 403},
			}}
		case "link.confirm":
			if link := Decode[protocol.LinkRequest](g.T, line); link.Code == SampleCode {
				return protocol.Linked{Account: link.Account, WebsiteUserID: link.WebsiteUserID, Player: &SamplePlayer}
			}
			return &protocol.Refusal{Code: "bad_code", Message: "that code is wrong, used or expired"}
		}
		return s.world(kind, Decode[worldCommand](g.T, line))
	})
	return s
}

type worldCommand struct {
	protocol.Spawn
	Run string
}

func (s *SampleShard) world(kind string, command worldCommand) any {
	const maxCount, wolfBody = 50, 225
	answer := protocol.Objects{Objects: []protocol.Object{}}
	switch kind {
	case "world.spawn":
		count := 1
		if command.Count != nil {
			count = *command.Count
		}
		if count > maxCount {
			const setting = "Bridge.EventsMaxCount"
			return &protocol.Refusal{Code: "ceiling", Message: "the count passes " + setting, Setting: setting}
		}
		for i := range count {
			answer.Objects = append(answer.Objects, protocol.Object{
				Run: command.Run, What: command.What, Serial: 100 + len(s.owned) + i, Type: command.Type,
				Body: wolfBody, Place: &command.Place, State: "present",
			})
		}
		s.owned = append(s.owned, answer.Objects...)
		s.Spawns <- command.Spawn
	case "world.despawn":
		s.owned = slices.DeleteFunc(s.owned, func(object protocol.Object) bool {
			object.Outcome = "removed"
			if object.Run == command.Run {
				answer.Objects = append(answer.Objects, object)
			}
			return object.Run == command.Run
		})
	default:
		answer.Objects = s.owned
	}
	return answer
}

func sampleCharacter() protocol.Character {
	blade := protocol.Item{Serial: 0x40000001, Type: "EmberBlade", Name: "Emberblade", ItemID: 0xF61, Amount: 1}
	robe := protocol.Item{Serial: 0x40000002, Type: "Robe", Name: "robe", ItemID: 0x1F03, Hue: 1310, Amount: 1}
	return protocol.Character{
		Who: SamplePlayer, Hue: 0x83EA, Female: true, Race: "Human", Online: true, Fame: 4200, Karma: 1800,
		Created: time.Date(2024, time.May, 1, 12, 0, 0, 0, time.UTC),
		Stats: protocol.Stats{
			Str: 90, Dex: 75, Int: 40, Alive: true,
			Hits: new(71), HitsMax: 95, Mana: new(40), ManaMax: 40, Stam: new(60), StamMax: 75,
		},
		Guild:  &protocol.Guild{Name: "Lantern Bearers", Abbreviation: "LB"},
		Titles: protocol.Titles{Paperdoll: "The Kind " + SamplePlayer.Name + ", Adept Swordswoman"},
		Skills: []protocol.Skill{
			{Name: "Swordsmanship", Base: 87.3, Value: 87.3, Cap: 100},
			{Name: "Healing", Base: 62, Value: 62, Cap: 100},
			{Name: "Magery", Cap: 100},
		},
		Equipment: []protocol.Equipment{
			{Item: blade, Layer: 1, LayerName: "OneHanded"},
			{Item: robe, Layer: 22, LayerName: "OuterTorso"},
		},
	}
}
