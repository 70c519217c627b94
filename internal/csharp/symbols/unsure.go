package symbols

// unsureDeclaration finds an #if that cannot be decided, and that may add, hide or change a member of the type.
func (t *Type) unsureDeclaration() *Flaw {
	for _, part := range t.Parts {
		if region := part.Unit.Source.File().UnsureAbout(part.Decl()); region != nil {
			return &Flaw{part, region.Start, region.Cause}
		}
	}
	return nil
}
