package pack

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/shard/index"
)

// Effect says what a pack's script does to the shard's files.
type Effect string

// The effects.
const (
	Adds     Effect = "adds"
	Replaces Effect = "replaces"
	Same     Effect = "same" // the shard has the file already, line ends aside
)

// Placement says where one of a pack's scripts would go.
type Placement struct {
	From   string `json:"from" doc:"the path in the pack"`
	File   string `json:"file" doc:"the path in the shard"`
	Effect Effect `json:"effect" enum:"adds,replaces,same"`
}

// Laid is a pack that is laid over a shard.
type Laid struct {
	Name          string
	Files         []Placement // in the order of the pack's paths
	LeftOut       []LeftOut
	With, Without *index.Snapshot
}

// LayOver returns the shard as it would be with the pack installed. Each script goes to the first of these:
//
//   - the shard's file at the path that the pack gives it below a Scripts or Server folder;
//   - the shard's file of the same name that declares the same types;
//   - the path that the pack gives it below a Scripts or Server folder;
//   - a folder of the pack's name in the shard's Custom folder.
//
// A Server folder counts only if it is laid out as a core's.
func (p *Pack) LayOver(base *index.Snapshot) (*Laid, error) {
	targets := newPlacer(base).place(p.Scripts)
	overlay := index.Overlay{Texts: map[string]string{}}
	placements := make([]Placement, len(targets))
	for i, script := range p.Scripts {
		placements[i] = Placement{script.Path, targets[i], effectOf(base, targets[i], script.Data)}
		if placements[i].Effect != Same {
			overlay.Texts[targets[i]] = string(script.Data)
		}
	}
	with, err := base.With(overlay)
	if err != nil {
		return nil, err
	}
	laid := &Laid{Name: p.Name, LeftOut: slices.Clone(p.LeftOut), With: with, Without: base}
	for _, placement := range placements {
		if with.File(placement.File) != nil {
			laid.Files = append(laid.Files, placement)
			continue
		}
		reason := "no project of the shard would compile it at " + placement.File
		laid.LeftOut = append(laid.LeftOut, LeftOut{placement.From, reason})
	}
	if len(laid.Files) == 0 {
		last := laid.LeftOut[len(laid.LeftOut)-1]
		return nil, errs.BadRequestf("%s cannot be tried: %s", last.Path, last.Reason)
	}
	return laid, nil
}

func effectOf(base *index.Snapshot, target string, data []byte) Effect {
	old := base.File(target)
	switch {
	case old == nil:
		return Adds
	case src.WithLineFeeds(old.Text()) == src.WithLineFeeds(base.Shard.DecodeSource(target, data).Text):
		return Same
	}
	return Replaces
}

// placer chooses paths. It ignores letter case, as Windows does when a pack is unpacked.
type placer struct {
	base    *index.Snapshot
	scripts string                   // the folder of the main project
	spelled map[string]string        // the shard's files and folders, by their lower-case path
	byName  map[string][]*index.File // by lower-case file name
	taken   map[string]bool          // the lower-case paths that have been given out
	cores   map[string]bool          // the pack's folders whose Server folder is the core's
}

func newPlacer(base *index.Snapshot) *placer {
	p := &placer{
		base: base, scripts: base.Shard.Rel(base.Shard.MainFolder()),
		spelled: map[string]string{}, byName: map[string][]*index.File{}, taken: map[string]bool{},
	}
	for _, file := range base.Files() {
		name := strings.ToLower(path.Base(file.Path))
		p.byName[name] = append(p.byName[name], file)
		for each := file.Path; each != "." && p.spelled[strings.ToLower(each)] == ""; each = path.Dir(each) {
			p.spelled[strings.ToLower(each)] = each
		}
	}
	return p
}

// place tries one rule on every script before the next, so that the best claim to a path wins.
func (p *placer) place(scripts []File) []string {
	p.findCores(scripts)
	targets := make([]string, len(scripts))
	for _, rule := range []func(File) string{p.fileAtOwnPath, p.namesake, p.ownPath, p.inCustomFolder} {
		for i, script := range scripts {
			if targets[i] != "" {
				continue
			}
			if target := rule(script); target != "" && !p.taken[strings.ToLower(target)] {
				targets[i] = target
				p.taken[strings.ToLower(target)] = true
			}
		}
	}
	return targets
}

