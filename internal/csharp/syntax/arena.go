package syntax

// slab hands out values from growing chunks, so that a tree costs few allocations. It grows by a
// quarter at a time: most files are small, and doubling left much of each last chunk unused.
type slab[T any] struct {
	chunk []T
	total int
}

const (
	firstChunk   = 4
	largestChunk = 256
)

func (s *slab[T]) grow(need int) {
	s.chunk = make([]T, 0, max(need, firstChunk, min(s.total/4, largestChunk)))
	s.total += cap(s.chunk)
}

func (s *slab[T]) add(value T) *T {
	if len(s.chunk) == cap(s.chunk) {
		s.grow(1)
	}
	s.chunk = append(s.chunk, value)
	return &s.chunk[len(s.chunk)-1]
}

// take pops the items above mark from a stack, and returns them as a slice of the slab.
func (s *slab[T]) take(stack *[]T, mark int) []T {
	items := (*stack)[mark:]
	if len(items) == 0 {
		return nil
	}
	*stack = (*stack)[:mark]
	if cap(s.chunk)-len(s.chunk) < len(items) {
		s.grow(len(items))
	}
	start := len(s.chunk)
	s.chunk = append(s.chunk, items...)
	return s.chunk[start:len(s.chunk):len(s.chunk)]
}

func (s *slab[T]) reset() { s.chunk = s.chunk[:0] }

// arena has a slab for each common node and list.
type arena struct {
	types       slab[TypeRef]
	params      slab[Param]
	literals    slab[Literal]
	names       slab[Name]
	accesses    slab[MemberAccess]
	calls       slab[Call]
	indexes     slab[Index]
	unaries     slab[Unary]
	binaries    slab[Binary]
	assigns     slab[Assign]
	parens      slab[Paren]
	casts       slab[Cast]
	news        slab[New]
	typeOfs     slab[TypeOf]
	thises      slab[ThisExpr]
	bases       slab[BaseExpr]
	blocks      slab[Block]
	exprStmts   slab[ExprStmt]
	locals      slab[LocalDecl]
	ifs         slab[If]
	returns     slab[Return]
	constants   slab[ConstantPattern]
	args        slab[Arg]
	exprs       slab[Expr]
	stmts       slab[Stmt]
	declarators slab[Declarator]
	labels      slab[CaseLabel]
	sections    slab[SwitchSection]
	typeLists   slab[*TypeRef]
	paramLists  slab[*Param]
}

func (a *arena) reset() {
	a.types.reset()
	a.params.reset()
	a.literals.reset()
	a.names.reset()
	a.accesses.reset()
	a.calls.reset()
	a.indexes.reset()
	a.unaries.reset()
	a.binaries.reset()
	a.assigns.reset()
	a.parens.reset()
	a.casts.reset()
	a.news.reset()
	a.typeOfs.reset()
	a.thises.reset()
	a.bases.reset()
	a.blocks.reset()
	a.exprStmts.reset()
	a.locals.reset()
	a.ifs.reset()
	a.returns.reset()
	a.constants.reset()
	a.args.reset()
	a.exprs.reset()
	a.stmts.reset()
	a.declarators.reset()
	a.labels.reset()
	a.sections.reset()
	a.typeLists.reset()
	a.paramLists.reset()
}

// stacks collect the items of the lists that are being parsed. A nested list sits on top of its parent's items.
type stacks struct {
	args        []Arg
	exprs       []Expr
	stmts       []Stmt
	declarators []Declarator
	labels      []CaseLabel
	sections    []SwitchSection
	types       []*TypeRef
	params      []*Param
}
