package flow

import (
	"iter"
	"strings"

	"artificers-scrollwork/internal/base/src"
)

// Type is the broad sort of a node.
type Type string

// The types of node.
const (
	MethodCall     Type = "method_call"
	Condition      Type = "condition"
	GumpSend       Type = "gump_send"
	Return         Type = "return"
	PropertyAccess Type = "property_access"
)

// Kind is the construct that a node stands for.
type Kind string

// The kinds of node. A step may also be a jump or a mark, which are never shown.
const (
	Call     Kind = "call"
	New      Kind = "new"
	Callback Kind = "callback"
	Send     Kind = "send"
	If       Kind = "if"
	Choice   Kind = "choice" // ?: or an arm of a switch expression
	Switch   Kind = "switch"
	Loop     Kind = "loop"
	Try      Kind = "try"
	Get      Kind = "get"
	Set      Kind = "set"
	Leave    Kind = "return"
	Throw    Kind = "throw"
	Yield    Kind = "yield"

	jump Kind = "jump"
	mark Kind = "mark"
)

func (k Kind) nodeType() Type {
	switch k {
	case Send:
		return GumpSend
	case If, Choice, Switch, Loop, Try:
		return Condition
	case Get, Set:
		return PropertyAccess
	case Leave, Throw, Yield:
		return Return
	}
	return MethodCall
}

// Cut says why the body of a call is not shown.
type Cut string

// The reasons for a cut. Request.Open overrides the first five.
const (
	InCore     Cut = "core"
	Recursion  Cut = "recursion"
	TooDeep    Cut = "depth"
	TooLarge   Cut = "size"
	Repeated   Cut = "repeated"
	Abstract   Cut = "abstract"
	Unresolved Cut = "unresolved"
)

// Node is one step of a method. Its id is its path from the root, and does not depend on what is open.
type Node struct {
	ID    string `json:"id"`
	Type  Type   `json:"type" enum:"method_call,condition,gump_send,return,property_access"`
	Kind  Kind   `json:"kind" enum:"call,new,callback,send,if,choice,switch,loop,try,get,set,return,throw,yield"`
	Label string `json:"label"`
	src.Location
	Taken bool `json:"taken" doc:"the run came here"`

	IsInline bool    `json:"isInline,omitempty" doc:"part of a larger expression, whose label shows it too"`
	Throws   bool    `json:"throws,omitempty" doc:"the run's exception came out of this step"`
	Callee   *Callee `json:"callee,omitempty"`
	Cut      Cut     `json:"cut,omitempty" enum:"core,recursion,depth,size,repeated,abstract,unresolved" doc:"why the body is not shown"`
	Detail   string  `json:"detail,omitempty" doc:"when a callback runs, or why a call did not resolve"`
	Values   []Value `json:"values,omitempty" doc:"the arguments, or what was returned, when the run first came here"`

	InputKey string   `json:"inputKey,omitempty" doc:"set it to a branch's value to force that branch, or to true to run a callback"`
	Inputs   []string `json:"inputs,omitempty" doc:"the keys of the inputs that a condition depends on"`
	Gump     string   `json:"gump,omitempty" doc:"a full class name"`
	Layout   *Layout  `json:"layout,omitempty" doc:"of a gump that the run sent"`
	Preview  *Preview `json:"preview,omitempty" doc:"how the run constructed the gump that it sent"`
	Asset    *Asset   `json:"asset,omitempty"`

	Children []*Node   `json:"children" doc:"a call's body, or the calls that a condition's test makes"`
	Branches []*Branch `json:"branches,omitempty"`
}

// Branch is one way on from a condition.
type Branch struct {
	ID       string  `json:"id"`
	Label    string  `json:"label"`
	Value    string  `json:"value,omitempty" doc:"what forces it"`
	Taken    bool    `json:"taken"`
	Ends     string  `json:"ends,omitempty" doc:"the keyword by which it leaves, if it never reaches what follows the condition"`
	Children []*Node `json:"children"`
}

// Callee is the declaration that a call resolves to.
type Callee struct {
	Class  string `json:"class"`
	Method string `json:"method"`
	src.Location
}

// Value is an argument or result, written as C# or else as the name of its class.
type Value struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Layout is a gump as it was sent. Whoever has the client fills in its size and pages.
type Layout struct {
	Commands []string `json:"commands"`
	Strings  []string `json:"strings"`
	Width    int      `json:"width"`
	Height   int      `json:"height"`
	Pages    []int    `json:"pages"`
}

// Asset is the picture or text that a node names. Whoever has the client fills in the text.
type Asset struct {
	Kind string `json:"kind" enum:"static,body,gump,cliloc"`
	ID   int    `json:"id"`
	Text string `json:"text,omitempty"`
	Args string `json:"-"`
}

// All yields the node and everything under it, in the order of the source.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.visit(yield) }
}

func (n *Node) visit(yield func(*Node) bool) bool {
	if !yield(n) || !visitAll(n.Children, yield) {
		return false
	}
	for _, branch := range n.Branches {
		if !visitAll(branch.Children, yield) {
			return false
		}
	}
	return true
}

func visitAll(nodes []*Node, yield func(*Node) bool) bool {
	for _, each := range nodes {
		if !each.visit(yield) {
			return false
		}
	}
	return true
}

// IsShown reports whether a node adds to what the label around it says.
func (n *Node) IsShown() bool {
	return !n.IsInline || len(n.Children) > 0 || n.Asset != nil || n.Throws || n.Cut != "" && n.Cut != InCore
}

// isWithin reports whether an id is that of a node or branch, or of something under it.
func isWithin(id, outer string) bool {
	rest, found := strings.CutPrefix(id, outer)
	return found && (rest == "" || rest[0] < '0' || rest[0] > '9')
}
