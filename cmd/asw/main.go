// Command asw is Artificer's Scrollwork, a workbench for Ultima Online shard scripts.
//
// Windows junctions count as links, or filepath.EvalSymlinks would refuse a path through one and miss a loop of them.
//
//go:debug winsymlink=0
//go:debug winreadlinkvolume=0
package main

import (
	"os"

	"artificers-scrollwork/internal/app/cli"
)

func main() {
	os.Exit(cli.Main())
}
