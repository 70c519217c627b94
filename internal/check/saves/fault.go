package saves

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"artificers-scrollwork/internal/check/code"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/syntax"
)

const (
	willNotLoad = " A world save that holds such an object will fail to load."
	misreads    = " What follows is misread, and the world may fail to load."
)

func (m *matching) fault() *code.Fault {
	if fault := m.missingBase(); fault != nil {
		return fault
	}
	links := m.goodLinks()
	unread := m.unread(links)
	if len(unread) == 0 {
		return m.misplaced(links)
	}
	var furthest *trail
	for _, miss := range m.misses {
		if unread[miss.write] && (furthest == nil || miss.length > furthest.length) {
			furthest = miss
		}
	}
	if m.isUnsure || furthest == nil {
		return nil
	}
	if slip := m.firstSlip(furthest); slip != nil {
		return slip
	}
	return m.explain(link{
		blame(furthest.write, furthest, func(l link) *op { return l.read }),
		blame(furthest.read, furthest, func(l link) *op { return l.write }),
	})
}

// blame moves an op out to the call of its helper, if the other side never got to that helper's class:
// then the helper is sound, and its caller is out of step.
func blame(o *op, miss *trail, other func(link) *op) *op {
	for o.frame != nil && o.frame.parent != nil {
		for at := miss; at != nil; at = at.before {
			for f := other(at.link).frame; f != nil; f = f.parent {
				if f.fn.Member.Owner == o.frame.fn.Member.Owner {
					return o
				}
			}
		}
		caller := *o
		caller.site, caller.frame = o.frame.site, o.frame.parent
		o = &caller
	}
	return o
}

func (m *matching) at(o *op, format string, args ...any) *code.Fault {
	return &code.Fault{Place: o.place(), Subject: o.frame.fn.Member.Owner.Name + "." + o.frame.fn.Member.Name, Message: fmt.Sprintf(format, args...)}
}

func (m *matching) missingBase() *code.Fault {
	hasBase := func(ops []*op) bool {
		return slices.ContainsFunc(ops, func(o *op) bool { return o.wire == baseWire || o.wire == opaqueWire })
	}
	fault := func(fn *bind.Function, stream, outcome string) *code.Fault {
		name := fn.Member.Name
		return &code.Fault{
			Place: code.PlaceOf(fn.Member), Subject: m.class.Name + "." + name,
			Message: fmt.Sprintf("%s.%s never calls base.%[2]s(%s).%s Make that call its first line.", m.class.Name, name, stream, outcome),
		}
	}
	switch saves, loads := hasBase(m.graph.all), hasBase(m.reads.all); {
	case !m.isEntity || saves && loads:
		return nil
	case saves:
		return fault(m.load, "reader", willNotLoad)
	case loads:
		return fault(m.save, "writer", willNotLoad)
	}
	return fault(m.save, "writer", " Neither does Deserialize, so after a restart the object has lost its place, its looks and all else that it inherits.")
}

// title names the method that an op is in.
func title(o *op) string {
	member := o.frame.fn.Member
	if strings.HasPrefix(member.Name, ".") {
		return "the constructor of " + member.Owner.Name
	}
	return member.Owner.Name + "." + member.Name
}

func describe(o *op) string {
	what := "a " + o.name
	if o.wire == baseWire {
		return "the base class's data"
	}
	if strings.ContainsAny(o.name[:1], "aeioIO") {
		what = "an " + o.name
	}
	if o.label != "" {
		return fmt.Sprintf("%s (%s)", what, o.label)
	}
	return what
}

// where says where an op is, as seen from another.
func where(o, from *op) string {
	if o.site == nil {
		return ""
	}
	if at := o.place(); at.File() != from.place().File() {
		return fmt.Sprintf(" at %s:%d", filepath.Base(at.File()), at.Line())
	}
	return fmt.Sprintf(" at line %d", o.place().Line())
}

func (m *matching) explain(l link) *code.Fault {
	w, r := l.write, l.read
	switch {
	case r.wire == endWire && m.load == nil:
		return m.at(w, "%s writes %s, but the class has no Deserialize to read it.%s Add one.", title(w), describe(w), willNotLoad)
	case w.site == nil && r.site == nil:
		return nil
	case r.wire == endWire || r.site == nil || r.wire == stepWire && w.isData():
		return m.neverRead(w)
	case w.wire == endWire:
		return m.at(r, "%s reads %s that is never written.%s Write it too and raise the version, or remove the read.", title(r), describe(r), willNotLoad)
	}
	outcome := misreads
	if widths[w.wire] > 0 && widths[w.wire] == widths[r.wire] {
		outcome = " After a restart the value is wrong."
	}
	return m.at(r, "%s reads %s where %s is written%s.%s Read the same types in the order in which they are written.",
		title(r), describe(r), describe(w), where(w, r), outcome)
}

func (m *matching) neverRead(w *op) *code.Fault {
	if w.site == nil {
		return nil
	}
	return m.at(w, "%s writes %s that is never read back.%s Read it at the same point, or stop writing it.", title(w), describe(w), willNotLoad)
}

// sameLabel takes a property and the field behind it for one.
func sameLabel(a, b *op) bool { return a.label != "" && plainLabel(a.label) == plainLabel(b.label) }

var labelNoise = strings.NewReplacer("m_", "", "_", "")

func plainLabel(label string) string { return labelNoise.Replace(strings.ToLower(label)) }

// firstSlip looks for the cause of a miss further back, where members of one type first fell out of step.
func (m *matching) firstSlip(miss *trail) (fault *code.Fault) {
	for at := miss; at != nil; at = at.before {
		w, r := at.write, at.read
		if !w.isData() || !r.isData() || w.label == "" || r.label == "" || sameLabel(w, r) {
			continue
		}
		isReadElsewhere := code.Contains(r.frame.fn.Body, func(node syntax.Node) bool {
			assign, ok := node.(*bind.Assign)
			return ok && plainLabel(labelOf(assign.Target)) == plainLabel(w.label[strings.LastIndex(w.label, ".")+1:])
		})
		isWrittenLater := slices.ContainsFunc(m.graph.all[w.order:], func(other *op) bool { return sameLabel(r, other) })
		if isWrittenLater && !isReadElsewhere {
			fault = m.neverRead(w)
		}
	}
	return fault
}

// misplaced finds a member that is read from another member's place, though the types agree.
func (m *matching) misplaced(links []link) *code.Fault {
	links = slices.DeleteFunc(links, func(l link) bool { return !l.write.isData() })
	for _, l := range links {
		r := l.read
		if r.label == "" || slices.ContainsFunc(links, func(other link) bool { return sameLabel(r, other.read) && sameLabel(r, other.write) }) {
			continue
		}
		if i := slices.IndexFunc(links, func(other link) bool { return sameLabel(r, other.write) }); i >= 0 {
			return m.at(r, "%s reads %s from the place of %s%s; its own value is written%s. "+
				"After a restart the values are mixed up. Read them in the order in which they are written.",
				title(r), r.label, describe(l.write), where(l.write, r), where(links[i].write, r))
		}
	}
	return nil
}
