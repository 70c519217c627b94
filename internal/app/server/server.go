// Package server is the workbench's HTTP API, its event stream and its page.
// Each feature adds its routes from a file of its own, with addRoutes.
package server

import (
	"io/fs"
	"net/http"
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"artificers-scrollwork/internal/app/workbench"
)

// Options configure a Server.
type Options struct {
	Token string // what a request must carry
	Host  string // the host that is listened on, which requests may name as well as loopback
	Page  fs.FS  // the built page
}

// Server answers the page's requests.
type Server struct {
	bench   *workbench.Workbench
	options Options
	mux     *http.ServeMux // for routes that OpenAPI cannot describe, such as a WebSocket
	api     huma.API
}

var routeGroups []func(*Server)

// addRoutes is called from an init function. register must not use the workbench until a request comes.
func addRoutes(register func(*Server)) { routeGroups = append(routeGroups, register) }

func init() {
	huma.DefaultArrayNullable = false // handlers answer with empty lists, so the page need not test for null
}

// New returns a server for a workbench.
func New(bench *workbench.Workbench, options Options) *Server {
	s := &Server{bench: bench, options: options, mux: http.NewServeMux()}
	config := huma.DefaultConfig("Artificer's Scrollwork", "1")
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = "/api/openapi", "", "", nil
	s.api = humago.New(s.mux, config)
	for _, register := range routeGroups {
		register(s)
	}
	s.mux.HandleFunc("/", s.servePage)
	return s
}

// OpenAPI describes the API.
func OpenAPI() *huma.OpenAPI { return New(nil, Options{}).api.OpenAPI() }

// schemaName puts the package before a type's name (WorldInput), since several packages have a Status or a Result.
func schemaName(t reflect.Type, hint string) string {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	name, pkg := huma.DefaultSchemaNamer(t, hint), path.Base(t.PkgPath())
	if !strings.Contains(t.PkgPath(), "/internal/") || pkg == "server" || pkg == "workbench" {
		return name
	}
	return strings.ToUpper(pkg[:1]) + pkg[1:] + name
}

// servePage serves the page's files. Any other path outside the API is one of the page's own views.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if s.options.Page == nil || strings.HasPrefix(name, "api/") || r.Method != http.MethodGet && r.Method != http.MethodHead {
		refuse(w, http.StatusNotFound, "There is no such route.")
		return
	}
	info, err := fs.Stat(s.options.Page, name)
	switch {
	case err != nil || info.IsDir():
		name = "index.html"
	case strings.HasPrefix(name, "assets/"): // named by their content
		w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	}
	http.ServeFileFS(w, r, s.options.Page, name)
}
