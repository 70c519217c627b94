package saves

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"artificers-scrollwork/internal/base/src"
	"artificers-scrollwork/internal/csharp/bind"
	"artificers-scrollwork/internal/csharp/symbols"
)

const (
	willNotLoad = " A world save that holds such an object will fail to load."
	misreads    = " What follows is misread, and the world may fail to load."
	mixesUp     = " After a restart the values are mixed up. Read them in the order in which they are written."
)

func subjectOf(m *symbols.Member) string { return m.Owner.Name + "." + m.Name }

func displayName(m *symbols.Member) string {
	if m.Kind == symbols.Constructor {
		return "the constructor of " + m.Owner.Name
	}
	return subjectOf(m)
}

// faultAt returns a fault at an op. Its message is the name of the op's method, followed by the formatted text.
func faultAt(o *op, detail, format string, args ...any) Fault {
	method := o.frame.fn.Member
	message := displayName(method) + " " + fmt.Sprintf(format, args...)
	if method.Kind == symbols.Constructor {
		message = "T" + message[1:]
	}
	return Fault{Note: Note{Span: o.span(), Subject: subjectOf(method), Message: message}, Detail: detail}
}

func (f Fault) linkedTo(o *op) Fault {
	if o.site != nil {
		f.Related = append(f.Related, o.span())
	}
	return f
}

// missingBase returns the fault of an entity whose Serialize or Deserialize does not call its base, or nil.
func (m *matching) missingBase() *Fault {
	hasBase := func(fn *bind.Function, ops []*op) bool {
		mayBeBase := func(o *op) bool { return o.encoding == baseCall || isOpaque(o) }
		return slices.ContainsFunc(ops, mayBeBase) ||
			fn == nil || callsBase(fn) // a call that comes too late is not reached
	}
	fault := func(fn *bind.Function, stream, outcome string) *Fault {
		name := fn.Member.Name
		return &Fault{Detail: "no call to the base class", Note: Note{
			Span: fn.Member.NameSpan(), Subject: m.class.Name + "." + name,
			Message: fmt.Sprintf("%s.%s never calls base.%[2]s(%s).%s Make that call its first line.",
				m.class.Name, name, stream, outcome),
		}}
	}
	switch saves, loads := hasBase(m.save, m.graph.all), hasBase(m.load, m.reads.all); {
	case !m.isEntity || saves && loads:
		return nil
	case saves:
		return fault(m.load, "reader", willNotLoad)
	case loads:
		return fault(m.save, "writer", willNotLoad)
	}
	return fault(m.save, "writer", " Neither does Deserialize, so after a restart the object has lost its place, "+
		"its looks and all else that it inherits.")
}

func describe(o *op) string {
	var what string
	switch {
	case o.encoding == baseCall:
		return "the base class's data"
	case o.callee != nil:
		what = "the data of " + displayName(o.callee)
	case o.name == "":
		what = "a helper's data"
	case strings.ContainsAny(o.name[:1], "aeioIO"):
		what = "an " + o.name
	default:
		what = "a " + o.name
	}
	if o.label != "" {
		return fmt.Sprintf("%s (%s)", what, o.label)
	}
	return what
}

// fingerprint identifies an op within its method, for baselines. It depends on no line number and no caller.
func fingerprint(o *op) string {
	if o.site == nil || o.encoding == syncMark {
		return string(o.encoding)
	}
	what := o.name
	switch {
	case o.member() != "":
		what += " " + o.member()
	case o.varName != "":
		what += " " + o.varName
	default:
		what = strings.Join(strings.Fields(o.frame.fn.Text(o.site)), "")
	}
	return strings.TrimSpace(what)
}

// DigestMark starts the hash of the whole format with which some faults' details end.
const DigestMark = " #"

// digest hashes every write, and every read that was reached.
func (m *matching) digest() string {
	hash := sha256.New()
	for _, o := range slices.Concat(m.graph.all, m.reads.all) {
		if o.isData() {
			fmt.Fprintln(hash, fingerprint(o))
		}
	}
	return fmt.Sprintf("%s%.4x", DigestMark, hash.Sum(nil))
}

// where returns " at line N" for an op, with its file if that is not the other op's.
func where(o, from *op) string {
	if o.site == nil {
		return ""
	}
	if o.span().File.Path != from.span().File.Path {
		return " at " + o.fileAndLine()
	}
	return fmt.Sprintf(" at line %d", o.span().Location().Line)
}

// inVersion returns " in version N" for a fault that is limited to one version, and "" for nil.
func inVersion(version *op) string {
	if version == nil {
		return ""
	}
	return fmt.Sprintf(" in version %d", version.value.n)
}

