package gateway

import (
	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/bridge/protocol"
	"artificers-scrollwork/internal/client/asset"
)

// addRoutes lists every route of the gateway: the scope that it needs, its method and path, operation id,
// summary and handler.
func (g *Gateway) addRoutes() {
	anyToken := needs(anyScope)
	read := needs(protocol.ScopeRead)
	staff := needs(protocol.ScopeStaff)
	write := needs(protocol.ScopeWrite)
	world := needs(protocol.ScopeWorld)

	// The link and its events. /healthz needs no token, nor does /openapi.json, which huma adds itself.
	g.mux.HandleFunc("GET /healthz", g.health)
	route(g, anyToken("GET /v1/status", "status", "The state of the link"), g.status)
	route(g, read("GET /v1/ping", "ping", "Time a round trip to the shard"), g.ping)
	route(g, anyToken("GET /v1/events", "events", "Stored events"), g.history)
	rawRoute(g, anyToken("GET /v1/feed", "feed", "A WebSocket of events, one JSON object a message"), g.feed)

	// Players and vendors.
	route(g, read("GET /v1/online", "online", "Who is online"), command[noInput, protocol.Online](g, "online.request"))
	route(g, read("GET /v1/races", "races", "The races and their bodies"), g.races)
	route(g, read("GET /v1/characters/{id}", "character", "A character's profile"), g.character)
	route(g, read("GET /v1/vendors", "vendors", "A page of player vendors and their stock"),
		command[pageInput, protocol.VendorPage](g, "vendor.snapshot"))
	route(g, staff("GET /v1/accounts/{account}", "roster", "An account's characters"),
		command[accountInput, protocol.Roster](g, "account.roster"))

	// Account links and news.
	route(g, write("POST /v1/links", "link", "Link a game account to a website user"),
		command[linkInput, protocol.Linked](g, "link.confirm"))
	route(g, read("GET /v1/news", "news", "The town criers' news from the website"),
		command[noInput, protocol.NewsList](g, "towncrier.list"))
	route(g, write("POST /v1/news", "addNews", "Give the town criers news"),
		command[newsInput, protocol.News](g, "towncrier.add"))
	route(g, write("DELETE /v1/news/{newsId}", "removeNews", "Withdraw news"),
		command[removeNewsInput, protocol.News](g, "towncrier.remove"))

	// World events.
	route(g, world("GET /v1/runs", "runs", "What every run owns"), command[noInput, protocol.Objects](g, "world.owned"))
	route(g, world("GET /v1/runs/{run}", "run", "What a run owns"), command[InRun, protocol.Objects](g, "world.owned"))
	route(g, world("POST /v1/runs/{run}/objects", "spawn", "Place something in the world"),
		command[spawnInput, protocol.Objects](g, "world.spawn"))
	route(g, world("DELETE /v1/runs/{run}", "endRun", "Take away everything that a run owns"),
		command[endRunInput, protocol.Objects](g, "world.despawn"))
	route(g, world("DELETE /v1/runs/{run}/objects/{serial}", "despawn", "Take away one of a run's objects"),
		command[despawnInput, protocol.Objects](g, "world.despawn"))

	// The client's texts and pictures.
	s := &assetServer{Gateway: g}
	assetRoute[Cliloc](s, read("GET /v1/clilocs/{number}", "getCliloc", "One localized text"), getCliloc)
	assetRoute[Clilocs](s, read("GET /v1/clilocs", "listClilocs",
		"A batch of localized texts, or the whole table"), listClilocs)
	assetRoute[png](s, read("GET /v1/art/items/{id}", "getArtItems", "The picture of a static id"), art(asset.Static))
	assetRoute[png](s, read("GET /v1/art/land/{id}", "getArtLand", "The picture of a land id"), art(asset.Land))
	assetRoute[png](s, read("GET /v1/art/gumps/{id}", "getArtGumps", "The picture of a gump id"), art(asset.Gump))
	assetRoute[png](s, read("GET /v1/characters/{id}/paperdoll", "getPaperdoll",
		"A character's figure with its equipment"), s.paperdoll)
	assetRoute[png](s, read("GET /v1/creatures/{name}/picture", "getCreaturePicture",
		"A creature, standing, in its own hue"), s.creaturePicture)
	assetRoute[asset.Record](s, read("GET /v1/bodies/{id}", "getBody", "A body's type and actions"), s.body)
	assetRoute[png](s, read("GET /v1/bodies/{id}/picture", "getBodyPicture", "A body, standing"), s.bodyPicture)
	assetRoute[asset.Animation](s, read("GET /v1/bodies/{id}/actions/{action}", "getAnimation",
		"The size and place of each frame of an action"), s.animation)
	assetRoute[png](s, read("GET /v1/bodies/{id}/actions/{action}/strip", "getAnimationStrip",
		"Every frame of an action, side by side in equal cells"), s.animationStrip)
	assetRoute[png](s, read("GET /v1/bodies/{id}/actions/{action}/frames/{frame}", "getAnimationFrame",
		"One frame of an action"), s.animationFrame)

	// The atlas.
	route(g, read("GET /v1/atlas/creatures", "atlas-creatures", "The spawned types"),
		queryAtlas(g, (*atlas.Atlas).Creatures))
	route(g, read("GET /v1/atlas/places", "atlas-places", "The places"), queryAtlas(g, (*atlas.Atlas).Places))
	route(g, read("GET /v1/atlas/spawns", "atlas-spawns", "How much of each creature spawns in each place"),
		queryAtlas(g, (*atlas.Atlas).Rows))
	route(g, read("GET /v1/atlas/records", "atlas-records",
		"Spawn points, region spawns, regions, landmarks and altars"), queryAtlas(g, (*atlas.Atlas).Select))
	route(g, read("GET /v1/atlas/facets", "atlas-facets", "The facets"), queryAtlas(g, facetSummaries))
	route(g, read("GET /v1/atlas/status", "atlas-status", "The atlas's counts, and any change that is held back"),
		g.updateAtlas((*atlas.Updater).Status))
	route(g, staff("POST /v1/atlas/approve", "atlas-approve", "Apply a change that removes a facet"),
		g.updateAtlas((*atlas.Updater).Approve))
	route(g, staff("POST /v1/atlas/reject", "atlas-reject", "Keep the atlas as it is until the files change again"),
		g.updateAtlas((*atlas.Updater).Reject))
	route(g, staff("POST /v1/atlas/refresh", "atlas-refresh", "Compare the files' contents now, and apply any change"),
		g.refreshAtlas)

	// The wiki.
	route(g, read("GET /v1/wiki/{kind}", "wiki-entries", "The wiki's pages of one kind"), g.wikiEntries)
	route(g, read("GET /v1/wiki/{kind}/{id}", "wiki-page", "A creature, item, craft, vendor or place"), g.wikiPage)

	g.mux.HandleFunc("/", refuseUnknownRoute)
}
