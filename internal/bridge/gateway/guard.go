package gateway

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/time/rate"

	"artificers-scrollwork/internal/bridge/journal"
)

const (
	bulkRateFactor = 100 // a token's rate on bulk routes, as a multiple of Options.Rate
	anonymousRate  = 20  // requests a second from one address that bring no valid token
	maxLimiters    = 10_000

	// bearerProtocol starts the WebSocket subprotocol that carries a token, since a browser can set no header there.
	bearerProtocol = "bearer."
)

// caller is who a request came from.
type caller struct {
	journal.Token
	bearer string
}

type callerKey struct{}

func callerOf(ctx context.Context) caller {
	c, _ := ctx.Value(callerKey{}).(caller)
	return c
}

// ServeHTTP checks a request's origin, token and size, before the route is even looked up.
func (g *Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")
	header.Set("Cache-Control", "no-store")
	header.Set("Vary", "Origin")
	if !g.admitOrigin(w, r) {
		return
	}
	if r.URL.Path == "/healthz" || r.URL.Path == "/openapi.json" {
		if g.admitAnonymous(w, r) {
			g.mux.ServeHTTP(w, r)
		}
		return
	}

	bearer := bearerOf(r)
	token, err := g.journal.FindToken(bearer)
	switch {
	case errors.Is(err, journal.ErrNoToken):
		if g.admitAnonymous(w, r) {
			header.Set("WWW-Authenticate", "Bearer")
			const detail = "send a token from `asw gateway token add` as `Authorization: Bearer TOKEN`"
			refuse(w, newProblem(http.StatusUnauthorized, "no_token", detail))
		}
	case err != nil:
		g.options.Log.Error("could not look up a token", "cause", err)
		refuse(w, newProblem(http.StatusInternalServerError, "internal", "the gateway cannot read its database"))
	case r.ContentLength > MaxBody:
		header.Set("Connection", "close")
		detail := fmt.Sprintf("a body may have at most %d bytes", MaxBody)
		refuse(w, newProblem(http.StatusRequestEntityTooLarge, "too_large", detail))
	default:
		g.mux.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), callerKey{}, caller{token, bearer})))
	}
}

// admitOrigin answers a preflight or a browser on a foreign site itself, and reports whether anything is left to do.
func (g *Gateway) admitOrigin(w http.ResponseWriter, r *http.Request) bool {
	origin := r.Header.Get("Origin")
	if origin == "" {
		return true
	}
	if !slices.Contains(g.options.Origins, strings.ToLower(origin)) {
		const detail = "this origin is not allowed; start the gateway with --origin"
		refuse(w, newProblem(http.StatusForbidden, "origin", detail))
		return false
	}
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", origin)
	header.Set("Access-Control-Expose-Headers", "ETag, Retry-After")
	if r.Method != http.MethodOptions {
		return true
	}
	header.Set("Access-Control-Allow-Methods", "GET, POST, DELETE")
	header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, If-None-Match")
	header.Set("Access-Control-Max-Age", "600")
	w.WriteHeader(http.StatusNoContent)
	return false
}

func (g *Gateway) admitAnonymous(w http.ResponseWriter, r *http.Request) bool {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	return g.limits.admit(w, limitKey{"address", address}, anonymousRate)
}

func bearerOf(r *http.Request) string {
	if scheme, bearer, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return strings.TrimSpace(bearer)
	}
	for offered := range strings.SplitSeq(r.Header.Get("Sec-WebSocket-Protocol"), ",") {
		if bearer, ok := strings.CutPrefix(strings.TrimSpace(offered), bearerProtocol); ok {
			return bearer
		}
	}
	return ""
}

// checkScope runs before a route reads its input.
func (g *Gateway) checkScope(ctx huma.Context, next func(huma.Context)) {
	_, w := humago.Unwrap(ctx)
	e, _ := ctx.Operation().Metadata[endpointKey].(endpoint)
	who := callerOf(ctx.Context())
	key := limitKey{"token", who.Name}
	perSecond := g.options.Rate
	if e.Bulk {
		key.class = "bulk"
		perSecond *= bulkRateFactor
	}
	switch {
	case !g.limits.admit(w, key, perSecond):
	case e.Scope != anyScope && !slices.Contains(who.Scopes, e.Scope):
		detail := fmt.Sprintf("this route needs a token with the %s scope", e.Scope)
		refuse(w, newProblem(http.StatusForbidden, "scope", detail))
	default:
		next(ctx)
	}
}

type limitKey struct{ class, name string }

// limiters holds a bucket for each token, and for each address that came without one.
type limiters struct {
	mu      sync.Mutex
	buckets map[limitKey]*rate.Limiter
}

// admit answers 429 and returns false once a key has used up its rate and two seconds' burst.
func (l *limiters) admit(w http.ResponseWriter, key limitKey, perSecond int) bool {
	l.mu.Lock()
	bucket := l.buckets[key]
	if bucket == nil {
		if l.buckets == nil || len(l.buckets) >= maxLimiters {
			l.buckets = map[limitKey]*rate.Limiter{}
		}
		bucket = rate.NewLimiter(rate.Limit(perSecond), 2*perSecond)
		l.buckets[key] = bucket
	}
	l.mu.Unlock()
	if bucket.Allow() {
		return true
	}
	w.Header().Set("Retry-After", "1")
	refuse(w, newProblem(http.StatusTooManyRequests, "rate", fmt.Sprintf("more than %d requests a second", perSecond)))
	return false
}