func (m *matching) explainRepair(r repair) Fault {
	switch r.mistake {
	case unreadWrite:
		return m.neverRead(r.write, r.version, func() insertionPoint { return m.insertionPointOf(r.write) })
	case unwrittenRead:
		return neverWritten(r.read, r.version)
	case otherType:
		return wrongType(r.write, r.read)
	}
	own, read := m.misordered(r)
	detail := "out of order: " + fingerprint(read)
	if r.write == r.read {
		return faultAt(read, detail, "reads %s too late; it is written%s.%s",
			read.label, where(own, read), mixesUp).linkedTo(own)
	}
	return faultAt(read, detail, "reads %s from the place of %s%s; its own value is written%s.%s",
		read.label, describe(r.write), where(r.write, read), where(own, read), mixesUp).linkedTo(own)
}

func (m *matching) neverRead(w, version *op, findPoint func() insertionPoint) Fault {
	detail := "never read: " + fingerprint(w) + inVersion(version)
	if m.load == nil {
		return faultAt(w, detail, "writes %s, but the class has no Deserialize to read it.%s Add one.",
			describe(w), willNotLoad)
	}
	point := findPoint()
	fault := faultAt(w, detail, "writes %s that is never read back%s.%s Read it %s.",
		describe(w), inVersion(version), willNotLoad, point)
	fault.Related = []src.Span{point.span()}
	return fault
}

func neverWritten(r, version *op) Fault {
	advice := " Write it too and raise the version, or remove the read."
	if version != nil {
		advice = " That version is written" + where(version, r) + ": read only what follows it."
	}
	fault := faultAt(r, "never written: "+fingerprint(r)+inVersion(version), "reads %s that is never written%s.%s%s",
		describe(r), inVersion(version), willNotLoad, advice)
	if version != nil {
		return fault.linkedTo(version)
	}
	return fault
}

func wrongType(w, r *op) Fault {
	outcome := misreads
	arePlain := w.name == string(w.encoding) && r.name == string(r.encoding)
	if arePlain && w.encoding.Size() > 0 && w.encoding.Size() == r.encoding.Size() {
		outcome = " After a restart the value is wrong."
	}
	return faultAt(r, fingerprint(w)+" read as "+fingerprint(r),
		"reads %s where %s is written%s.%s Read the same types in the order in which they are written.",
		describe(r), describe(w), where(w, r), outcome).linkedTo(w)
}

func (m *matching) explainMissingCase(w *op) Fault {
	at, value := &m.missingCase.at, m.missingCase.value
	return faultAt(w, fmt.Sprintf("no case %d%s", value, m.digest()),
		"writes %s that is never read back, since the switch%s has no case %d.%s Add that case.",
		describe(w), where(at, w), value, willNotLoad).linkedTo(at)
}

// explainMismatch reports where the methods fall out of step, for when no repairs were found.
// It returns nil if there is no such place.
func (m *matching) explainMismatch(mismatch *history) *Fault {
	var l link
	switch {
	case mismatch != nil:
		l.write = moveToCaller(mismatch.write, mismatch, func(l link) *op { return l.read })
		l.read = moveToCaller(mismatch.read, mismatch, func(l link) *op { return l.write })
	case len(m.misplaced) > 0:
		l = m.misplaced[0]
	default:
		return nil
	}
	var fault Fault
	switch w, r := l.write, l.read; {
	case r.site == nil || r.encoding == syncMark && w.isData():
		if w.site == nil {
			return nil
		}
		fault = m.neverRead(w, nil, func() insertionPoint {
			return m.insertionPointBetween(w, mismatch.before.lastRead(), mismatch.read)
		})
	case w.encoding == methodEnd:
		fault = neverWritten(r, nil)
	default:
		fault = wrongType(w, r)
	}
	return &fault
}

// firstMisplacedRead goes back from a mismatch to the first member that is read in another's place, if there is one.
func (m *matching) firstMisplacedRead(mismatch *history) *history {
	for at := mismatch; at != nil; at = at.before {
		w, r := at.write, at.read
		isOwn := func(other *op) bool { return sameLabel(r, other) }
		if at.isRead() && w.label != "" && !isOwn(w) && slices.ContainsFunc(m.graph.all[w.order:], isOwn) {
			mismatch = at
		}
	}
	return mismatch
}

// moveToCaller replaces an op in a helper with the call to that helper, if the other method never reached the helper's
// class. The mistake is then the caller's.
func moveToCaller(o *op, mismatch *history, other func(link) *op) *op {
	for o.frame != nil && o.frame.parent != nil {
		for at := mismatch; at != nil; at = at.before {
			for f := other(at.link).frame; f != nil; f = f.parent {
				if f.owner() == o.frame.owner() {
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
