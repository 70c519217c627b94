package metadata

import "strings"

// The flags of fields and methods (II.23.1.5 and II.23.1.10).
const (
	accessMask   = 0x07
	staticMember = 0x10

	readonlyField = 0x20
	constantField = 0x40

	finalMethod    = 0x20
	virtualMethod  = 0x40
	newSlotMethod  = 0x100
	abstractMethod = 0x400
	specialName    = 0x800
)

// memberAccess has the accesses that another assembly can use. To it, protected internal is protected.
var memberAccess = map[uint32]string{4: "protected", 5: "protected", 6: "public"}

func (w *writer) declareMembers(d *definition) {
	if w.headersOnly {
		for row := range w.owned(d.token, typeMethods) {
			if w.hasAttribute(row, "Extension") {
				w.declareMethod(d, row)
			}
		}
		return
	}
	w.declareFields(d)
	isAccessor := map[token]bool{}
	for _, list := range w.properties[d.token] {
		for row := range w.owned(list, mapFirst) {
			w.declareProperty(d, row, isAccessor)
		}
	}
	for _, list := range w.events[d.token] {
		for row := range w.owned(list, mapFirst) {
			w.declareEvent(d, row, isAccessor)
		}
	}
	hasConstructor := false
	for row := range w.owned(d.token, typeMethods) {
		if !isAccessor[row] && w.declareMethod(d, row) && w.text(row, methodName) == ".ctor" {
			hasConstructor = true
		}
	}
	if d.kind == "class" && !hasConstructor && w.typeModifiers(d) != "static" {
		w.line("private extern", d.name+"();") // or it would be given a public one
	}
}

func (r *reader) fieldType(row token, scope generics) slot {
	return r.readSlot(r.blob(row, fieldSignature).from(1), scope, row)
}

func (w *writer) declareFields(d *definition) {
	hasHiddenState := false
	for row := range w.owned(d.token, typeFields) {
		flags, name := w.number(row, fieldFlags), w.text(row, fieldName)
		access := memberAccess[flags&accessMask]
		if access == "" || !isName(name) {
			hasHiddenState = hasHiddenState || flags&staticMember == 0
			continue
		}
		access = w.attributesOf(row) + access
		of := w.fieldType(row, d.scope).text
		if flags&constantField != 0 || w.hasAttribute(row, "DecimalConstant") {
			w.line(access, "const", of, escape(name), "=", w.defaultValue(row, of)+";")
			continue
		}
		static, readonly := when(flags&staticMember != 0, "static"), when(flags&readonlyField != 0, "readonly")
		w.line(access, static, readonly, when(w.hasAttribute(row, "RequiredMember"), "required"), of, escape(name)+";")
	}
	if hasHiddenState && d.kind == "struct" {
		w.line("private int __state;") // a struct with no fields would count as assigned from the start
	}
}

func when(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}

// modifiers writes those of a method, or of the property or event of an accessor. What has a body is extern.
func (d *definition) modifiers(flags uint32) string {
	isInterface := d.kind == "interface"
	overrides := flags&(virtualMethod|newSlotMethod) == virtualMethod && !isInterface
	static := when(flags&staticMember != 0, "static ")
	switch {
	case flags&abstractMethod != 0:
		return static + "abstract" + when(overrides, " override")
	case overrides:
		return when(flags&finalMethod != 0, "sealed ") + "override extern"
	case flags&(virtualMethod|finalMethod) == virtualMethod:
		return static + "virtual extern"
	}
	return static + "extern"
}

