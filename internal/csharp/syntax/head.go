package syntax

// Head returns where the compiler reports an error about a whole lambda or local function. For any other node it is
// the node's extent.
func Head(node Node) Extent {
	switch n := node.(type) {
	case *LocalFunc:
		return nameExtent(n.NamePos, n.Name)
	case *Lambda:
		if n.IsMethod {
			return nameExtent(n.ArrowPos, "delegate")
		}
		return nameExtent(n.ArrowPos, "=>")
	}
	return node.Range()
}
