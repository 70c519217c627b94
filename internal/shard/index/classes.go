package index

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/errs"
	"artificers-scrollwork/internal/base/search"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Class is a declared type of any kind.
type Class struct {
	Name string  `json:"name" doc:"in full, with dots for nesting and no type arguments"`
	Kind string  `json:"kind" enum:"class,struct,interface,enum,delegate"`
	Base *string `json:"base"`
	src.Location
	IsGump     bool `json:"isGump"`
	IsMobile   bool `json:"isMobile"`
	IsItem     bool `json:"isItem"`
	IsAbstract bool `json:"isAbstract,omitempty" doc:"also static classes and interfaces"`
	IsGeneric  bool `json:"isGeneric,omitempty"`
	IsNested   bool `json:"isNested,omitempty"`
	IsCore     bool `json:"isCore,omitempty"`
}

// ShortName returns the name without its namespace and outer types.
func (c *Class) ShortName() string { return c.Name[strings.LastIndexByte(c.Name, '.')+1:] }

// IsConcrete reports whether an object of exactly this class can be made without choosing type arguments.
func (c *Class) IsConcrete() bool { return !c.IsAbstract && !c.IsGeneric }

// Is reports whether the class is a "gump", a "mobile" or an "item". Every class is of the kind "".
func (c *Class) Is(kind string) bool {
	return kind == "" || kind == "gump" && c.IsGump || kind == "mobile" && c.IsMobile || kind == "item" && c.IsItem
}

// The stored flags of a class.
const (
	gumpFlag = 1 << iota
	mobileFlag
	itemFlag
	abstractFlag
	genericFlag
	nestedFlag
	coreFlag
)

var families = map[string]int64{
	dialect.Gump: gumpFlag, dialect.BaseGump: gumpFlag, dialect.Mobile: mobileFlag, dialect.Item: itemFlag,
}

// classRow is a class as stored. It has no line, so an edit that only moves lines leaves it true.
type classRow struct {
	name, kind, base, path string
	flags, declaration     int64
}

func (row *classRow) class(line int) Class {
	has := func(flag int64) bool { return row.flags&flag != 0 }
	class := Class{
		Name: row.name, Kind: row.kind, Location: src.Location{File: row.path, Line: line},
		IsGump: has(gumpFlag), IsMobile: has(mobileFlag), IsItem: has(itemFlag),
		IsAbstract: has(abstractFlag), IsGeneric: has(genericFlag), IsNested: has(nestedFlag), IsCore: has(coreFlag),
	}
	if row.base != "" {
		class.Base = &row.base
	}
	return class
}

// familyTable remembers each type's name and family, which its subclasses share.
type familyTable map[*symbols.Type]family

type family struct {
	name  string
	flags int64
}

func (table familyTable) of(t *symbols.Type) family {
	if t == nil {
		return family{}
	}
	found, ok := table[t.Def]
	if !ok {
		found.name = t.FullName()
		table[t.Def] = found // ends a cycle
		found.flags = families[found.name] | table.of(t.Def.Base()).flags
		table[t.Def] = found
	}
	return found
}

func (table familyTable) row(t *symbols.Type, part *symbols.Part) classRow {
	own := table.of(t)
	base, path := table.of(t.Base()).name, part.Unit.Source.Path
	row := classRow{name: own.name, kind: t.Kind.String(), base: base, flags: own.flags, path: path}
	for i, isSet := range [...]bool{t.IsAbstract(), len(t.Args) > 0, t.Outer != nil, t.Origin != symbols.Scripts} {
		if isSet {
			row.flags |= abstractFlag << i
		}
	}
	return row
}

// mainPart picks the declaration that stands for a partial type: the one that names its base.
func mainPart(t *symbols.Type) *symbols.Part {
	namesBase := func(part *symbols.Part) bool { return len(part.Header.Bases) > 0 }
	return t.Parts[max(0, slices.IndexFunc(t.Parts, namesBase))]
}

func (s *Snapshot) resolveClasses() []classRow {
	u := s.Compilation().NewView() // not the shared view, which would stay in memory
	rows := make([]classRow, 0, len(u.Types()))
	table := make(familyTable, len(u.Types()))
	positions := make(map[*syntax.TypeDecl]int64, len(u.Types()))
	for _, t := range u.Types() {
		if t.Origin != symbols.Scripts && t.Origin != symbols.Core {
			continue
		}
		part := mainPart(t)
		if _, ok := positions[part.Header]; !ok {
			first := len(positions)
			walkTypes(part.Unit.Source.Outline.Root, "", func(_ string, decl *syntax.TypeDecl) {
				positions[decl] = int64(len(positions) - first)
			})
		}
		row := table.row(t, part)
		row.declaration = positions[part.Header]
		rows = append(rows, row)
	}
	slices.SortFunc(rows, func(a, b classRow) int {
		if order := strings.Compare(a.name, b.name); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.flags&(genericFlag|coreFlag), b.flags&(genericFlag|coreFlag)),
			strings.Compare(a.path, b.path), cmp.Compare(a.declaration, b.declaration))
	})
	return rows
}

// Classes lists every type of the scripts and the core, sorted by name. The caller must not change the list.
func (s *Snapshot) Classes() []Class { return s.classes() }

// ClassesOf lists the classes of one kind, as Class.Is takes it.
func (s *Snapshot) ClassesOf(kind string) []Class {
	return slices.DeleteFunc(slices.Clone(s.Classes()), func(c Class) bool { return !c.Is(kind) })
}

