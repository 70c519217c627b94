package dialect

import "artificers-scrollwork/internal/csharp/symbols"

// GoldProperties names the properties in which the objects of a class keep gold that is not in coins.
func GoldProperties(class *symbols.Type) []string {
	switch {
	case Is(class, "Server.Items.BankCheck"):
		return []string{"Worth"}
	case Is(class, "Server.Mobiles.PlayerVendor"):
		return []string{"HoldGold", "BankAccount"}
	}
	return nil
}

// AccountBalance gives the gold on a player's account, where a core keeps any there.
var AccountBalance = snippet("read an account's gold", "Func<Mobile, double>",
	`m => m.Account.TotalCurrency * Server.Accounting.AccountGold.CurrencyThreshold`, `m => 0`)
