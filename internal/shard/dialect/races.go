package dialect

import "strings"

// RaceBodies is C# that, in the scope of Race, lists the bodies of every race with commas between them.
const RaceBodies = `string.Join(",", AllRaces.ConvertAll(race =>
	race.MaleBody + "," + race.FemaleBody + "," + race.MaleGhostBody + "," + race.FemaleGhostBody).ToArray())`

// MayRegisterRace reports whether a script's text has one of the names by which races are added.
func MayRegisterRace(text string) bool {
	return strings.Contains(text, "AllRaces") || strings.Contains(text, "RegisterRace")
}
