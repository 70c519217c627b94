package syntax

import "slices"

// UnsureRegion is source that may be compiled in another way than it was read, such as an #if with all its branches.
type UnsureRegion struct {
	Span
	Cause string
}

// doubt says why the value of a directive's condition is not known, or returns "".
// It tries each value of the symbols that are unsure, since the others may decide it alone.
func (p *preprocessor) doubt(text string) string {
	const mostTried = 6
	var unsure []string
	valueWith := func(flipped int) bool {
		c := condition{rest: text, isDefined: func(symbol string) bool {
			_, isOverridden := p.overrides[symbol]
			if !isOverridden && len(unsure) <= mostTried && !slices.Contains(unsure, symbol) && p.unsureOf(symbol) != "" {
				unsure = append(unsure, symbol)
			}
			at := slices.Index(unsure, symbol)
			return p.isDefined(symbol) != (at >= 0 && flipped>>at&1 == 1)
		}}
		return c.or()
	}
	guess := valueWith(0)
	for flipped := 1; flipped < 1<<len(unsure); flipped++ {
		if len(unsure) > mostTried || valueWith(flipped) != guess {
			return "it is not known whether " + unsure[0] + " is defined: " + p.unsureOf(unsure[0])
		}
	}
	return ""
}

// UnsureAbout returns the first unsure region that could change a member of a type, or nil. A region inside
// another member's code cannot, nor can one inside another type. Any other may add, hide or rebind something.
func (f *File) UnsureAbout(decl *TypeDecl, member *Member) *UnsureRegion {
	for i, region := range f.Unsure {
		var holder *TypeDecl
		f.Root.EachType(func(each *TypeDecl) {
			if each.Start < region.Start && region.End < each.End {
				holder = each
			}
		})
		if holder == nil || holder.Start <= decl.Start && decl.End <= holder.End && !isInOtherCode(region, holder, member) {
			return &f.Unsure[i]
		}
	}
	return nil
}

// isInOtherCode reports whether a region lies within a method, constructor or accessor other than member.
// Initialisers do not count, since constructors run them.
func isInOtherCode(region UnsureRegion, holder *TypeDecl, member *Member) (isInside bool) {
	for _, other := range holder.Members {
		other.EachBody(func(body Body) {
			isInside = isInside || other != member && body != other.Init && body.Start < region.Start && region.End < body.End
		})
	}
	return isInside
}
