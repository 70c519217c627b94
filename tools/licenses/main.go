// Command licenses prints the licence of everything that is built into asw: Go, its modules, the page's packages
// and the tables of .NET's signatures.
// With -extension it does so for the VS Code extension.
// Run it from the project's root, after npm ci in web or editors/vscode. It fails when a package states no licence.
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// component is a piece of other people's work.
type component struct {
	dir      string
	declared string // the licence that its manifest names
}

// signatureTables is what package reference embeds.
const signatureTables = ".NET signatures, from the reference assemblies of Mono (4.8) and of .NET 10"

func main() {
	output := flag.String("o", "", "write to this `file` and not to standard output")
	isExtension := flag.Bool("extension", false, "list what the VS Code extension includes")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*output, *isExtension); err != nil {
		log.Fatalf("licenses: %v", err)
	}
}

func findComponents(isExtension bool) (map[string]component, error) {
	components := map[string]component{}
	if isExtension {
		return components, addNodePackages(components, "editors/vscode")
	}
	components[signatureTables] = component{dir: "internal/csharp/reference/tables"}
	if err := addGoModules(components); err != nil {
		return nil, err
	}
	return components, addNodePackages(components, "web")
}

func run(output string, isExtension bool) error {
	components, err := findComponents(isExtension)
	if err != nil {
		return err
	}
	text, err := notices(components)
	if err != nil {
		return err
	}
	if output == "" {
		_, err = os.Stdout.Write(text)
		return err
	}
	if err := os.MkdirAll(filepath.Dir(output), 0o777); err != nil {
		return err
	}
	return os.WriteFile(output, text, 0o666)
}

func addGoModules(components map[string]component) error {
	const format = `{{if eq .ImportPath "runtime"}}Go	{{.Root}}{{end}}` +
		`{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}	{{.Dir}}{{end}}{{end}}`
	for _, system := range []string{"windows", "linux", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-f", format, "./cmd/asw")
		list.Env = append(os.Environ(), "GOOS="+system, "CGO_ENABLED=0")
		list.Stderr = os.Stderr
		out, err := list.Output()
		if err != nil {
			return fmt.Errorf("go list: %w", err)
		}
		for line := range strings.Lines(string(out)) {
			if name, dir, ok := strings.Cut(strings.TrimSpace(line), "\t"); ok {
				components[name] = component{dir: dir}
			}
		}
	}
	return nil
}

func addNodePackages(components map[string]component, dir string) error {
	data, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err != nil {
		return err
	}
	var lock struct {
		Packages map[string]struct {
			Version, License           string
			Dev, DevOptional, Optional bool
		}
	}
	if err := json.Unmarshal(data, &lock); err != nil {
		return fmt.Errorf("package-lock.json: %w", err)
	}
	for path, p := range lock.Packages {
		if _, name, ok := strings.Cut(path, "node_modules/"); ok && !p.Dev && !p.DevOptional && !p.Optional {
			components[name+" "+p.Version] = component{dir: filepath.Join(dir, path), declared: p.License}
		}
	}
	return nil
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[sc]e|copying|notice|patents)([-._][\w.-]*)?$`)

func notices(components map[string]component) ([]byte, error) {
	var out bytes.Buffer
	out.WriteString("asw includes the following software.\n")
	for _, name := range slices.Sorted(maps.Keys(components)) {
		text, err := components[name].licence()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintf(&out, "\n%s\n%s\n%[1]s\n%[3]s", strings.Repeat("=", 80), name, text)
	}
	return out.Bytes(), nil
}

func (c component) licence() (string, error) {
	entries, err := os.ReadDir(c.dir)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, entry := range entries {
		if entry.IsDir() || !licenceFile.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
			continue
		}
		data, err := os.ReadFile(filepath.Join(c.dir, entry.Name()))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "\n%s\n", bytes.TrimSpace(data))
	}
	switch {
	case text.Len() > 0:
		return text.String(), nil
	case c.declared != "":
		return "\nIts package names the " + c.declared + " licence, and includes no text of it.\n", nil
	}
	return "", fmt.Errorf("no licence in %s", c.dir)
}
