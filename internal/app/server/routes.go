package server

import (
	"github.com/danielgtaylor/huma/v2/sse"

	"artificers-scrollwork/internal/analysis/atlas"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/bridge/protocol"
)

// addRoutes lists every route of the workbench: its method and path, operation id, summary and handler.
// It must not use s.bench, which is nil when only the OpenAPI description is wanted.
func (s *Server) addRoutes() {
	// Configuration. These work even when no shard can be opened, so that the user can choose another.
	benchRoute(s, "GET /api/status", "getStatus", "What is open, and the work under way", s.getStatus)
	benchRoute(s, "GET /api/config", "getConfig", "The saved folders and recent shards", s.getConfig)
	benchRoute(s, "PUT /api/config", "putConfig", "Save and open other folders", s.putConfig)
	benchRoute(s, "GET /api/folders", "listFolders", "The folders inside a folder, for the picker", listFolders)
	sse.Register(s.api, operation("GET /api/events", "streamEvents", "Progress and changes, as they happen"),
		map[string]any{"progress": workbench.Progress{}, "changed": workbench.Change{}}, s.streamEvents)

	// How the shard stands.
	route(s, "GET /api/standing", "getStanding", "What is already known of the save and the trials", getStanding)
	route(s, "GET /api/standing/boot", "tryBoot", "Whether the shard's start-up runs to its end", tryBoot)
	route(s, "POST /api/standing/save", "trySave", "Load the shard's save, and keep only the verdict", trySave)

	// Scripts.
	route(s, "GET /api/index", "getIndex", "What the script index holds", getIndex)
	route(s, "POST /api/index", "reindex", "Bring the script index up to date", reindex)
	route(s, "GET /api/classes", "listClasses", "Every declared type, sorted by name", listClasses)
	route(s, "GET /api/class", "getClass", "A class and its members", getClass)
	route(s, "GET /api/method", "getMethod", "A method, what it overrides and what overrides it", getMethod)
	route(s, "GET /api/method/callers", "listCallers", "The lines that call a method", listCallers)
	route(s, "GET /api/definition", "findDefinition", "Where the name at a place in a file is declared", findDefinition)
	route(s, "GET /api/references", "findReferences", "The uses of the name at a place in a file", findReferences)
	route(s, "GET /api/source", "getSource", "The text of a source file", getSource)
	route(s, "GET /api/find", "findNames", "Classes, methods, properties and files by fuzzy name", findNames)
	route(s, "GET /api/hooks", "listHooks", "Every hook, without its handlers", listHooks)
	route(s, "GET /api/hook", "getHook", "A hook and its handlers", getHook)
	sse.Register(s.api, operation("GET /api/search", "searchText", "Matching lines of the scripts, as they are found"),
		map[string]any{"matches": SearchMatches{}, "done": SearchDone{}}, s.searchText)
	route(s, "GET /api/editors", "listEditors", "The code editors that a script can be opened in", listEditors)
	route(s, "POST /api/editors/open", "openInEditor", "Show a line of a script in a code editor", openInEditor)

	// What the page has written into the shard.
	route(s, "GET /api/edits", "listEdits", "The edits that can be undone, oldest first", listEdits)
	route(s, "POST /api/edits/{id}/undo", "undoEdit", "Take an edit back, and list the others", undoEdit)

	// Gumps.
	route(s, "POST /api/gump", "previewGump", "Run a gump class and lay it out", previewGump)
	route(s, "POST /api/gump/picture", "drawGump", "Draw one page of a layout", drawGump)
	route(s, "GET /api/gump/inputs", "listInputSets", "The sets of inputs saved for a gump", listInputSets)
	route(s, "PUT /api/gump/inputs", "saveInputSet", "Save a set of inputs, and list the gump's sets", saveInputSet)
	route(s, "DELETE /api/gump/inputs", "deleteInputSet",
		"Forget a set of inputs, and list the gump's sets", deleteInputSet)
	route(s, "POST /api/gump/values", "listValues", "The literals that made an element's values", listValues)
	route(s, "POST /api/gump/probe", "probeDesign", "What a change to a gump would affect", probeDesign)
	route(s, "POST /api/gump/edit", "editDesign", "Change a gump by rewriting its source", editDesign)
	route(s, "GET /api/gump/steps", "listDesignSteps", "The edits that were made to a gump", listDesignSteps)
	route(s, "POST /api/gump/steps/{id}/redo", "redoDesignStep", "Make an undone edit again", redoDesignStep)
	route(s, "POST /api/gump/new", "newGump", "Make a gump class from a template", newGump)
	route(s, "GET /api/gump/art", "listGumpArt", "The client's backgrounds and pairs of button images", listGumpArt)
	route(s, "GET /api/startup", "getStartupNotes", "What could not be run while the shard booted", getStartupNotes)

	// Playthroughs.
	route(s, "POST /api/play", "playSteps", "Play some steps, and give the scene after them", playSteps)
	route(s, "POST /api/play/details", "getPlayDetails", "An object's tooltip and properties", getPlayDetails)
	route(s, "POST /api/play/completions", "completeStep", "The steps that a line may become", completeStep)
	route(s, "POST /api/play/trace", "traceStep", "The flow of the last of some steps", traceStep)
	route(s, "POST /api/play/sprite", "drawSprite", "Draw an item, a mobile, a paperdoll or a tile", drawSprite)
	route(s, "GET /api/scenarios", "listScenarios", "The scenarios in the shard's Tests folder", listScenarios)
	route(s, "POST /api/scenarios", "saveScenario", "Save some steps as a scenario", saveScenario)
	route(s, "POST /api/scenarios/test", "testScenario", "Run a scenario as asw test does", testScenario)

	// Saves and crashes.
	route(s, "GET /api/saves", "listSaves", "The shard's save and its backups", listSaves)
	route(s, "GET /api/save", "getSave", "Load a save, and give its failures and classes", getSave)
	route(s, "GET /api/save/objects", "searchSave", "A save's objects by serial, class, name or owner", searchSave)
	route(s, "GET /api/save/object", "getSavedObject", "A saved object's properties and contents", getSavedObject)
	route(s, "GET /api/save/gold", "listFortunes", "The richest accounts of a save", listFortunes)
	route(s, "GET /api/save/changes", "compareSaves", "What differs between two saves", compareSaves)
	route(s, "POST /api/crash", "readCrash", "Explain a crash log or a world-load error", readCrash)

	// Flow, facts and problems.
	route(s, "POST /api/flow", "traceMethod", "Run a method, and give its tree with the path that it took", traceMethod)
	route(s, "POST /api/flow/mermaid", "chartFlow", "Draw a tree, or a part of one, as a Mermaid flowchart", chartFlow)
	route(s, "GET /api/facts", "listFacts", "The name, art and hue of every item and mobile class", listFacts)
	route(s, "GET /api/sources/{class}", "getSources", "Who drops, sells, buys, crafts and makes an item", getSources)
	route(s, "GET /api/trade/{class}", "getTrade", "A vendor's stock, or a craft system's recipes", getTrade)
	route(s, "GET /api/crafts", "listCrafts", "Every craft system, with its recipes", listCrafts)
	route(s, "GET /api/facts/{class}", "getFacts", "What the objects of an item or mobile class can be", getFacts)
	sse.Register(s.api, operation("GET /api/loot", "streamLoot", "What a creature drops, filling in as it is killed"),
		map[string]any{"loot": LootSoFar{}}, s.streamLoot)
	route(s, "GET /api/tables/{name}", "getTable", "All creatures, weapons, armour or recipes", getTable)
	route(s, "GET /api/problems", "listProblems", "What asw check finds, less the shard's baseline", listProblems)
	route(s, "GET /api/problems/rules", "listRules", "The rules of asw check", listRules)
	route(s, "GET /api/problems/spawn-file", "getSpawnFile", "The text of a spawn file", getSpawnFile)
	route(s, "GET /api/problems/summary", "summarizeCompile", "How many compile errors there are", summarizeCompile)
	route(s, "GET /api/problems/versioning", "getVersioning", "Whether the shard is in git", getVersioning)
	route(s, "POST /api/problems/fix/preview", "previewFix", "The diff of a suggested fix", previewFix)
	route(s, "POST /api/problems/fix", "applyFix", "Write a suggested fix", applyFix)

	// A pack of scripts. While one is laid over the shard, every route answers about the shard with it.
	route(s, "GET /api/pack", "getPack", "The pack that is laid over the shard", getPack)
	route(s, packUpload, "layPack", "Lay files and zip archives over the shard, in memory", layPack)
	route(s, "DELETE /api/pack", "takePackOff", "Return to the shard as it is on disk", takePackOff)
	route(s, "GET /api/pack/report", "getPackReport", "What installing the pack would do", getPackReport)
	route(s, "GET /api/pack/diff", "getPackDiff", "What the pack changes in a file that it replaces", getPackDiff)

	// The client's files.
	route(s, "GET /api/client", "getClient", "The client's version, languages, flags and hues", getClient)
	route(s, "PUT /api/client/format", "putClientFormat",
		"Choose between the client's MUL and UOP files", putClientFormat)
	route(s, "GET /api/client/checks", "validateClient", "A verdict on each of the client's files", validateClient)
	route(s, "GET /api/assets", "searchAssets", "Assets by kind, name, id or flag", searchAssets)
	route(s, "GET /api/assets/{kind}/{id}", "getAsset", "An asset's record", getAsset)
	route(s, "GET /api/assets/{kind}/{id}/uses", "listAssetUses", "The classes that use an asset", listAssetUses)
	rawRoute(s, "GET /api/assets/{kind}/{id}/picture", "getAssetPicture",
		"An asset's picture", "image/png", getAssetPicture)
	rawRoute(s, "GET /api/sounds/{id}", "getSound", "A sound effect, as a WAV file", "audio/wav", getSound)

	// The atlas: updates.
	route(s, "GET /api/atlas/status", "getAtlasStatus",
		"The atlas's counts, and any change that is held back", updateAtlas((*atlas.Updater).Status))
	route(s, "POST /api/atlas/approve", "approveAtlas",
		"Apply a change that removes a facet", updateAtlas((*atlas.Updater).Approve))
	route(s, "POST /api/atlas/reject", "rejectAtlas",
		"Keep the atlas as it is until the files change again", updateAtlas((*atlas.Updater).Reject))
	route(s, "POST /api/atlas/refresh", "refreshAtlas", "Derive the atlas again", refreshAtlas)
	route(s, "PUT /api/atlas/settings", "setAtlasSettings",
		"Choose which sets of spawn files are read", setAtlasSettings)

	// The atlas: queries.
	route(s, "GET /api/atlas/creatures", "listAtlasCreatures",
		"The spawned types", queryAtlas((*atlas.Atlas).Creatures))
	route(s, "GET /api/atlas/places", "listAtlasPlaces", "The places", queryAtlas((*atlas.Atlas).Places))
	route(s, "GET /api/atlas/spawns", "listAtlasSpawns",
		"How much of each creature spawns in each place", queryAtlas((*atlas.Atlas).Rows))
	route(s, "GET /api/atlas/records", "selectAtlasRecords",
		"Spawn points, region spawns, regions, landmarks and altars", queryAtlas((*atlas.Atlas).Select))
	route(s, "GET /api/atlas/classes", "listSpawnedClasses",
		"The mobiles and items that a spawn entry's name may mean", listSpawnedClasses)
	route(s, "GET /api/atlas/file", "getAtlasFile", "The text of one of the atlas's files", getAtlasFile)
	rawRoute(s, "GET /api/atlas/export.csv", "exportAtlas-csv",
		"The atlas as a .csv file", atlas.ContentType(atlas.FormatCSV), exportAtlas(atlas.FormatCSV))
	rawRoute(s, "GET /api/atlas/export.geojson", "exportAtlas-geojson",
		"The atlas as a .geojson file", atlas.ContentType(atlas.FormatGeoJSON), exportAtlas(atlas.FormatGeoJSON))

	// The atlas: the map.
	route(s, "GET /api/atlas/facets", "listAtlasFacets", "The facets", listAtlasFacets)
	route(s, "GET /api/atlas/overview", "getAtlasOverview",
		"What the map of a facet draws", queryAtlas((*atlas.Atlas).Overview))
	route(s, "GET /api/atlas/spot", "getAtlasSpot", "What is on one tile", getAtlasSpot)
	rawRoute(s, "GET /api/atlas/radar.png", "getRadarTile",
		"A square of 256 pixels of a facet's ground, in radar colours", "image/png", getRadarTile)

	// The Live tab. Every route of the gateway is proxied; those whose types the page needs are described.
	route(s, "GET /api/live", "getLive", "The state of the chosen gateway", s.getLive)
	route(s, "PUT /api/live", "connectLive", "Choose a gateway", s.connectLive)
	route(s, "DELETE /api/live", "disconnectLive", "Forget the gateway", s.disconnectLive)
	s.mux.HandleFunc("/api/live/gateway/v1/", s.proxyToGateway)
	s.describeProxied("GET /api/live/gateway/v1/online", "liveOnline", nil, protocol.Online{})
	s.describeProxied("GET /api/live/gateway/v1/characters/{id}", "liveCharacter", nil, protocol.Character{})
	s.describeProxied("POST /api/live/gateway/v1/runs/{run}/objects", "liveSpawn", protocol.Spawn{}, protocol.Objects{})

	// The language server, for asw lsp in another process.
	s.mux.HandleFunc("GET /api/lsp/{identity}", s.connectEditor)

	// The page. Huma itself adds GET /api/openapi.json and its other forms.
	s.mux.HandleFunc("/", s.servePage)
}
