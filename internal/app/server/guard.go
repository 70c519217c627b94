package server

import (
	"crypto/subtle"
	"encoding/json"
	"hash/crc32"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// MaxRequestSize is the size of the largest request body, but for a pack's.
const MaxRequestSize = 1 << 20

const (
	packUpload        = "PUT /api/pack"
	maxPackUploadSize = 96 << 20 // 64 MB of files in base64, and their paths
)

// requestLimit returns the size of the largest body for a method and path.
func requestLimit(pattern string) int64 {
	if pattern == packUpload {
		return maxPackUploadSize
	}
	return MaxRequestSize
}

// Styles may be inline because the editor and the graph set theirs at run time. Scripts may not.
const contentSecurityPolicy = "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; " +
	"style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'self'"

// ServeHTTP refuses a request from another site or without the token, and routes the rest.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentSecurityPolicy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Cache-Control", "no-cache")
	switch origin := r.Header.Get("Origin"); {
	case s.isEmbedded(r):
		s.serveEmbedded(w, r)
	case !s.isOwnHost(r.Host):
		refuse(w, http.StatusForbidden, "The workbench does not answer to this host name.")
	case origin != "" && origin != "http://"+r.Host:
		refuse(w, http.StatusForbidden, "The workbench does not answer other sites.")
	case !s.authorize(w, r):
		refuse(w, http.StatusUnauthorized, "Open the workbench with the address that asw printed, or run asw again.")
	default:
		s.dispatch(w, r)
	}
}

// isOwnHost guards against DNS rebinding, where a site points its own name at this machine.
func (s *Server) isOwnHost(hostPort string) bool {
	host := (&url.URL{Host: hostPort}).Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		listening, err := netip.ParseAddr(s.options.Host)
		return address.IsLoopback() || err == nil && (listening == address || listening.IsUnspecified())
	}
	return strings.EqualFold(host, "localhost") || host != "" && strings.EqualFold(host, s.options.Host)
}

// authorize accepts the token from the cookie, a bearer header or the URL. A token in the URL sets the cookie.
func (s *Server) authorize(w http.ResponseWriter, r *http.Request) bool {
	// Cookies ignore ports, so two workbenches need different names.
	name := "asw-" + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(r.Host))), 16)
	if s.isToken(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{
			Name: name, Value: s.options.Token, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode,
		})
		return true
	}
	if cookie, err := r.Cookie(name); err == nil && s.isToken(cookie.Value) {
		return true
	}
	bearer, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	return ok && s.isToken(bearer)
}

func (s *Server) isToken(given string) bool {
	return given != "" && subtle.ConstantTimeCompare([]byte(given), []byte(s.options.Token)) == 1
}

func refuse(w http.ResponseWriter, status int, detail string) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(huma.NewError(status, detail)) // the client may be gone
}
