package syntax

func (p *parser) query() Expr {
	start := p.start()
	var clauses []Clause
	p.queries++
	for complete := false; !p.recovering && p.chainFits(len(clauses)); {
		clause := Clause{Extent: Extent{Start: p.start()}}
		last := len(clauses) - 1
		switch {
		case complete && p.acceptWord(wInto):
			clause.Kind, clause.Name = IntoClause, p.identifier()
		case complete:
			p.queries--
			return &Query{p.exprFrom(start), clauses}
		case last >= 0 && clauses[last].isOrdering() && p.accept(tComma):
			p.ordering(&clause, ThenByClause)
		default:
			p.clause(&clause)
		}
		clause.Extent = p.extentFrom(clause.Start)
		clauses = append(clauses, clause)
		complete = clause.Kind == SelectClause || clause.Kind == GroupClause
	}
	p.queries--
	return &BadExpr{p.exprFrom(start)}
}

func (c *Clause) isOrdering() bool { return c.Kind == OrderByClause || c.Kind == ThenByClause }

func (p *parser) clause(c *Clause) {
	switch {
	case p.acceptWord(wFrom):
		p.rangeVariable(c, FromClause)
	case p.acceptWord(wJoin):
		p.rangeVariable(c, JoinClause)
		p.expectWord(wOn, errOnExpected)
		c.Key = p.expr()
		p.expectWord(wEquals, errEqualsExpected)
		c.OtherKey = p.expr()
		if p.acceptWord(wInto) {
			c.Into = p.identifier()
		}
	case p.acceptWord(wLet):
		c.Kind, c.Name = LetClause, p.identifier()
		p.expect(tAssign)
		c.Value = p.expr()
	case p.acceptWord(wWhere):
		c.Kind, c.Value = WhereClause, p.expr()
	case p.acceptWord(wOrderby):
		p.ordering(c, OrderByClause)
	case p.acceptWord(wSelect):
		c.Kind, c.Value = SelectClause, p.expr()
	case p.acceptWord(wGroup):
		c.Kind, c.Value = GroupClause, p.expr()
		p.expectWord(wBy, errByExpected)
		c.Key = p.expr()
	default:
		p.failExpected(errSelectExpected, "'select' or 'group'")
	}
}

func (p *parser) rangeVariable(c *Clause, kind ClauseKind) {
	if p.peek() != tIn {
		c.Type = p.typeRef()
	}
	c.Kind, c.Name = kind, p.identifier()
	p.expect(tIn)
	c.Value = p.expr()
}

func (p *parser) ordering(c *Clause, kind ClauseKind) {
	c.Kind, c.Value = kind, p.expr()
	c.Descending = !p.acceptWord(wAscending) && p.acceptWord(wDescending)
}
