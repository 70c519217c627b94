package sim

// Stubs lets tests see which members are replaced.
var Stubs = stubs
