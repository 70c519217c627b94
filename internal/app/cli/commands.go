package cli

import (
	"github.com/spf13/cobra"

	"artificers-scrollwork/internal/client/asset"
)

// Commands returns asw with all its commands, to be described and not run. The manual's list is made from it.
func Commands() *cobra.Command { return new(app).rootCommand() }

// commands lists every command under asw, with its subcommands. A command does its work in RunE.
func (a *app) commands() []*cobra.Command {
	return []*cobra.Command{
		serveCommand(a),
		lspCommand(a),
		openAPICommand(a),
		demoCommand(a),

		indexCommand(a),
		classesCommand(a),
		classCommand(a),
		hooksCommand(a),
		searchCommand(a),

		gumpCommand(a),
		editCommand(a),
		traceCommand(a),
		playCommand(a),
		testCommand(a),
		factsCommand(a),
		lootCommand(a),
		sourcesCommand(a),
		wikiCommand(a),
		checkCommand(a),
		crashCommand(a),

		group(saveCommand(),
			saveCheckCommand(a),
			saveObjectsCommand(a),
			saveShowCommand(a),
		),
		group(assetCommand(),
			assetKindCommand(a, asset.Static, "Show an item's tile data and art"),
			assetKindCommand(a, asset.Land, "Show a land tile's data and art"),
			assetKindCommand(a, asset.Gump, "Show a gump image"),
			assetKindCommand(a, asset.Body, "Show a creature's or a piece of equipment's actions and frames"),
			assetKindCommand(a, asset.Multi, "Show a house or boat, assembled"),
			assetKindCommand(a, asset.Hue, "Show a hue's colours"),
			assetKindCommand(a, asset.Font, "Show a font: Unicode from 0, ASCII from 100"),
			assetKindCommand(a, asset.Texture, "Show a land texture"),
			assetKindCommand(a, asset.Sound, "Show a sound effect, or save it as WAV"),
			assetKindCommand(a, asset.Cliloc, "Show a localized text"),
			assetSearchCommand(a),
			assetValidateCommand(a),
			assetExportCommand(a),
			assetDirectionsCommand(a),
		),
		group(atlasCommand(),
			atlasWhereCommand(a),
			atlasInCommand(a),
			atlasExportCommand(a),
			atlasStatusCommand(a),
			atlasRefreshCommand(a),
			atlasApproveCommand(a),
			atlasRejectCommand(a),
			atlasRevampedCommand(a),
		),
		group(bridgeCommand(),
			bridgeInstallCommand(a),
			bridgeDoctorCommand(a),
			bridgeUninstallCommand(a),
			bridgePackageCommand(a),
		),
		group(gatewayCommand(a),
			gatewayMoveCommand(a),
			group(tokenCommand(),
				tokenAddCommand(a),
				tokenListCommand(a),
				tokenRevokeCommand(a),
			),
		),
	}
}

func group(parent *cobra.Command, subcommands ...*cobra.Command) *cobra.Command {
	parent.AddCommand(subcommands...)
	return parent
}
