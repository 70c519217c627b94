package install

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"artificers-scrollwork/internal/csharp/syntax"
	"artificers-scrollwork/internal/shard"
	"artificers-scrollwork/internal/shard/dialect"
)

const (
	buyGump    = "PlayerVendorBuyGump"
	hookMethod = dialect.PluginNamespace + ".GameEvents.VendorSale"
	hookCall   = "global::" + hookMethod
)

var (
	hookStatement  = regexp.MustCompile(`(global::)?` + regexp.QuoteMeta(hookMethod) + `\s*\([^;]*\);`)
	errNoBuyGump   = errors.New("found no " + buyGump + ".OnResponse")
	hookByHandHint = "call " + hookCall + "(buyer, vendor, vendorItem) there by hand, or install without --vendor-sale"
)

func (t *tree) planHook(ctx context.Context, plan *Plan, m *manifest) error {
	listing, err := t.shard.List(ctx)
	if err != nil {
		return err
	}
	// Trying the likely names first saves reading thousands of files.
	unlikely := func(file shard.File) int { return -strings.Count(file.Path, "PlayerVendor") }
	slices.SortStableFunc(listing.Files, func(a, b shard.File) int { return unlikely(a) - unlikely(b) })
	for _, source := range listing.Files {
		text, _ := t.shard.Read(source.Path)
		if source.Part != shard.ScriptsPart || !strings.Contains(text, buyGump) {
			continue
		}
		file := t.shard.Abs(source.Path)
		edit := func(text string) (string, error) { return addHook(text, t.shard.Defines) }
		err := editFile(plan, file, new("report sales to the plugin"), edit)
		if !errors.Is(err, errNoBuyGump) {
			m.Hook = t.rel(file)
			return err
		}
	}
	return fmt.Errorf("%w in %s; find where a player vendor is paid and %s",
		errNoBuyGump, t.shard.Scripts, hookByHandHint)
}

func (t *tree) planHookRemoval(plan *Plan, m *manifest) error {
	if m.Hook == "" {
		return nil
	}
	if !exists(t.abs(m.Hook)) {
		plan.Warnings = append(plan.Warnings, m.Hook+" is gone; if it was moved, remove its call of VendorSale by hand")
		return nil
	}
	return editFile(plan, t.abs(m.Hook), new("stop reporting sales"), func(text string) (string, error) {
		for _, span := range slices.Backward(hookStatement.FindAllStringIndex(text, -1)) {
			text = cut(text, span[0], span[1])
		}
		return text, nil
	})
}

// addHook puts the call after each statement of OnResponse that adds to the vendor's HoldGold.
func addHook(text string, defines []string) (string, error) {
	file := syntax.Parse("", text, syntax.Options{Defines: defines})
	method, offer := findBuyGump(file)
	if method == nil {
		return "", errNoBuyGump
	}
	if hookStatement.MatchString(text) {
		return text, nil
	}
	body, problems := file.ParseBody(method.Body)
	if len(problems) > 0 {
		return "", fmt.Errorf("%s.OnResponse has a syntax error; fix it first", buyGump)
	}
	type payment struct{ statement, vendor syntax.Extent }
	var payments []payment
	syntax.Inspect(body, func(node syntax.Node) bool {
		if block, ok := node.(*syntax.Block); ok {
			for _, statement := range block.Stmts {
				if vendor := paidVendor(statement); vendor != nil {
					payments = append(payments, payment{statement.Range(), vendor.Range()})
				}
			}
		}
		return true
	})
	if len(payments) == 0 || offer == "" {
		return "", fmt.Errorf("cannot tell where %s.OnResponse pays the vendor; %s", buyGump, hookByHandHint)
	}
	slices.SortFunc(payments, func(a, b payment) int { return int(b.statement.End - a.statement.End) })
	for _, p := range payments {
		newLine := newLineLike(text, int(p.statement.Start))
		vendor := text[p.vendor.Start:p.vendor.End]
		call := fmt.Sprintf("%s%s(%s.Mobile, %s, %s);", newLine, hookCall, method.Params[0].Name, vendor, offer)
		text = text[:p.statement.End] + call + text[p.statement.End:]
	}
	return text, nil
}

// findBuyGump returns the gump's OnResponse, and the name of its member that holds what is being bought.
func findBuyGump(file *syntax.File) (onResponse *syntax.Member, offer string) {
	file.Root.EachType(func(decl *syntax.TypeDecl) {
		if decl.Name != buyGump {
			return
		}
		for _, member := range decl.Members {
			isOnResponse := member.Kind == syntax.Method && member.Name == "OnResponse"
			switch {
			case isOnResponse && len(member.Params) > 0 && member.Body.Exists():
				onResponse = member
			case member.Kind != syntax.Method && member.Type != nil && member.Type.Name == "VendorItem":
				offer = member.Name
			}
		}
	})
	return onResponse, offer
}

// paidVendor returns X if the statement is "X.HoldGold += ...;" or "X.HoldGold = ...;".
func paidVendor(statement syntax.Stmt) syntax.Expr {
	expression, ok := statement.(*syntax.ExprStmt)
	if !ok {
		return nil
	}
	assign, ok := expression.X.(*syntax.Assign)
	if !ok || assign.Op != syntax.OpAdd && assign.Op != syntax.OpNone {
		return nil
	}
	if target, ok := assign.Target.(*syntax.MemberAccess); ok && target.Name == "HoldGold" {
		return target.X
	}
	return nil
}
