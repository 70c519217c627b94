package arith

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"artificers-scrollwork/internal/csharp/symbols"
	"artificers-scrollwork/internal/csharp/syntax"
)

func exact(p symbols.Primitive, n int64) *big.Int {
	if p == symbols.ULong {
		return new(big.Int).SetUint64(uint64(n))
	}
	return big.NewInt(n)
}

// Checked arithmetic either gives the true result, or says that it does not fit; unchecked agrees when it fits.
func TestCheckedArithmeticAgreesWithBigIntegers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	operations := map[syntax.Op]func(z, x, y *big.Int) *big.Int{
		syntax.OpAdd: (*big.Int).Add, syntax.OpSub: (*big.Int).Sub, syntax.OpMul: (*big.Int).Mul, syntax.OpDiv: (*big.Int).Quo,
	}
	for _, p := range []symbols.Primitive{symbols.Int, symbols.UInt, symbols.Long, symbols.ULong} {
		for range 2000 {
			a, b := Wrap(p, int64(random.Uint64())>>random.IntN(64)), Wrap(p, int64(random.Uint64())>>random.IntN(64)|1)
			for op, operate := range operations {
				want := operate(new(big.Int), exact(p, a), exact(p, b))
				wrapped, _ := Binary(op, p, a, b, false)
				got, err := Binary(op, p, a, b, true)
				if fits := exact(p, wrapped).Cmp(want) == 0; fits != (err == nil) || fits && got != wrapped {
					t.Fatalf("%s %d %s %d gave %d, %v; the true result is %s", p.Keyword(), a, op, b, got, err, want)
				}
			}
		}
	}
}

func TestEdges(t *testing.T) {
	if _, err := Binary(syntax.OpRem, symbols.Int, 1, 0, false); !errors.Is(err, ErrDivideByZero) {
		t.Errorf("1 %% 0 gave %v", err)
	}
	if _, err := Binary(syntax.OpDiv, symbols.Int, math.MinInt32, -1, false); !errors.Is(err, ErrOverflow) {
		t.Errorf("MinValue / -1 gave %v", err)
	}
	for _, row := range []struct {
		from float64
		to   symbols.Primitive
		want int64
	}{
		{-2.9, symbols.Int, -2}, {3e9, symbols.Int, math.MinInt32}, {math.NaN(), symbols.Int, math.MinInt32},
		{3e9, symbols.UInt, 3e9}, {257.5, symbols.Byte, 1}, {1 << 63, symbols.ULong, math.MinInt64},
	} {
		if got, _ := Convert(symbols.Double, row.to, Bits(row.from), false); got != row.want {
			t.Errorf("(%s)%v is %d, want %d", row.to.Keyword(), row.from, got, row.want)
		}
	}
}
