package saves

import "artificers-scrollwork/internal/shard/dialect"

// The ops that move no bytes have these in place of an encoding. Baselines hold their values, so those must stay.
const (
	baseCall    dialect.Encoding = "base"   // the call to the base class
	opaqueCall  dialect.Encoding = "opaque" // a helper that cannot be followed
	syncMark    dialect.Encoding = "step"   // keeps a loop or a flag's branch aligned with its counterpart
	helperEntry dialect.Encoding = "enter"
	helperExit  dialect.Encoding = "exit"
	methodEnd   dialect.Encoding = "end"
)

const largestOneByteVarint = 0x7F

// isCompatible reports whether a read gets the value that a write meant.
func isCompatible(w, r *op) bool {
	eitherIs := func(e dialect.Encoding) bool { return w.encoding == e || r.encoding == e }
	isSmall := w.value.known && w.value.n >= 0 && w.value.n <= largestOneByteVarint
	switch size := w.encoding.Size(); {
	case w.encoding == r.encoding:
		return w.mark == r.mark
	case eitherIs(dialect.VarintEncoding):
		return isSmall && eitherIs(dialect.ByteEncoding) || w.encoding == dialect.BoolEncoding && r.isDiscarded
	case size == 0 || size != r.encoding.Size():
		return false
	case eitherIs(dialect.EntityEncoding) || eitherIs(dialect.SerialEncoding):
		return !eitherIs(dialect.FloatEncoding)
	}
	isRawSerial := r.encoding == dialect.IntEncoding && r.isTemporary && w.encoding != dialect.FloatEncoding
	isBoolAsByte := eitherIs(dialect.BoolEncoding) && eitherIs(dialect.ByteEncoding)
	return r.isDiscarded || isRawSerial || w.isSerial || isBoolAsByte
}
