package sim

import "artificers-scrollwork/internal/sim/play"

// The types of a playthrough's request and results, which package play documents.
//
//nolint:revive // each is documented where it is declared
type (
	PlayRequest   = play.Request
	PlayResult    = play.Result
	PlayStep      = play.Step
	PlayEvent     = play.Event
	PlayEntry     = play.Entry
	PlayLine      = play.Line
	PlayOffer     = play.Offer
	PlayChange    = play.Change
	PlayScene     = play.Scene
	PlayObject    = play.Object
	PlayPlayer    = play.Player
	PlayNumber    = play.Number
	PlayGump      = play.OpenGump
	PlayCursor    = play.Cursor
	PlayMenu      = play.Menu
	PlayShop      = play.Shop
	PlayContainer = play.Container
	PlayTimer     = play.Timer
	PlayDetails   = play.Details
	PlayProperty  = play.Property
)