// declareMethod writes a method, constructor or operator, and reports whether it did.
func (w *writer) declareMethod(d *definition, row token) bool {
	flags, name := w.number(row, methodFlags), w.text(row, methodName)
	access := memberAccess[flags&accessMask]
	if access == "" || name != ".ctor" && !isName(name) {
		return false
	}
	scope := generics{ofType: d.scope.ofType, ofMethod: w.typeParamNames(row)}
	s := w.readSignature(row, scope)
	if s.isVararg { // it takes any further arguments, in an __arglist
		s.params = append(s.params, "params object[] __arguments")
	}
	if len(s.params) > 0 && w.hasAttribute(row, "Extension") {
		s.params[0] = "this " + s.params[0]
	}
	start, params := w.attributesOf(row)+access+" "+d.modifiers(flags), parenthesized(s.params)
	isOperator := flags&specialName != 0 && flags&staticMember != 0
	switch {
	case name == ".ctor":
		w.line(start, d.name+params+";")
	case isOperator && (name == "op_Implicit" || name == "op_Explicit"):
		w.line(start, strings.ToLower(name[len("op_"):]), "operator", s.result+params+";")
	case isOperator && operators[name] != "":
		w.line(start, s.result, "operator", operators[name]+params+";")
	default:
		typeParams, constraints := w.typeParamList(row, 0, scope)
		w.line(start, s.result, escape(name)+typeParams+params+constraints+";")
	}
	return true
}

// accessor is a method of a property or event that another assembly can use.
type accessor struct {
	token
	flags  uint32
	access string
}

// The roles of accessors (II.23.1.12).
const (
	setRole    = 0x01
	getRole    = 0x02
	addRole    = 0x08
	removeRole = 0x10
)

// accessorOf returns the accessor in a role, or nil if there is none or it cannot be used.
func (r *reader) accessorOf(owner token, role uint32) *accessor {
	for _, row := range r.accessors[owner] {
		method := r.link(row, semanticsMethod)
		flags := r.number(method, methodFlags)
		if r.number(row, semanticsRole) == role && memberAccess[flags&accessMask] != "" {
			return &accessor{method, flags, memberAccess[flags&accessMask]}
		}
	}
	return nil
}

// declareProperty writes a property or indexer, and adds its accessors to a set. One that has parameters and is not
// its type's indexer is left out, as C# calls the accessors of such a one by name.
func (w *writer) declareProperty(d *definition, row token, isAccessor map[token]bool) {
	name, getter, setter := w.text(row, propertyName), w.accessorOf(row, getRole), w.accessorOf(row, setRole)
	widest := getter
	if getter == nil || setter != nil && setter.access == "public" && getter.access != "public" {
		widest = setter
	}
	if widest == nil || !isName(name) {
		return
	}
	c := w.blob(row, propertySignature)
	count, _ := readCallHeader(c)
	of, s := w.readSlot(c, d.scope, row), w.readSignature(widest.token, d.scope)
	if of.isRef {
		of.text = s.result
	}
	written := escape(name)
	if count > 0 {
		indexer := w.attribute(d.token, "System.Reflection.DefaultMember")
		if indexer == nil || indexer.serialized() != name || count > uint32(len(s.params)) {
			return
		}
		written = "this[" + strings.Join(s.params[:count], ", ") + "]"
	}
	body := ""
	for _, each := range []*accessor{getter, setter} {
		if each != nil {
			isAccessor[each.token] = true
			narrower := when(each.access != widest.access, each.access+" ")
			body += narrower + w.accessorKeyword(d, each, each == getter) + "; "
		}
	}
	required := when(w.hasAttribute(row, "RequiredMember"), "required")
	w.line(w.attributesOf(row)+widest.access, required, d.modifiers(widest.flags), of.text, written, "{ "+body+"}")
}

func (r *reader) accessorKeyword(d *definition, a *accessor, isGetter bool) string {
	switch {
	case isGetter:
		return "get"
	case r.readSignature(a.token, d.scope).isInit:
		return "init"
	}
	return "set"
}

func (w *writer) declareEvent(d *definition, row token, isAccessor map[token]bool) {
	name, add, remove := w.text(row, eventName), w.accessorOf(row, addRole), w.accessorOf(row, removeRole)
	if add == nil || remove == nil || !isName(name) {
		return
	}
	isAccessor[add.token], isAccessor[remove.token] = true, true
	of := w.typeText(w.link(row, eventType), d.scope)
	w.line(w.attributesOf(row)+add.access, d.modifiers(add.flags), "event", of, escape(name)+";")
}
