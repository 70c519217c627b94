package interp

import (
	"unsafe"

	"artificers-scrollwork/internal/csharp/arith"
)

// runFast runs instructions until one is not in its usual case, and returns that one undone.
//
// It is one long function because it must call nothing: Go has no registers that outlive a call, so a single
// call would have the loop's variables stored and loaded for every instruction. Check with -gcflags=-m that
// whatever is added here is inlined.
func (t *Thread) runFast(in *instruction) *instruction {
	r := t.registers()
	for ; ; in = in.next() {
		var (
			f      *Func // to call
			o      *Object
			offset register // of its frame
			result Value
		)
		switch in.op {
		case opMove:
			*r.at(in.a) = *r.at(in.b)
		case opMoveTwo:
			*r.at(in.a) = *r.at(in.b)
			*r.at(in.a + 2) = *r.at(in.c)
		case opInt:
			r.at(in.a).setNumber(int64(in.k))
		case opWide:
			r.at(in.a).setNumber(in.immediate()<<32 | int64(uint32(in.k)))
		case opObject:
			*r.at(in.a) = Value{O: in.ref.(*Object)}
		case opDoubts:
			r.at(in.a).setNumber(int64(t.unknownBranches))
		case opCaptures:
			for i := range min(len(t.cells), int(in.k)) {
				*r.at(in.a + register(2*i)) = t.cells[i]
			}
		case opReceiver:
			*r.at(in.a) = t.takeReceiver()

		case opAddInt:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(int64(int32(x.N + y.N)))
		case opAddIntK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(int64(int32(x.N) + in.k))
		case opSubInt:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(int64(int32(x.N - y.N)))
		case opMulInt:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(int64(int32(x.N * y.N)))
		case opMulIntK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(int64(int32(x.N) * in.k))
		case opShlInt:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(int64(int32(x.N) << (y.N & 31)))
		case opShrInt:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N >> (y.N & 31))
		case opAddLong:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N + y.N)
		case opSubLong:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N - y.N)
		case opMulLong:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N * y.N)
		case opDivide:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil || y.N <= 0 {
				return in
			}
			r.at(in.a).setNumber(x.N / y.N)
		case opDivideK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N / int64(uint32(in.k)))
		case opRemainder:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil || y.N <= 0 {
				return in
			}
			r.at(in.a).setNumber(x.N % y.N)
		case opRemainderK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N % int64(uint32(in.k)))
		case opAnd:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N & y.N)
		case opAndK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N & int64(in.k))
		case opOr:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N | y.N)
		case opXor:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N ^ y.N)
		case opXorK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N ^ int64(in.k))
		case opShlK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N << (in.k & 63))
		case opShrK:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N >> (in.k & 63))
		case opWrapSigned:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(x.N << (in.k & 63) >> (in.k & 63))
		case opWrapUnsigned:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(int64(uint64(x.N) << (in.k & 63) >> (in.k & 63)))
		case opAddDouble:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bits(x.Float() + y.Float()))
		case opSubDouble:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bits(x.Float() - y.Float()))
		case opMulDouble:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bits(x.Float() * y.Float()))
		case opDivDouble:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bits(x.Float() / y.Float()))
		case opLessDouble:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bool(x.Float() < y.Float()))
		case opAtMostDouble:
			x, y := r.at(in.b), r.at(in.c)
			if x.O != nil || y.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bool(x.Float() <= y.Float()))
		case opToDouble:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bits(float64(x.N)))
		case opToFloat:
			x := r.at(in.b)
			if x.O != nil {
				return in
			}
			r.at(in.a).setNumber(arith.Bits(float64(float32(x.Float()))))
		case opTruncate:
			x := r.at(in.b)
			if x.O != nil || !in.ref.(*truncation).fits(x.Float()) {
				return in
			}
			r.at(in.a).setNumber(int64(x.Float()))

		case opJumpEqual:
			x, y := r.at(in.a), r.at(in.b)
			if x.O != nil || y.O != nil || t.Tracer != nil {
				return in
			} else if x.N == y.N {
				in = in.beforeTarget()
			}
		case opJumpUnequal:
			x, y := r.at(in.a), r.at(in.b)
			if x.O != nil || y.O != nil || t.Tracer != nil {
				return in
			} else if x.N != y.N {
				in = in.beforeTarget()
			}
		case opJumpLess:
			x, y := r.at(in.a), r.at(in.b)
			if x.O != nil || y.O != nil || t.Tracer != nil {
				return in
			} else if x.N < y.N {
				in = in.beforeTarget()
			}
		case opJumpNotLess:
			x, y := r.at(in.a), r.at(in.b)
			if x.O != nil || y.O != nil || t.Tracer != nil {
				return in
			} else if x.N >= y.N {
				in = in.beforeTarget()
			}
		case opJumpEqualK:
			x := r.at(in.a)
			if x.O != nil || t.Tracer != nil {
				return in
			} else if x.N == in.immediate() {
				in = in.beforeTarget()
			}
		case opJumpUnequalK:
			x := r.at(in.a)
			if x.O != nil || t.Tracer != nil {
				return in
			} else if x.N != in.immediate() {
				in = in.beforeTarget()
			}
		case opJumpLessK:
			x := r.at(in.a)
			if x.O != nil || t.Tracer != nil {
				return in
			} else if x.N < in.immediate() {
				in = in.beforeTarget()
			}
		case opJumpNotLessK:
			x := r.at(in.a)
			if x.O != nil || t.Tracer != nil {
				return in
			} else if x.N >= in.immediate() {
				in = in.beforeTarget()
			}
		case opJumpSame:
			x, y := r.at(in.a).O, r.at(in.b).O
			if x == unknownObject || y == unknownObject || t.Tracer != nil {
				return in
			} else if x == y {
				in = in.beforeTarget()
			}
		case opJumpNotSame:
			x, y := r.at(in.a).O, r.at(in.b).O
			if x == unknownObject || y == unknownObject || t.Tracer != nil {
				return in
			} else if x != y {
				in = in.beforeTarget()
			}
		case opJumpNull:
			x := r.at(in.a).O
			if x == unknownObject || t.Tracer != nil {
				return in
			} else if x == nil {
				in = in.beforeTarget()
			}
		case opJumpNotNull:
			x := r.at(in.a).O
			if x == unknownObject || t.Tracer != nil {
				return in
			} else if x != nil {
				in = in.beforeTarget()
			}
		case opJumpSure:
			doubts := r.at(in.a).Int()
			if t.Tracer != nil {
				return in
			} else if doubts == t.unknownBranches {
				in = in.beforeTarget()
			}
		case opJumpUnsure:
			doubts := r.at(in.a).Int()
			if t.Tracer != nil {
				return in
			} else if doubts != t.unknownBranches {
				in = in.beforeTarget()
			}

		case opJump:
			in = in.beforeTarget()
		case opStep:
			if t.fuel <= 0 {
				return in
			}
			t.fuel--
		case opStepAdd:
			counter := r.at(in.next().a)
			if t.fuel <= 0 || counter.O != nil {
				return in
			}
			t.fuel--
			in = in.next()
			counter.N = int64(int32(counter.N) + in.k)
		case opStepLoop:
			test := in.next().next()
			counter, limit := r.at(test.a), r.at(test.b)
			if t.fuel <= 0 || counter.O != nil || limit.O != nil || t.Tracer != nil {
				return in
			}
			t.fuel--
			counter.N = int64(int32(counter.N) + in.next().k)
			in = test
			if counter.N < limit.N {
				in = in.beforeTarget()
			}
		case opResume:
			if t.resume != 0 {
				in = in.ref.(*resumeTable).find(t.resume).previous()
			}
		case opYield:
			t.result, t.resume = *r.at(in.a), int(in.k)
		case opResumed:
			t.resume = 0
			if !t.disposing {
				in = in.beforeTarget()
			}
			t.disposing = false

		case opField:
			o := r.at(in.b).O
			if o == nil || o.isWatched || uint(in.k) >= uint(len(o.Fields)) {
				return in
			}
			*r.at(in.a) = o.Fields[uint(in.k)]
		case opSetField:
			o := r.at(in.b).O
			if o == nil || o.epoch != t.epoch || uint(in.k) >= uint(len(o.Fields)) {
				return in
			}
			o.Fields[uint(in.k)] = *r.at(in.a)
		case opFieldAddress:
			o := r.at(in.b).O
			if o == nil || o.isWatched || o == unknownObject {
				return in
			}
			*r.at(in.a) = Value{N: int64(in.k), O: o}
		case opStructField:
			if o := r.at(in.b).O; o == nil {
				*r.at(in.a) = Value{}
			} else if uint(in.k) < uint(len(o.Fields)) {
				*r.at(in.a) = o.Fields[uint(in.k)]
			} else {
				return in
			}
		case opStatic:
			o := t.installed(int(in.immediate()))
			if o == nil || t.observesStatics() || o.isWatched && in.ref.(*Read).Holder.mayBeTainted(int(in.k)) {
				return in
			}
			*r.at(in.a) = o.Fields[in.k]
		case opSetStatic:
			o := t.installed(int(in.immediate()))
			if o == nil || o.epoch != t.epoch {
				return in
			}
			o.Fields[in.k] = *r.at(in.a)
		case opInitialize:
			if t.installed(int(in.immediate())) == nil || t.initializing != nil {
				return in
			}
		case opAddress:
			*r.at(in.a) = Value{N: int64(t.base + in.b.slot()), O: t.stackObject}
		case opLoad:
			ref := r.at(in.b)
			if ref.O == nil || uint64(ref.N) >= uint64(len(ref.O.Fields)) {
				return in
			}
			*r.at(in.a) = ref.O.Fields[ref.N]
		case opStore:
			ref := r.at(in.b)
			o := ref.O
			if o == nil || o.epoch != t.epoch && o != t.stackObject || uint64(ref.N) >= uint64(len(o.Fields)) {
				return in
			}
			o.Fields[ref.N] = *r.at(in.a)
		case opLength:
			o := r.at(in.b).O
			if o == nil || o == unknownObject {
				return in
			}
			r.at(in.a).setNumber(int64(o.length))
		case opCharAt:
			s, index := *r.at(in.b), r.at(in.c)
			if s.O == nil || index.O != nil || uint64(index.N) >= uint64(s.O.length) {
				return in
			}
			r.at(in.a).setNumber(int64(s.CharAt(index.Int())))
		case opElement:
			o, index := r.at(in.b).O, r.at(in.c)
			if o == nil || index.O != nil || uint64(index.N) >= uint64(len(o.Fields)) {
				return in
			}
			*r.at(in.a) = o.Fields[index.N]
		case opSetElement:
			o, index, v := r.at(in.b).O, r.at(in.c), r.at(in.a)
			if o == nil || index.O != nil || uint64(index.N) >= uint64(len(o.Fields)) ||
				o.epoch != t.epoch || v.O == unknownObject || o.Type.Elem != in.ref.(*Type) {
				return in
			}
			o.Fields[index.N] = *v
		case opElementByte:
			o, index := r.at(in.b).O, r.at(in.c)
			if o == nil || index.O != nil {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes)) {
				return in
			}
			r.at(in.a).setNumber(int64(s.bytes[uint(index.N)]))
		case opElementChar:
			o, index := r.at(in.b).O, r.at(in.c)
			if o == nil || index.O != nil {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes))/2 {
				return in
			}
			r.at(in.a).setNumber(int64(*(*uint16)(s.at(2 * index.N))))
		case opElementInt:
			o, index := r.at(in.b).O, r.at(in.c)
			if o == nil || index.O != nil {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes))/4 {
				return in
			}
			r.at(in.a).setNumber(int64(*(*int32)(s.at(4 * index.N))))
		case opElementLong:
			o, index := r.at(in.b).O, r.at(in.c)
			if o == nil || index.O != nil {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes))/8 {
				return in
			}
			r.at(in.a).setNumber(*(*int64)(s.at(8 * index.N)))
		case opSetElementByte:
			o, index, v := r.at(in.b).O, r.at(in.c), r.at(in.a)
			if o == nil || index.O != nil || v.O != nil || o.epoch != t.epoch {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes)) {
				return in
			}
			s.bytes[uint(index.N)] = uint8(v.N)
		case opSetElementChar:
			o, index, v := r.at(in.b).O, r.at(in.c), r.at(in.a)
			if o == nil || index.O != nil || v.O != nil || o.epoch != t.epoch {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes))/2 {
				return in
			}
			*(*uint16)(s.at(2 * index.N)) = uint16(v.N)
		case opSetElementInt:
			o, index, v := r.at(in.b).O, r.at(in.c), r.at(in.a)
			if o == nil || index.O != nil || v.O != nil || o.epoch != t.epoch {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes))/4 {
				return in
			}
			*(*int32)(s.at(4 * index.N)) = int32(v.N)
		case opSetElementLong:
			o, index, v := r.at(in.b).O, r.at(in.c), r.at(in.a)
			if o == nil || index.O != nil || v.O != nil || o.epoch != t.epoch {
				return in
			}
			s, isPacked := o.Data.(*storage)
			if !isPacked || uint(index.N) >= uint(len(s.bytes))/8 {
				return in
			}
			*(*int64)(s.at(8 * index.N)) = v.N

		case opUnbox:
			o := r.at(in.b).O
			if o == nil || o == unknownObject {
				return in
			}
			*r.at(in.a) = o.Fields[0]
		case opIsType, opCast, opTryCast:
			o, target := r.at(in.b).O, in.ref.(*Type)
			if o == unknownObject || in.op != opIsType && target.isBoxed {
				return in
			}
			holds := false
			if o != nil {
				cached := &t.tests[(o.Type.index+int(in.k))&(cacheSize-1)]
				holds = cached.holds
				if cached.class != o.Type || cached.target != target || in.op == opCast && !holds {
					return in
				}
			}
			if in.op == opIsType {
				r.at(in.a).setNumber(arith.Bool(holds))
			} else if holds {
				*r.at(in.a) = Value{O: o}
			} else {
				*r.at(in.a) = Value{}
			}

		case opCall:
			f, offset = in.ref.(*Func), in.b
			goto call
		case opCallOn:
			o = r.at(in.c).O
			goto dispatch
		case opIndexer, opGetter:
			o = r.at(in.c).O
			if o != nil && o.isWatched {
				return in
			}
			goto dispatch
		case opStaticGetter:
			f, offset = in.ref.(*Func), in.b
			if t.observesStatics() {
				return in
			} else if f.holder == nil {
				goto call
			}
			o := t.installed(f.holder.index)
			if o == nil || f.coveredBy != t.Coverage || o.isWatched && f.holder.mayBeTainted(f.field) {
				return in
			}
			f.ranIn |= t.phase
			*r.at(in.a) = o.Fields[f.field]
		case opStructGetter:
			f, v := in.ref.(*Func), *r.at(in.b)
			if f.field < 0 {
				break
			}
			if in.flags&isTransparent == 0 {
				if v.O == nil || f.field >= len(v.O.Fields) {
					return in
				}
				v = v.O.Fields[f.field]
			}
			if f.coveredBy != t.Coverage {
				return in
			}
			f.ranIn |= t.phase
			*r.at(in.a), in = v, in.beforeTarget()
		case opCallVariable:
			f, offset = in.ref.(*Func), in.b
			ref := *r.at(in.c)
			if ref.O == nil || uint64(ref.N) >= uint64(len(ref.O.Fields)) || f.direct == nil {
				return in
			} else if f.sharesThis {
				t.frames[t.depth+1].receiver = ref
			} else if f.changesThis {
				return in
			}
			*r.at(in.b) = ref.O.Fields[ref.N]
			goto call
		case opCallDelegate:
			list := r.at(in.c).InvocationList()
			if len(list) != 1 || list[0].HasTarget && list[0].Func.isOfStruct {
				return in
			}
			f, offset, t.cells = list[0].Func, in.b+2, list[0].cells
			if list[0].HasTarget {
				*r.at(in.b), offset = list[0].Target, in.b
			}
			goto call
		case opReturn:
			result = *r.at(in.a)
			goto leave
		case opReturnInt:
			result.N = int64(in.k)
			goto leave
		case opReturnNothing:
			goto leave
		default:
			return in
		}
		continue

	dispatch:
		if o == nil || o == unknownObject {
			return in
		}
		f, offset = in.ref.(*Func), in.b
		if in.flags&isVirtual != 0 {
			cached := &t.overrides[(o.Type.index+int(f.hash))&(cacheSize-1)]
			if cached.class != o.Type || cached.method != f {
				return in
			}
			f = cached.target
		}
		if f.isOfStruct {
			return in
		}
		if f.field >= 0 && in.op == opGetter && f.coveredBy == t.Coverage {
			f.ranIn |= t.phase
			*r.at(in.a) = o.Fields[f.field]
			continue
		}
		*r.at(in.b) = Value{O: o}

	call: // as invoke
		{
			base := t.base + offset.slot()
			top, depth := base+f.slots, t.depth
			if f.direct == nil || t.fuel <= 0 || f.coveredBy != t.Coverage || t.Tracer != nil ||
				uint(depth) >= MaxDepth || top > stackSlots-stackMargin {
				return in
			}
			t.fuel--
			f.ranIn |= t.phase
			t.frames[depth].pos = in.pos
			callee := &t.frames[depth+1]
			callee.fn, callee.call, callee.base, callee.top = f, in, int32(base), int32(top)
			t.base, t.top, t.depth = base, top, depth+1
			r = registers{unsafe.Pointer(r.at(offset))}
			for i := f.firstUnset; i < f.endUnset; i += 2 {
				r.at(i).setNumber(0)
			}
			in = f.direct.previous()
			continue
		}

	leave:
		call, depth := t.frames[t.depth].call, t.depth-1
		if call == nil {
			return in
		}
		caller := &t.frames[depth]
		r = registers{unsafe.Add(r.first, (int(caller.base)-t.base)*valueBytes)}
		t.base, t.top, t.depth = int(caller.base), int(caller.top), depth
		*r.at(call.a), in = result, call
	}
}

// setNumber tests the pointer before it clears it, since a pointer's store must ask whether the collector is running.
func (v *Value) setNumber(n int64) {
	v.N = n
	if v.O != nil {
		v.O = nil
	}
}

func (s *storage) at(offset int64) unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(unsafe.SliceData(s.bytes)), offset)
}
