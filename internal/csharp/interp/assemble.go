package interp

import "slices"

// label is a place in the code, which may be named before it is placed.
type label int

// region is code that Go runs under a recover or defer of its own, such as the body of a try.
// It is entered only through its opTry, and left through an opLeave.
type region struct {
	outer   *region
	depth   int
	entry   label        // of its opTry
	resumes *resumeTable // nil where a yield cannot be
}

func (r *region) contains(inner *region) bool {
	for inner.depth > r.depth {
		inner = inner.outer
	}
	return inner == r
}

type position struct {
	at     int
	region *region // nil until a label is placed
}

type jumpLink struct {
	from position
	to   label
}

type pointerLink struct {
	from **instruction
	to   label
}

// assembler collects one function's instructions. A program has one, whose buffers serve each function in turn.
type assembler struct {
	code     []instruction
	labels   []position
	jumps    []jumpLink
	pointers []pointerLink
	region   *region
	exit     label // returns nothing

	lastPlaced int // where the latest label is

	free, frameSize int // the first slot that is not in use, and the most that ever were
}

func (a *assembler) reset(locals int) {
	clear(a.code)
	clear(a.pointers)
	*a = assembler{
		code: a.code[:0], labels: a.labels[:0], jumps: a.jumps[:0], pointers: a.pointers[:0],
		region: &region{}, free: locals, frameSize: locals,
	}
	a.exit = a.newLabel()
	a.emit(opReturnNothing, 0, 0, 0) // never run: runFast starts from the instruction before
}

// temps reserves some slots in a row, and returns the first.
func (a *assembler) temps(count int) int {
	a.free += count
	a.frameSize = max(a.frameSize, a.free)
	return a.free - count
}

func (a *assembler) temp() int { return a.temps(1) }

// release frees the slots from one on.
func (a *assembler) release(first int) { a.free = first }

// emit adds an instruction on three slots. The result is valid until the next one is added.
func (a *assembler) emit(op opcode, x, y, z int) *instruction {
	a.code = append(a.code, instruction{op: op, a: register(2 * x), b: register(2 * y), c: register(2 * z), pos: noPos})
	return &a.code[len(a.code)-1]
}

func (a *assembler) move(to, from int) {
	switch last := &a.code[len(a.code)-1]; {
	case to == from:
	case last.op == opMove && last.a.slot() == to-1 && a.lastPlaced < len(a.code):
		last.op, last.c = opMoveTwo, register(2*from)
	default:
		a.emit(opMove, to, from, 0)
	}
}

func (a *assembler) constant(to int, v Value) {
	switch {
	case v.O != nil:
		a.emit(opObject, to, 0, 0).with(v.O, noPos)
	case v.N == int64(int32(v.N)):
		a.emit(opInt, to, 0, 0).k = int32(v.N)
	default:
		a.emit(opWide, to, 0, 0).setImmediate(int(v.N >> 32)).k = int32(v.N)
	}
}

func (a *assembler) newLabel() label {
	a.labels = append(a.labels, position{})
	return label(len(a.labels) - 1)
}

func (a *assembler) place(l label) {
	a.labels[l], a.lastPlaced = position{len(a.code), a.region}, len(a.code)
}

// emitJump is emit for an instruction that may go to a label.
func (a *assembler) emitJump(op opcode, x, y int, to label) *instruction {
	a.jumps = append(a.jumps, jumpLink{position{len(a.code), a.region}, to})
	return a.emit(op, x, y, 0)
}

func (a *assembler) jump(to label) { a.emitJump(opJump, 0, 0, to) }

// hasEnded reports whether no code can reach the place after the last instruction.
func (a *assembler) hasEnded() bool {
	last := a.code[len(a.code)-1].op
	return (last == opJump || last >= opReturn) && a.lastPlaced < len(a.code)
}

// point has a pointer set to a label's instruction, once the function is finished.
func (a *assembler) point(pointer **instruction, to label) {
	a.pointers = append(a.pointers, pointerLink{pointer, to})
}

// finish returns the function's first instruction.
func (a *assembler) finish() *instruction {
	code := slices.Clone(a.code)
	for _, link := range a.jumps {
		to := a.labels[link.to]
		if to.region == nil || !to.region.contains(link.from.region) { // only in code that does not compile
			to = a.labels[a.exit]
		}
		in := &code[link.from.at]
		in.k = int32((to.at - 1 - link.from.at) * int(instructionSize))
		if to.region != link.from.region {
			in.setImmediate(to.region.depth).op = opLeave
		} else if in.op == opJump && code[to.at].op >= opReturn {
			*in = code[to.at]
		}
	}
	for _, link := range a.pointers {
		*link.from = &code[a.labels[link.to].at]
	}
	return &code[1]
}
