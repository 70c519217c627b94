package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"go.lsp.dev/uri"

	"artificers-scrollwork/internal/app/host"
	"artificers-scrollwork/internal/app/relay"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/web"
)

func lspCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lsp",
		Short: "Serve an editor, by the Language Server Protocol",
		Long: "Speaks the Language Server Protocol on standard input and output. An editor starts it.\n" +
			"The shard is --shard, or else the folder that the editor has open.\n" +
			"It shares one session with the workbench and with other editors on the same shard.",
		Example: "  asw lsp\n  asw lsp --shard ~/ServUO --client ~/UO",
		Args:    wantArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, cancel := context.WithCancel(cmd.Context())
			finder := &serverFinder{app: a}
			err := relay.Run(ctx, a.stdin, unescaped(a.stdout), finder.connect)
			cancel()
			return errors.Join(err, finder.wait())
		},
	}
	cmd.Flags().Bool("stdio", true, "accepted because some editors add it")
	_ = cmd.Flags().MarkHidden("stdio") // fails only for an unknown flag
	return cmd
}

// serverFinder connects an editor to the process that holds its shard's session, which may have to be this one.
// A session that it starts runs until the command ends, since pages and other editors may be using it.
type serverFinder struct {
	app   *app
	ended []chan error
}

func (f *serverFinder) connect(ctx context.Context, initialize json.RawMessage) (io.ReadWriteCloser, error) {
	options := f.app.options
	options.Live, options.ForEditor = true, true
	options.Shard = cmp.Or(options.Shard, editorFolder(initialize))
	bench, err := f.app.openWorkbench(ctx, options)
	if err != nil {
		return nil, err
	}
	own, err := host.Listen(ctx, bench,
		host.Options{Name: loopback, Port: "0", IsEditor: true, Page: web.Dist(), Log: f.app.stderr})
	if err != nil {
		return nil, errors.Join(err, bench.Close())
	}
	for range 2 { // the holder may exit between being found and being dialled
		holder := own.Find(ctx)
		if holder == nil {
			break
		}
		if conn, err := holder.Connect(ctx); err == nil {
			own.Close()
			return conn, bench.Close()
		}
	}
	return f.hold(ctx, bench, own)
}

func (f *serverFinder) hold(
	ctx context.Context, bench *workbench.Workbench, own *host.Host,
) (io.ReadWriteCloser, error) {
	if _, err := bench.Session(ctx); err != nil {
		own.Close()
		return nil, errors.Join(err, bench.Close())
	}
	conn := own.Connect(ctx)
	ended := make(chan error, 1)
	f.ended = append(f.ended, ended)
	go func() {
		err := own.Serve(ctx, nil)
		own.Close()
		ended <- errors.Join(err, bench.Close())
	}()
	return conn, nil
}

func (f *serverFinder) wait() (err error) {
	for _, ended := range f.ended {
		err = errors.Join(err, <-ended)
	}
	return err
}

// editorFolder returns the shard of the folder that an editor has open, or "" if it has none.
func editorFolder(initialize json.RawMessage) string {
	var params struct {
		RootURI          string `json:"rootUri"`
		RootPath         string `json:"rootPath"`
		WorkspaceFolders []struct {
			URI string `json:"uri"`
		} `json:"workspaceFolders"`
	}
	_ = json.Unmarshal(initialize, &params) // the server reports what is wrong with them
	if params.RootURI == "" && len(params.WorkspaceFolders) > 0 {
		params.RootURI = params.WorkspaceFolders[0].URI
	}
	dir := params.RootPath
	if root, err := uri.Parse(params.RootURI); err == nil && params.RootURI != "" && root.IsFile() {
		dir = root.FsPath()
	}
	if _, err := os.Stat(dir); err != nil {
		return dir
	}
	return enclosingShard(dir)
}

// enclosingShard returns the shard whose scripts folder holds dir, or else dir.
// A folder such as Scripts/Custom would not compile alone.
func enclosingShard(dir string) string {
	for above := dir; above != filepath.Dir(above); above = filepath.Dir(above) {
		if !strings.EqualFold(filepath.Base(above), "Scripts") {
			continue
		}
		if found, err := shard.Find(above, shard.Options{}); err == nil && found.Core != "" {
			return above
		}
	}
	return dir
}
