package catalog

import (
	"context"
	"slices"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

// Mention is a line of code that constructs a class, or hands its type to something that may.
type Mention struct {
	src.Location
	Class  string `json:"class" doc:"the outermost class that the line is in"`
	Member string `json:"member"`
}

// Maker is a class, with the others that its code can bring into the game for a player.
type Maker struct {
	Class         string
	Makes, Listed []string
	Rewards       []string // those of Listed that a quest gives
}

// Makers returns every class whose code mentions another.
func Makers(ctx context.Context, db store.Querier) ([]*Maker, error) {
	return recordsOf[*Maker](ctx, db, mentionsRecord)
}

// mentionFinder collects the mentions in one declaration of a type.
type mentionFinder struct {
	part   *symbols.Part
	maker  *Maker
	record record
	// isTable is set for the classes whose types are found by running them.
	isTable bool
}

func newMentionFinder(part *symbols.Part) *mentionFinder {
	owner := part.Type
	for owner.Outer != nil {
		owner = owner.Outer
	}
	maker := &Maker{Class: owner.FullName()}
	return &mentionFinder{
		part: part, maker: maker, record: record{class: maker.Class, kind: mentionsRecord, data: maker},
		isTable: dialect.IsTradeTable(owner) || dialect.IsTradeTable(part.Type),
	}
}

func (f *mentionFinder) visit(node syntax.Node) {
	var operands []bind.Expr
	isReward := false
	switch n := node.(type) {
	case *bind.NewArray:
		operands = n.Elements
	case *bind.Return:
		operands = []bind.Expr{n.X}
	case *bind.New:
		f.add(n, n.T, madeIn)
		operands, isReward = n.Args, dialect.IsReward(n.T)
	case *bind.Call:
		if !dialect.OnlyLooksForType(n.Method.Name) {
			operands = n.Args
		}
	}
	for _, operand := range operands {
		if named, isType := bind.Unconverted(operand).(*bind.TypeOf); isType && !f.isTable {
			f.add(named, named.Of, listedIn)
			if name := named.Of.FullName(); isReward && slices.Contains(f.maker.Listed, name) {
				f.maker.Rewards = append(f.maker.Rewards, name)
			}
		}
	}
}

func (f *mentionFinder) add(node syntax.Node, class *symbols.Type, how relation) {
	isEntity := dialect.IsEntity(class)
	if !isEntity && !dialect.LeadsToItems(class) {
		return
	}
	name, m := class.FullName(), f.memberAt(node.Range().Start)
	if m == nil {
		return
	}
	if isEntity {
		at := src.Location{File: f.part.Unit.Source.Path, Line: f.part.Line(node.Range().Start)}
		member := m.Name
		if m.Kind == symbols.Constructor {
			member = m.Owner.Name
		}
		found := link{name, how, Mention{Location: at, Class: f.maker.Class, Member: member}}
		if !slices.Contains(f.record.links, found) {
			f.record.links = append(f.record.links, found)
		}
	}
	list := map[relation]*[]string{madeIn: &f.maker.Makes, listedIn: &f.maker.Listed}[how]
	if !slices.Contains(*list, name) && dialect.IsForPlayers(m) {
		*list = append(*list, name)
	}
}

func (f *mentionFinder) memberAt(offset int32) *symbols.Member {
	for _, m := range f.part.Type.Members() {
		if m.Part == f.part && !m.IsImplied() && m.Decl().Start <= offset && offset < m.Decl().End {
			return m
		}
	}
	return nil
}

func (f *mentionFinder) hasAny() bool {
	return len(f.record.links)+len(f.maker.Makes)+len(f.maker.Listed) > 0
}
