// Command website is an example of a shard's site: one static page, and a proxy that keeps the gateway's token away
// from the browser.
//
//	ASW_TOKEN=$(asw gateway token add website --scope read,write) go run ./examples/website
package main

import (
	"bytes"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"flag"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"time"
)

//go:embed index.html
var page []byte

func main() {
	listen := flag.String("addr", "127.0.0.1:8080", "where to serve the site")
	address := flag.String("gateway", "http://127.0.0.1:7789", "the gateway's URL")
	flag.Parse()
	gateway, err := url.Parse(*address)
	if err != nil || os.Getenv("ASW_TOKEN") == "" {
		log.Fatal("set ASW_TOKEN to a token with the read and write scopes, and -gateway to a URL")
	}
	log.Print("serving http://", *listen)
	handler := site(gateway, os.Getenv("ASW_TOKEN"))
	server := &http.Server{Addr: *listen, Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.ListenAndServe())
}

// publicPaths are the parts of the gateway's API that any visitor may read.
var publicPaths = []string{
	"online", "feed", "events", "characters/", "art/", "creatures/", "atlas/creatures", "atlas/spawns",
}

// site passes on only what any visitor may see or do. The token allows more, such as posting news.
func site(gateway *url.URL, token string) http.Handler {
	proxy := &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(gateway)
		r.Out.Header.Set("Authorization", "Bearer "+token)
		r.Out.Header.Del("Origin")
		r.Out.Header.Del("Cookie")

		// The write scope would also show link.requested, which names accounts.
		query := r.Out.URL.Query()
		query.Set("kinds", "player.*,creature.killed,server.*,bridge.down")
		r.Out.URL.RawQuery = query.Encode()
	}}

	mux := http.NewServeMux()
	for _, public := range publicPaths {
		mux.Handle("GET /v1/"+public, proxy)
	}
	mux.HandleFunc("POST /v1/links", func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, 4096)
		body, _ := json.Marshal(map[string]string{
			"account":       r.FormValue("account"),
			"code":          r.FormValue("code"),
			"websiteUserId": signedInUser(w, r),
		})
		r.Body = io.NopCloser(bytes.NewReader(body))
		r.ContentLength = int64(len(body))
		r.Header = http.Header{"Content-Type": {"application/json"}}
		proxy.ServeHTTP(w, r)
	})
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(page) })
	return http.NewCrossOriginProtection().Handler(mux)
}

// signedInUser stands in for your site's own login. Only that login may decide which user an account is linked to.
func signedInUser(w http.ResponseWriter, r *http.Request) string {
	cookie, err := r.Cookie("visitor")
	if err != nil {
		cookie = &http.Cookie{
			Name: "visitor", Value: rand.Text(), Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode,
		}
		http.SetCookie(w, cookie)
	}
	return cookie.Value
}