func (s *Snapshot) listClasses() []Class {
	rows := s.table().rows
	classes := make([]Class, len(rows))
	for i := range rows {
		row, line := &rows[i], 0
		if file := s.File(row.path); file != nil {
			line = file.typeLine(int(row.declaration))
		}
		classes[i] = row.class(line)
	}
	return classes
}

// Lookup finds a class by its exact full name, or returns nil.
func (s *Snapshot) Lookup(name string) *Class {
	classes := s.Classes()
	byName := func(c Class, name string) int { return strings.Compare(c.Name, name) }
	if i, ok := slices.BinarySearchFunc(classes, name, byName); ok {
		return &classes[i]
	}
	return nil
}

// classesByName lists the classes of each lower-case short name.
func (s *Snapshot) classesByName() map[string][]int {
	classes := s.Classes()
	byName := make(map[string][]int, len(classes))
	for i := range classes {
		if i == 0 || classes[i].Name != classes[i-1].Name {
			short := strings.ToLower(classes[i].ShortName())
			byName[short] = append(byName[short], i)
		}
	}
	return byName
}

// nameError is an errs.ErrNotFound for a name of no class, or of several. It lists what may have been meant.
type nameError struct {
	message    string
	candidates []string
}

func (e *nameError) Error() string {
	return strings.Join(append([]string{e.message}, e.candidates...), "\n  ")
}
func (e *nameError) Unwrap() error { return errs.ErrNotFound }

const maxSuggestions = 8

// typeArguments matches what source code and .NET write after a generic class's name.
var typeArguments = regexp.MustCompile("<[^.]*>|`[0-9]+")

// Resolve finds the class that the user means: by its full name, or by an ending of it that only one class has.
// Letter case matters only when it tells classes apart. The error lists the candidates.
func (s *Snapshot) Resolve(name string) (*Class, error) {
	name = strings.ReplaceAll(strings.TrimSpace(typeArguments.ReplaceAllString(name, "")), "+", ".")
	if name == "" {
		return nil, &nameError{message: "no class was named; `asw classes` lists them"}
	}
	if class := s.Lookup(name); class != nil {
		return class, nil
	}
	short := name[strings.LastIndexByte(name, '.')+1:]
	var exact, anyCase []string
	for _, i := range s.byName()[strings.ToLower(short)] {
		full := s.Classes()[i].Name
		if strings.HasSuffix(full, "."+name) {
			exact = append(exact, full)
		} else if strings.HasSuffix("."+strings.ToLower(full), "."+strings.ToLower(name)) {
			anyCase = append(anyCase, full)
		}
	}
	if len(exact) == 0 {
		exact = anyCase
	}
	switch {
	case len(exact) == 1:
		return s.Lookup(exact[0]), nil
	case len(exact) > 1:
		return nil, &nameError{fmt.Sprintf("class name %q is ambiguous; it may mean:", name), exact}
	}
	missing := fmt.Sprintf("no class is named %q", name) + s.unlessUnparsed(short)
	if similar := s.similar(short); len(similar) > 0 {
		return nil, &nameError{missing + "; did you mean:", similar}
	}
	return nil, &nameError{message: missing + "; `asw classes` lists them"}
}

// unlessUnparsed names a file with errors in which a class may have been lost, or returns "".
func (s *Snapshot) unlessUnparsed(short string) string {
	for _, file := range s.files {
		if len(file.Errors) == 0 {
			continue
		}
		// UTF-16 without a byte order mark has a zero beside each letter.
		if text := file.Path + " " + strings.ReplaceAll(file.Peek(), "\x00", ""); strings.Contains(text, short) {
			return fmt.Sprintf(", unless it is in a file that does not parse (%s)", file.Errors[0])
		}
	}
	return ""
}

func (s *Snapshot) similar(short string) []string {
	classes := s.Classes()
	var names []string
	shortName := func(i int) string { return classes[i].ShortName() }
	for _, i := range search.Nearest(short, len(classes), shortName, maxSuggestions) {
		names = append(names, classes[i].Name)
	}
	return slices.Compact(names)
}

// MissingAncestor names the class from which a class inherits and which nothing declares. It is "" if there is none.
func (s *Snapshot) MissingAncestor(name string) (missing string) {
	s.Compilation().Inspect(func(u *model.View) {
		for t := u.Lookup(name); t != nil; t = t.Base() {
			if t.Kind == symbols.Missing {
				missing = t.FullName()
				return
			}
		}
	})
	return missing
}

// Descendants lists the classes that inherit from a class, however distantly.
func (s *Snapshot) Descendants(name string) []Class {
	found := []Class{}
	s.Compilation().Inspect(func(u *model.View) {
		ancestor := u.Lookup(name)
		if ancestor == nil {
			return
		}
		isAncestor := func(t *symbols.Type) bool { return t.Def == ancestor }
		for _, t := range u.Types() {
			implements := ancestor.Kind == symbols.Interface && slices.ContainsFunc(t.AllInterfaces(), isAncestor)
			if t == ancestor || !implements && !t.DerivesFrom(ancestor) {
				continue
			}
			if class := s.Lookup(t.FullName()); class != nil {
				found = append(found, *class)
			}
		}
	})
	slices.SortFunc(found, func(a, b Class) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(found, func(a, b Class) bool { return a.Name == b.Name })
}
