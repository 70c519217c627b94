package workbench

import (
	"artificers-scrollwork/internal/atlas"
)

var atlasMaps Slot[[]atlas.MapDefinition]
