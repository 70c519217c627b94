package design

import (
	"slices"
	"strconv"

	"artificers-scrollwork/internal/analysis/origin"
	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/client/gump"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/model"
	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard/dialect"
)

const replyField = "buttonId"

// idFields are those by which a reply names a control.
var idFields = []string{replyField, "switchId", "entryId"}

// farID lies beyond the ids that a gump computes from a row's number, and below those that are serials.
const farID = 30_000

func needsID(field string, fields []string, action string) bool {
	return slices.Contains(fields, field) && (field != replyField || action == string(gump.Reply))
}

// freeIDs hands out ids that the gump does not use, under these inputs or in the rest of its class.
type freeIDs struct {
	*planner
	last    map[string]int
	replies []int
}

func (f *freeIDs) take(field string) string {
	if f.last == nil {
		f.last = map[string]int{}
	}
	if _, isKnown := f.last[field]; !isKnown {
		f.last[field] = f.highest(field)
	}
	f.last[field]++
	if field == replyField {
		f.replies = append(f.replies, f.last[field])
	}
	return strconv.Itoa(f.last[field])
}

// highest returns an id past which all are free. Ids that are computed may go higher with other inputs.
func (f *freeIDs) highest(field string) int {
	var ids []int
	isComputed := false
	for i := range f.Elements {
		if e := &f.Elements[i]; needsID(field, e.Fields(), string(e.Action)) {
			id, _ := e.Number(field)
			ids = append(ids, id)
			isComputed = isComputed || slices.ContainsFunc(e.Sources[field], func(s origin.Source) bool {
				return s.Form == origin.Computed && !s.IsConstant
			})
		}
	}
	f.inspectClass(func(view *model.View, class *symbols.Type) {
		for at := class; at != nil && at.Origin == class.Origin; at = at.Base() {
			for _, part := range at.Def.Parts {
				view.Walk(part, func(_ *bind.Function, node syntax.Node) {
					found, isUnknown := idsIn(node, field)
					ids, isComputed = append(ids, found...), isComputed || isUnknown
				})
			}
		}
	})
	highest := 0
	if isComputed {
		highest = farID - 1
	}
	for _, id := range ids {
		if id < 2*farID || !isComputed && id < 1<<30 {
			highest = max(highest, id)
		}
	}
	for slices.Contains(ids, highest+1) {
		highest++
	}
	return highest
}

// inspectClass lends the shown class, as the snapshot has it.
func (g *Gump) inspectClass(use func(*model.View, *symbols.Type)) {
	g.snapshot.Runnable().Inspect(func(view *model.View) {
		if class := view.Lookup(g.shown.Shown); class != nil {
			use(view, class)
		}
	})
}

// idsIn returns the ids that a bound node passes or tests for, and whether it passes one that is computed.
func idsIn(node syntax.Node, field string) (ids []int, isComputed bool) {
	add := func(x bind.Expr) bool {
		constant, isConstant := bind.Unconverted(x).(*bind.Const)
		if isConstant {
			ids = append(ids, int(constant.N))
		}
		return isConstant
	}
	switch n := node.(type) {
	case *bind.Call:
		for i, param := range n.Method.Params() {
			if i < len(n.Args) && dialect.TakesField(param.Name, "", field) && !add(n.Args[i]) {
				local, isLocal := bind.Unconverted(n.Args[i]).(*bind.Local)
				isComputed = !isLocal || !slices.Contains(local.Var.Owner.Params, local.Var)
			}
		}
	case *bind.Switch:
		for _, section := range n.Sections {
			for _, label := range section.Cases {
				if label.Value != nil && field == replyField && bind.Any(n.X, mayBeReply) {
					add(label.Value)
				}
			}
		}
	case *bind.Binary:
		if field == replyField && isReply(n.X) && add(n.Y) {
			isComputed = n.Op != syntax.OpEq && n.Op != syntax.OpNe && ids[0] > 1 || n.Op == syntax.OpSub
		}
	}
	return ids, isComputed
}

func isReply(node syntax.Node) bool {
	property, isProperty := node.(*bind.Property)
	return isProperty && property.Property.Name == dialect.ButtonID
}

// mayBeReply takes any variable of OnResponse for a copy of the reply's id.
func mayBeReply(node syntax.Node) bool {
	local, isLocal := node.(*bind.Local)
	return isReply(node) || isLocal && local.Var.Name != "" && local.Var.Owner.Member.Name == dialect.OnResponse
}

// handlers returns the edits that give each new reply its place in OnResponse.
func (f *freeIDs) handlers() (edits []src.Edit, err error) {
	if len(f.replies) == 0 {
		return nil, nil
	}
	f.inspectClass(func(_ *model.View, class *symbols.Type) { edits, err = handleReplies(class, f.replies) })
	return edits, err
}
