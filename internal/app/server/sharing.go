package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"net/http/httputil"
	"net/url"
	"strings"

	"github.com/coder/websocket"
)

// connectEditor hands a WebSocket to the language server.
func (s *Server) connectEditor(w http.ResponseWriter, r *http.Request) {
	if s.options.ServeEditor == nil {
		refuse(w, http.StatusNotFound, "There is no such route.")
		return
	}
	socket, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	conn := websocket.NetConn(r.Context(), socket, websocket.MessageBinary)
	s.options.ServeEditor(r.Context(), r.PathValue("identity"), conn)
}

// ForwardTo has another process answer the requests that pass the guard. holder is the address of its page, with its
// token. With nil, this one answers them again.
func (s *Server) ForwardTo(holder *url.URL) { s.holder.Store(holder) }

func (s *Server) dispatch(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, requestLimit(r.Method+" "+r.URL.Path))
	holder := s.holder.Load()
	if holder == nil {
		s.mux.ServeHTTP(w, r)
		return
	}
	for name := range w.Header() {
		if name != "Set-Cookie" {
			w.Header().Del(name) // the holder sets the same ones
		}
	}
	(&httputil.ReverseProxy{
		Rewrite: func(proxied *httputil.ProxyRequest) {
			redirect(proxied, &url.URL{Scheme: holder.Scheme, Host: holder.Host}, holder.Query().Get("token"))
		},
		// The page's event stream reconnects after a broken connection, but never after an error status.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}).ServeHTTP(w, r)
}

// redirect points a proxied request at another server, with that one's token in place of the page's credentials.
func redirect(proxied *httputil.ProxyRequest, target *url.URL, token string) {
	proxied.SetURL(target)
	query := proxied.Out.URL.Query()
	query.Del("token")
	proxied.Out.URL.RawQuery = query.Encode()
	for _, name := range []string{"Cookie", "Origin", "Referer"} {
		proxied.Out.Header.Del(name)
	}
	proxied.Out.Header.Set("Authorization", "Bearer "+token)
}

// EmbeddedPath is a secret path under which the page and its API are served to a frame in an editor.
//
// Such a frame gets no cookies, and may reach us through a tunnel with any host name, so the path is all that it can
// show. A browser adds that to no request by itself, as it does a cookie: another site can neither frame this page nor
// send it a request without knowing the path. The other guards are therefore not needed under it.
func (s *Server) EmbeddedPath() string {
	sum := sha256.Sum256([]byte("embedded " + s.options.Token))
	return fmt.Sprintf("/embedded/%x/", sum[:16])
}

func (s *Server) isEmbedded(r *http.Request) bool {
	path := s.EmbeddedPath()
	given := r.URL.Path[:min(len(path), len(r.URL.Path))]
	return s.options.Token != "" && subtle.ConstantTimeCompare([]byte(given), []byte(path)) == 1
}

func (s *Server) serveEmbedded(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
	w.Header().Set("Cross-Origin-Resource-Policy", "cross-origin")
	w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp") // an editor that isolates itself asks it of frames
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("Cache-Control", "no-cache, no-transform") // a tunnel that compresses would hold the events back
	http.StripPrefix(strings.TrimSuffix(s.EmbeddedPath(), "/"), http.HandlerFunc(s.dispatch)).ServeHTTP(w, r)
}
