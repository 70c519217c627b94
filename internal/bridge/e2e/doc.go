// Package e2e tests the plugin's C# against a real gateway process. It has no code but tests.
//
// The link tests build the plugin's link layer alone, with Mono. The real-shard tests are opt-in:
// docs/contributing/bridge-testing.md says how to point them at a copy of ServUO.
package e2e