// respell gives a path the letter case of the files and folders that exist.
func (p *placer) respell(name string) string {
	if known, ok := p.spelled[strings.ToLower(name)]; ok {
		return known
	}
	if name == "." {
		return name
	}
	return path.Join(p.respell(path.Dir(name)), path.Base(name))
}

// folders splits a script's path, and drops a folder that only repeats the name of the archive around it.
func folders(script File) []string {
	parts := strings.Split(script.Path, "/")
	if len(parts) > 2 && strings.EqualFold(parts[0], parts[1]) {
		return parts[1:]
	}
	return parts
}

// cutAt splits a script's path around its first folder of a name. The rest is empty if it has no such folder.
func cutAt(script File, name string) (above, rest string) {
	parts := folders(script)
	i := slices.IndexFunc(parts[:len(parts)-1], func(part string) bool { return strings.EqualFold(part, name) })
	if i < 0 {
		return "", ""
	}
	return path.Join(parts[:i]...), path.Join(parts[i+1:]...)
}

// findCores notes the Server folders that are beside a Scripts folder, or hold a version of one of the core's files.
// Any other is only named after a namespace, and its files need the scripts, which the core cannot see.
func (p *placer) findCores(scripts []File) {
	p.cores = map[string]bool{}
	if p.base.Shard.Core == "" {
		return
	}
	for _, script := range scripts {
		if above, rest := cutAt(script, "Scripts"); rest != "" {
			p.cores[above] = true
			continue
		}
		above, rest := cutAt(script, "Server")
		if target := p.inCore(rest); rest != "" && !p.cores[above] && p.base.File(target) != nil {
			p.cores[above] = p.namesake(script) == target
		}
	}
}

func (p *placer) inCore(rest string) string {
	return p.respell(path.Join(p.base.Shard.Rel(p.base.Shard.Core), rest))
}

// ownPath returns where a pack that has a shard's layout puts a script, or "".
func (p *placer) ownPath(script File) string {
	if _, rest := cutAt(script, "Scripts"); rest != "" {
		return p.respell(path.Join(p.scripts, rest))
	}
	if above, rest := cutAt(script, "Server"); rest != "" && p.cores[above] {
		return p.inCore(rest)
	}
	return ""
}

func (p *placer) fileAtOwnPath(script File) string {
	if target := p.ownPath(script); p.base.File(target) != nil {
		return target
	}
	return ""
}

// namesake returns the shard's file of which a script is another version, or "". That has the same name, and shares
// the type of that name or at least half of its types.
func (p *placer) namesake(script File) (best string) {
	name := path.Base(script.Path)
	most := 0
	for _, file := range p.byName[strings.ToLower(name)] {
		replaced, err := p.base.With(index.Overlay{Texts: map[string]string{file.Path: string(script.Data)}})
		if err != nil || replaced.File(file.Path) == nil {
			continue
		}
		own, stock := replaced.File(file.Path).TypeNames(), file.TypeNames()
		shared := slices.DeleteFunc(own, func(t string) bool { return !slices.Contains(stock, t) })
		sharesMainType := slices.ContainsFunc(shared, func(t string) bool {
			return strings.EqualFold(t[strings.LastIndexByte(t, '.')+1:]+".cs", name)
		})
		if len(shared) > most && (sharesMainType || 2*len(shared) >= len(stock)) {
			best, most = file.Path, len(shared)
		}
	}
	return best
}

// inCustomFolder always finds a path that has not been given out.
func (p *placer) inCustomFolder(script File) string {
	custom := path.Join(p.scripts, "Custom")
	if p.spelled[strings.ToLower(custom)] == "" && p.spelled[strings.ToLower(custom)+"s"] != "" {
		custom += "s"
	}
	parts := folders(script)
	if len(parts) > 1 && strings.EqualFold(parts[0], path.Base(custom)) {
		parts = parts[1:]
	}
	first := p.respell(path.Join(custom, path.Join(parts...)))
	target, extension := first, path.Ext(first)
	for n := 2; p.taken[strings.ToLower(target)]; n++ {
		target = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(first, extension), n, extension)
	}
	return target
}
