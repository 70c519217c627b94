package server

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"artificers-scrollwork/internal/analysis/browse"
	"artificers-scrollwork/internal/app/workbench"
	"artificers-scrollwork/internal/shard/shardtest"
)

const ownToken = "secret"

func serverOn(t *testing.T, root string) *Server {
	t.Helper()
	bench, err := workbench.Open(t.Context(), workbench.Options{Shard: root, Data: t.TempDir()})
	shardtest.Must(t, err)
	t.Cleanup(func() { bench.Close() })
	page := fstest.MapFS{"index.html": {Data: []byte("the page")}, "assets/app.js": {Data: []byte("the script")}}
	return New(bench, Options{Token: ownToken, Host: "127.0.0.1", Page: page})
}

// answerTo sends "METHOD PATH BODY" with headers given as "Name: value".
func answerTo(s *Server, request string, headers ...string) *httptest.ResponseRecorder {
	parts := append(strings.SplitN(request, " ", 3), "")
	r := httptest.NewRequest(parts[0], "http://127.0.0.1:5000"+parts[1], strings.NewReader(parts[2]))
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		r.Header.Set(name, value)
		if name == "Host" {
			r.Host = value
		}
	}
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, r)
	return recorder
}

func TestGuard(t *testing.T) {
	s := serverOn(t, t.TempDir())
	first := answerTo(s, "GET /?token="+ownToken)
	cookie := first.Header().Get("Set-Cookie")
	if !strings.Contains(cookie, "HttpOnly; SameSite=Strict") || !strings.Contains(first.Header().Get("Content-Security-Policy"), "default-src 'self'") {
		t.Fatalf("headers %v", first.Header())
	}
	cookie = "Cookie: " + strings.Split(cookie, ";")[0]
	const bearer = "Authorization: Bearer " + ownToken
	for _, test := range []struct {
		request string
		headers []string
		status  int
	}{
		{"GET /api/status", []string{cookie}, 200},
		{"GET /api/status", []string{cookie, "Origin: http://127.0.0.1:5000"}, 200},
		{"GET /api/status", []string{bearer, "Host: localhost:9000"}, 200},
		{"GET /api/status", []string{bearer, "Host: [::1]:5000"}, 200},
		{"GET /", nil, 401},
		{"GET /assets/app.js", nil, 401},
		{"GET /api/events", nil, 401},
		{"GET /api/status?token=", []string{"Authorization: Bearer "}, 401},
		{"GET /api/status?token=wrong", []string{cookie + "x"}, 401},
		{"GET /api/status", []string{bearer, "Host: other.example:5000"}, 403},
		{"GET /api/status", []string{bearer, "Host: 127.0.0.1.example"}, 403},
		{"GET /api/status", []string{bearer, "Host: 192.0.2.1:5000"}, 403},
		{"POST /api/index", []string{cookie, "Origin: http://other.example"}, 403},
		{"POST /api/index", []string{cookie, "Origin: http://127.0.0.1:5001"}, 403},
		{"POST /api/index", []string{cookie, "Origin: null"}, 403},
		{"GET /api/lsp/any", nil, 401},
		{"GET /api/lsp/any", []string{cookie, "Origin: http://other.example"}, 403},
		{"GET " + s.EmbeddedPath() + "api/status", []string{"Host: tunnel.example", "Origin: https://tunnel.example"}, 200},
		{"GET " + strings.TrimSuffix(s.EmbeddedPath(), "/") + "0/api/status", nil, 401},
		{"GET /embedded/" + ownToken + "/api/status", nil, 401},
	} {
		if got := answerTo(s, test.request, test.headers...).Code; got != test.status {
			t.Errorf("%s with %v: status %d, want %d", test.request, test.headers, got, test.status)
		}
	}
}

