package tables

import (
	"fmt"
	"strings"

	"artificers-scrollwork/internal/analysis/catalog"
	"artificers-scrollwork/internal/analysis/trade"
	"artificers-scrollwork/internal/shard/dialect"
)

const recipeGroup = "Recipe"

// Recipes has a row for each recipe of some craft systems.
func Recipes(crafts []*trade.Craft, entries []catalog.Entry) *Table {
	b := newBuilder(entries, "MinSkill", "Amount")
	for _, craft := range crafts {
		for _, recipe := range craft.Recipes {
			b.addRecipe(craft, recipe)
		}
	}
	usual := []string{nameColumn, "System", "MinSkill", "MaxSkill", "Resources", "Amount"}
	return b.finish(usual, func(Column) int { return 0 })
}

func (b *builder) addRecipe(craft *trade.Craft, recipe trade.Recipe) {
	column := func(id, label string) Column { return Column{ID: id, Label: label, Group: recipeGroup} }
	b.addRow(recipe.Class, recipe.Name.Text)
	b.addText(column("System", "System"), dialect.ShortName(craft.Class))
	b.addText(column("Group", "Group"), recipe.Group.Text)
	b.addText(column("Skill", "Skill"), craft.Skill)
	var others, resources []string
	for _, skill := range recipe.Skills {
		if skill.Skill != craft.Skill {
			others = append(others, skill.String())
			continue
		}
		b.addNumber(column("MinSkill", "Skill to try"), skill.Min, skill.Min)
		b.addNumber(column("MaxSkill", "Skill to be sure"), skill.Max, skill.Max)
	}
	var amount float64
	for _, resource := range recipe.Resources {
		resources = append(resources, fmt.Sprintf("%d %s", resource.Amount, dialect.ShortName(resource.Class)))
		amount += float64(resource.Amount)
	}
	b.addText(column("OtherSkills", "Other skills"), strings.Join(others, ", "))
	b.addText(column("Resources", "Resources"), strings.Join(resources, ", "))
	b.addNumber(column("Amount", "Resources in all"), amount, amount)
	b.addText(column("Needs", "Also needs"), strings.Join(recipe.Needs, ", "))
}
