package flow

import (
	"fmt"
	"strings"
)

// Mermaid refuses, by default, a chart with more edges or characters than these.
const (
	maxEdges     = 500
	maxChartSize = 50_000
	// maxChartLabel is the length, in characters, at which a label is cut.
	maxChartLabel = 70
)

// Mermaid draws a tree as a flowchart. It leaves out as many levels of calls as it must for Mermaid to accept it.
func Mermaid(root *Node) string {
	best := drawChart(root, 1)
	for levels := 2; best.hasFolded; levels++ {
		deeper := drawChart(root, levels)
		if deeper.isFull {
			break
		}
		best = deeper
	}
	return best.text.String()
}

type chart struct {
	text      strings.Builder
	nodes     int
	edges     int
	hasFolded bool // a call's body was left out
	isFull    bool
}

// tail is the start of an edge to whatever comes next.
type tail struct {
	from, label string
	taken       bool
}

const chartHeader = `flowchart TD
  classDef taken stroke:#c8a84b,stroke-width:2px
  classDef untaken stroke-dasharray:4,opacity:0.55
`

func drawChart(root *Node, levels int) *chart {
	c := &chart{}
	c.text.WriteString(chartHeader)
	start := c.box("([", root.Label, "])", root.Taken)
	c.list(root.Children, []tail{{from: start, taken: root.Taken}}, levels-1)
	if c.isFull {
		c.text.WriteString("  more>\"The rest is too large for one chart\"]\n")
	}
	return c
}

func (c *chart) box(open, label, shut string, taken bool) string {
	id, class := fmt.Sprint("n", c.nodes), "untaken"
	c.nodes++
	if taken {
		class = "taken"
	}
	fmt.Fprintf(&c.text, "  %s%s\"%s\"%s:::%s\n", id, open, escape(label), shut, class)
	return id
}

func (c *chart) join(tails []tail, to string, taken bool) {
	for _, each := range tails {
		arrow := "-.->"
		if each.taken && taken {
			arrow = "==>"
		}
		if each.label != "" {
			arrow += `|"` + escape(each.label) + `"|`
		}
		c.edges++
		fmt.Fprintf(&c.text, "  %s %s %s\n", each.from, arrow, to)
	}
}

var shapes = map[Type][2]string{
	MethodCall: {"[", "]"}, Condition: {"{{", "}}"},
	GumpSend: {"[[", "]]"}, Return: {"([", "])"}, PropertyAccess: {"[/", "/]"},
}

// list draws nodes one after another, and returns the edges that lead on from them.
func (c *chart) list(nodes []*Node, tails []tail, levels int) []tail {
	for _, node := range nodes {
		if node.Type == Condition {
			tails = c.list(node.Children, tails, levels)
		}
		if !node.IsShown() {
			continue
		}
		const room = 2000 // for one more node and its edges
		size := c.text.Len() + room + len(tails)*2*maxChartLabel
		c.isFull = c.isFull || c.edges+len(tails) >= maxEdges || size > maxChartSize
		if c.isFull {
			return nil
		}
		shape, label := shapes[node.Type], node.Label
		if node.Cut != "" && node.Cut != InCore {
			label = "(" + string(node.Cut) + ") " + label
		}
		id := c.box(shape[0], label, shape[1], node.Taken)
		c.join(tails, id, node.Taken)
		tails = c.within(node, id, levels)
	}
	return tails
}

func (c *chart) within(node *Node, id string, levels int) (tails []tail) {
	for _, branch := range node.Branches {
		ends := c.list(branch.Children, []tail{{from: id, label: branch.Label, taken: branch.Taken}}, levels)
		if node.Kind != Loop || branch != node.Branches[0] {
			tails = append(tails, ends...)
		} else if c.edges+len(ends) < maxEdges {
			c.join(ends, id, branch.Taken)
		}
	}
	if node.Type == Condition || node.Kind == Leave || node.Kind == Throw {
		return tails
	}
	if levels == 0 {
		c.hasFolded = c.hasFolded || len(node.Children) > 0
	} else {
		label := "calls"
		if node.Kind == Callback && node.Detail != "" {
			label = node.Detail
		}
		c.list(node.Children, []tail{{from: id, label: label, taken: node.Taken}}, levels-1)
	}
	return []tail{{from: id, taken: node.Taken}}
}

// escape keeps a script's text from being read as Mermaid, Markdown or HTML.
func escape(label string) string {
	var text strings.Builder
	for i, r := range []rune(label) {
		switch {
		case i == maxChartLabel:
			return text.String() + "…"
		case r < ' ' || strings.ContainsRune("\"#&<>`%$\\|*:", r):
			fmt.Fprintf(&text, "#%d;", r)
		default:
			text.WriteRune(r)
		}
	}
	return text.String()
}
