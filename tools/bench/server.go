package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"artificers-scrollwork/internal/shard"
)

// server is a running workbench.
type server struct {
	process       *os.Process
	origin, token string
}

func (b *bench) withServer(use func(*server) error) error {
	command := b.command("serve", "--no-open")
	cmd := exec.Command(command[0], command[1:]...)
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	defer func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}()
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return fmt.Errorf("the workbench printed no address: %w", err)
	}
	origin, token, _ := strings.Cut(strings.TrimSpace(line), "/?token=")
	return use(&server{process: cmd.Process, origin: origin, token: token})
}

// open sends a GET, or a POST when there is a body.
func (s *server) open(path string, body any) (io.ReadCloser, error) {
	method, data := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(body) // our own plain types
	}
	request, err := http.NewRequest(method, s.origin+path, bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+s.token)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		defer response.Body.Close()
		detail, _ := io.ReadAll(response.Body)
		return nil, fmt.Errorf("%s: %s: %s", path, response.Status, detail)
	}
	return response.Body, nil
}

// call sends a request and reads the whole response. It decodes the JSON into answer unless that is nil.
func (s *server) call(path string, body, answer any) error {
	reader, err := s.open(path, body)
	if err != nil {
		return err
	}
	defer reader.Close()
	data, err := io.ReadAll(reader)
	if err != nil || answer == nil {
		return err
	}
	return json.Unmarshal(data, answer)
}

var pageAsset = regexp.MustCompile(`(?:src|href)="(/[^"]+)"`)

// loadPage fetches what the page needs before its list of gumps shows.
func (s *server) loadPage() error {
	page, err := s.open("/", nil)
	if err != nil {
		return err
	}
	defer page.Close()
	html, err := io.ReadAll(page)
	paths := []string{"/api/status", "/api/classes?kind=gump"}
	for _, match := range pageAsset.FindAllSubmatch(html, -1) {
		paths = append(paths, string(match[1]))
	}
	for i := 0; i < len(paths) && err == nil; i++ {
		err = s.call(paths[i], nil, nil)
	}
	return err
}

func (b *bench) measureLaunch() error {
	return row("launch, until the page and its list of gumps are served", b.runs, func() (taken sample, err error) {
		start := time.Now()
		err = b.withServer(func(s *server) error {
			defer func() { taken.wall = time.Since(start) }()
			return s.loadPage()
		})
		return taken, err
	})
}

// waitUntilIdle waits until the workbench has finished its background work.
func (s *server) waitUntilIdle() error {
	for idle := 0; idle < 10; idle++ {
		var status struct{ Tasks []json.RawMessage }
		if err := s.call("/api/status", nil, &status); err != nil {
			return err
		}
		if len(status.Tasks) > 0 {
			idle = 0
		}
		time.Sleep(200 * time.Millisecond)
	}
	return nil
}

func (b *bench) measureSearch() error {
	found, err := shard.Find(b.shard, shard.Options{})
	if err != nil {
		return err
	}
	ripgrep := []string{"rg", "--ignore-case", "--fixed-strings", "--line-number", "--iglob", "*.cs"}
	ripgrep = append(ripgrep, b.word, found.Scripts)
	if found.Core != "" {
		ripgrep = append(ripgrep, found.Core)
	}
	return b.withServer(func(s *server) error {
		if err := s.waitUntilIdle(); err != nil {
			return err
		}
		work := []func() (sample, error){func() (sample, error) {
			return timed(func() error { return s.call("/api/search?limit=0&q="+url.QueryEscape(b.word), nil, nil) })
		}}
		if _, err := exec.LookPath("rg"); err == nil {
			work = append(work, func() (sample, error) { return measure(ripgrep...) })
		}
		medians, err := median(3*b.runs, work...)
		for i, taken := range medians {
			taken.print([]string{"search in the open workbench", "ripgrep"}[i], "for "+b.word)
		}
		return err
	})
}
