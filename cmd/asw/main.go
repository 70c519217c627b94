// Command asw is Artificer's Scrollwork, a workbench for Ultima Online shard scripts.
package main

import (
	"os"

	"artificers-scrollwork/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