func TestOnlyTheSecretPathCanBeFramed(t *testing.T) {
	s := serverOn(t, t.TempDir())
	for path, isFrameable := range map[string]bool{
		"/?token=" + ownToken: false, "/embedded/00/?token=" + ownToken: false, s.EmbeddedPath(): true,
	} {
		answer := answerTo(s, "GET "+path)
		forbids := strings.Contains(answer.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'")
		hasCookie := answer.Header().Get("Set-Cookie") != ""
		if answer.Body.String() != "the page" || forbids == isFrameable || hasCookie == isFrameable {
			t.Errorf("%s gives %q with %v", path, answer.Body, answer.Header())
		}
	}
}

func TestScriptRoutes(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{
		"Scripts/Lamp.cs": "using Server;\rnamespace Shop {\rclass Lamp : Item {\rpublic override void OnDoubleClick(Mobile from) { Light(); }\r" +
			"void Light() {} }\rclass Torch : Lamp {} }",
		"Scripts/Long.cs": "// " + strings.Repeat("é", 1000) + "needle", "Scripts/Bad.cs": "class Bad { int }", "secret.cs.txt": "hidden",
	})
	s := serverOn(t, root)
	// The rows run in order, since some change what later ones see.
	for _, test := range []struct {
		request string
		status  int
		want    string
	}{
		{"GET /", 200, "the page"},
		{"GET /assets/app.js", 200, "the script"},
		{"GET /api/nothing", 404, "no such route"},
		{"GET /api/openapi.json", 200, `"operationId":"previewGump"`},
		{"GET /api/status", 200, `"shardFrom":"flag"`},
		{"GET /api/index", 200, `"errors":[{"file":"Scripts/Bad.cs","line":1,`},
		{"POST /api/index?force=true", 200, `"files":3,"parsed":3,"types":3`},
		{"GET /api/classes?kind=gump", 200, "[]"},
		{"GET /api/classes?kind=dragon", 422, "kind"},
		{"GET /api/classes?extends=Shop.Lamp", 200, `[{"name":"Shop.Torch","kind":"class","base":"Shop.Lamp","file":"Scripts/Lamp.cs","line":6`},
		{"GET /api/class?class=Lamp", 200, `"subclasses":["Shop.Torch"]`},
		{"GET /api/class?class=Lump", 404, "Shop.Lamp"},
		{"GET /api/method?class=Torch&method=OnDoubleClick", 200, `"overrides":[{"class":"Server.Item"`},
		{"GET /api/method?class=Torch&method=Nothing", 404, "Shop.Torch.Nothing"},
		{"GET /api/source?file=Scripts/Lamp.cs", 200, `using Server;\nnamespace`},
		{"GET /api/source?file=secret.cs.txt", 404, "not found"},
		{"GET /api/source?file=Scripts/../Scripts/Lamp.cs", 404, "not found"},
		{"GET /api/find?q=lamp.ondo", 200, `"methods":[{"class":"Shop.Lamp","name":"OnDoubleClick"`},
		{"GET /api/hooks", 200, `"id":"method:Server.Item.OnDoubleClick"`},
		{"GET /api/hook?id=method:Server.Item.OnDoubleClick", 200, `"handlers":[{"class":"Shop.Lamp"`},
		{"GET /api/search?q=TORCH", 200, `"line":6,"text":"class Torch : Lamp {} }","column":7,"length":5}`},
		{"GET /api/search?q=lamp&limit=1", 200, `{"count":1,"more":true}`},
		{"GET /api/search?q=needle", 200, `needle","column":81,"length":6}`},
		{"GET /api/search?q=(&regex=true", 200, `"error":"error parsing regexp`},
		{`POST /api/gump {"class":"Lamp"}`, 400, "Shop.Lamp is not a gump"},
		{`POST /api/gump {"class":"` + strings.Repeat("x", MaxRequestSize) + `"}`, 413, "too large"},
		{`PUT /api/gump/inputs?class=A {"name":"it's <b>","set":{"page":"2"}}`, 200, `"ctor":0,"set":{"page":"2"},"isOrphan":true}]`},
		{`PUT /api/gump/inputs?class=A {"name":" "}`, 400, "needs a name"},
		{`PUT /api/gump/inputs?class=Shop.Torch {"name":"lit"}`, 200, `"signature":"()"}]`},
		{"GET /api/gump/inputs?class=B", 200, "[]"},
		{"DELETE /api/gump/inputs?class=A&name=" + url.QueryEscape("it's <b>"), 200, "[]"},
		{"GET /api/folders?path=" + url.QueryEscape(root), 200, `"isShard":true`},
		{"GET /api/folders?path=" + url.QueryEscape(root+"/gone"), 404, "does not exist"},
		{`PUT /api/config {"shard":"no such folder","client":""}`, 400, "does not exist"},
		{"GET /api/config", 200, `{"shard":"","client":"","recentShards":[]}`},
	} {
		got := answerTo(s, test.request, "Authorization: Bearer "+ownToken, "Content-Type: application/json")
		if got.Code != test.status || !strings.Contains(got.Body.String(), test.want) {
			t.Errorf("%.80s: %d %.600s\nwant %d with %s", test.request, got.Code, got.Body, test.status, test.want)
		}
	}
}

func TestCutListOfCallersSaysSo(t *testing.T) {
	script := "class A { void Rest() {} void Busy() {" + strings.Repeat("Rest();\n", browse.MaxCallers+1) + "} }"
	s := serverOn(t, shardtest.New(t, shardtest.Files{"A.cs": script}))
	got := answerTo(s, "GET /api/method/callers?class=A&method=Rest&token="+ownToken).Body.String()
	if count := strings.Count(got, `"name":"Busy"`); count != browse.MaxCallers || !strings.Contains(got, `"more":true`) {
		t.Errorf("got %d callers, ending in %s", count, got[max(len(got)-100, 0):])
	}
}

func TestWorkbenchStaysUpWithoutAShard(t *testing.T) {
	for root, want := range map[string]string{t.TempDir(): "no C# (.cs) files", "no such folder": "does not exist"} {
		s := serverOn(t, root)
		if got := answerTo(s, "GET /api/classes?token="+ownToken); got.Code/100 != 4 || !strings.Contains(got.Body.String(), want) {
			t.Errorf("got %d %s", got.Code, got.Body)
		}
		if got := answerTo(s, "GET /api/status?token="+ownToken); got.Code != http.StatusOK {
			t.Errorf("status: %d %s", got.Code, got.Body)
		}
	}
}

func TestEventsAnnounceChangedFiles(t *testing.T) {
	root := shardtest.New(t, shardtest.Files{"A.cs": "class A {}"})
	s := serverOn(t, root)
	answerTo(s, "GET /api/index?token="+ownToken)
	listening := httptest.NewServer(s)
	defer listening.Close()
	response, err := (&http.Client{Timeout: time.Minute}).Get(listening.URL + "/api/events?token=" + ownToken)
	shardtest.Must(t, err)
	defer response.Body.Close()
	lines := bufio.NewScanner(io.LimitReader(response.Body, 1<<16))
	lines.Scan() // the headers may come before the subscription, but the greeting does not

	shardtest.Write(t, root, shardtest.Files{"B.cs": "class B {}"})
	answerTo(s, "POST /api/index?token="+ownToken)
	for lines.Scan() {
		if lines.Text() == `data: {"topic":"scripts","files":["B.cs"]}` {
			return
		}
	}
	t.Error("the stream ended without the change")
}
