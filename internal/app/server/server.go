// Package server is the workbench's HTTP API, its event stream and its page.
// Every route is listed in routes.go, and each feature has a file with its handlers.
package server

import (
	"context"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"reflect"
	"strings"
	"sync/atomic"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"artificers-scrollwork/internal/app/workbench"
)

// Options configure a Server.
type Options struct {
	Token string // what a request must carry
	Host  string // the host that is listened on, which requests may name as well as loopback
	Page  fs.FS  // the built page

	// ServeEditor runs the language server on a connection, if the identity is the workbench's. It may be nil.
	ServeEditor func(ctx context.Context, identity string, conn io.ReadWriteCloser)
}

// Server answers the page's requests.
type Server struct {
	bench   *workbench.Workbench
	options Options
	mux     *http.ServeMux // for routes that OpenAPI cannot describe, such as a WebSocket
	api     huma.API
	holder  atomic.Pointer[url.URL] // see ForwardTo
}

// The option is a global of huma, so it is set before any goroutine can read it.
func init() {
	huma.DefaultArrayNullable = false // handlers answer with empty lists, so the page need not test for null
}

// New returns a server for a workbench.
func New(bench *workbench.Workbench, options Options) *Server {
	s := &Server{bench: bench, options: options, mux: http.NewServeMux()}
	config := huma.DefaultConfig("Artificer's Scrollwork", "1")
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.OpenAPIPath = "/api/openapi"
	config.DocsPath, config.SchemasPath = "", ""
	config.CreateHooks = nil // the default hook adds a $schema field to every response
	s.api = humago.New(s.mux, config)
	s.addRoutes()
	return s
}

// OpenAPI describes the API.
func OpenAPI() *huma.OpenAPI { return New(nil, Options{}).api.OpenAPI() }

// schemaName puts the package before a type's name (WorldInput), since several packages have a Status or a Result.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name := huma.DefaultSchemaNamer(t, hint)
	pkg := path.Base(t.PkgPath())
	if !strings.Contains(t.PkgPath(), "/internal/") || pkg == "server" || pkg == "workbench" {
		return name
	}
	return strings.ToUpper(pkg[:1]) + pkg[1:] + name
}

// servePage serves the page's files. Any other path outside the API is one of the page's own views.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	isRead := r.Method == http.MethodGet || r.Method == http.MethodHead
	if s.options.Page == nil || strings.HasPrefix(name, "api/") || !isRead {
		refuse(w, http.StatusNotFound, "There is no such route.")
		return
	}
	info, err := fs.Stat(s.options.Page, name)
	switch {
	case err != nil || info.IsDir():
		name = "index.html"
	case strings.HasPrefix(name, "assets/"): // the name has a hash of the content
		w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	}
	http.ServeFileFS(w, r, s.options.Page, name)
}
