package conformance

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"artificers-scrollwork/internal/csharp/arith"
	"artificers-scrollwork/internal/csharp/interp"
	"artificers-scrollwork/internal/csharp/symbols"
)

// arrayModel changes an array and a plain slice in the same ways.
type arrayModel struct {
	thread *interp.Thread
	random *rand.Rand
	array  *interp.Object
	want   []interp.Value
}

func (m *arrayModel) number() interp.Value {
	n, _ := arith.Convert(symbols.Int, m.array.Type.Elem.Primitive, int64(m.random.Int32()), false)
	return interp.Int(n)
}

func (m *arrayModel) change() {
	from, to := m.random.IntN(len(m.want)), m.random.IntN(len(m.want))
	count := m.random.IntN(min(len(m.want)-max(from, to), 300) + 1)
	width := arith.Size(m.array.Type.Elem.Primitive)
	switch choice := m.random.IntN(100); {
	case choice == 0:
		m.want[to] = interp.Unknown
		m.thread.SetElement(m.array, to, interp.Unknown)
	case choice == 1:
		m.want[to] = m.number()
		m.thread.Write(m.array)[to] = m.want[to]
	case choice < 10:
		clear(m.want[to:][:count])
		m.thread.ClearElements(m.array, to, count)
	case choice < 20:
		slices.Reverse(m.want[to:][:count])
		m.thread.ChangeElements(m.array, to, count, slices.Reverse)
	case choice < 30:
		copy(m.want[to:], m.want[from:][:count])
		m.thread.CopyElements(m.array, to, m.array, from, count)
	case choice < 40:
		if data, isKnown := m.thread.Bytes(m.array, from*width, count*width); isKnown {
			copy(m.want[to:], m.want[from:][:count])
			m.thread.SetBytes(m.array, to*width, data)
		}
	default:
		m.want[to] = m.number()
		m.thread.Store(interp.Value{N: int64(to), O: m.array}, m.want[to])
	}
}

func (m *arrayModel) check(t *testing.T, when string) {
	t.Helper()
	for i, want := range m.want {
		if got := m.array.At(i); got != want {
			t.Fatalf("%s, element %d is %v, want %v", when, i, got, want)
		}
	}
}

// playCheckpoints changes the array between checkpoints, and goes back to them or forgets them at random.
func (m *arrayModel) playCheckpoints(t *testing.T) {
	var marks []*interp.Checkpoint
	var states [][]interp.Value
	for range 30 {
		mark := m.thread.Mark()
		marks, states = append(marks, &mark), append(states, slices.Clone(m.want))
		m.thread.Do(t.Context(), budget, func() {
			for range m.random.IntN(5) {
				m.change()
			}
		})
		m.check(t, "after some changes")
		switch i := m.random.IntN(3 * len(marks)); {
		case i < len(marks):
			m.thread.Return(*marks[i])
			marks, states = marks[:i+1], states[:i+1]
			copy(m.want, states[i])
			m.check(t, "at a checkpoint")
		case len(marks) > 2:
			i = 1 + m.random.IntN(len(marks)-2)
			m.thread.Forget(*marks[i-1], *marks[i], marks[i+1:])
			marks, states = slices.Delete(marks, i, i+1), slices.Delete(states, i, i+1)
		}
	}
}

func TestArraysFollowCheckpointsAndRollbacks(t *testing.T) {
	thread := load(t).NewThread(&host{})
	for _, element := range []string{"Byte", "SByte", "Char", "Int16", "Int32", "UInt32", "Int64", "Single", "Double"} {
		for _, length := range []int{3, 100, 300, 1500} {
			t.Run(fmt.Sprint(element, length), func(t *testing.T) {
				m := arrayModel{thread: thread, random: rand.New(rand.NewPCG(uint64(length), uint64(element[1])))}
				for range 4 {
					thread.Begin(false)
					m.array, m.want = thread.NewArray(thread.Known("System."+element), length), make([]interp.Value, length)
					if m.random.IntN(2) == 0 {
						thread.Do(t.Context(), budget, m.change)
					}
					thread.Commit()
					booted, start := slices.Clone(m.want), thread.Begin(true)
					m.playCheckpoints(t)
					thread.Rollback(start)
					m.want = booted
					m.check(t, "after the rollback")
				}
			})
		}
	}
}

func TestOneWriteLogsLittleOfALongArray(t *testing.T) {
	thread := load(t).NewThread(&host{})
	for _, element := range []string{"Byte", "Object"} {
		var array *interp.Object
		thread.Begin(false)
		thread.Do(t.Context(), budget, func() {
			array = thread.NewArray(thread.Known("System."+element), 1<<18)
			thread.SetElement(array, 0, interp.Value{})
		})
		thread.Commit()
		start := thread.Begin(true)
		outcome := thread.Do(t.Context(), budget, func() {
			for range 10_000 {
				thread.SetElement(array, 5000, interp.Value{})
			}
		})
		thread.Rollback(start)
		if outcome.IsStopped || outcome.Allocated > 1024 {
			t.Errorf("writes to one %s: %+v", element, outcome)
		}
	}
}
