// Package mythic implements the compression stage that current clients use for clilocs and some UOP entries.
//
// It is rank coding under move-to-front. The ranked form is 256 counts, one per byte value, and then
// one slice per value, the most frequent value first. A slice starts with its value's place in a
// list; each later byte says where the value goes back into the list after it was emitted from the
// front. The list is therefore always ordered by next occurrence.
package mythic

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

const (
	lengthMask = 0x8E2C9A3D
	countsSize = 256 * 4
)

// IsPacked reports whether data starts like packed data of less than 16 MiB.
func IsPacked(data []byte) bool {
	return len(data) >= 4 && data[3] == lengthMask>>24
}

// Decode unpacks data. The result is never longer than data.
func Decode(data []byte) ([]byte, error) {
	if len(data) < 4+countsSize {
		return nil, errors.New("the packed data ends inside its header")
	}
	length := int64(binary.LittleEndian.Uint32(data) ^ lengthMask)
	ranked := undoMoveToFront(data[4:])
	ranks := ranked[countsSize:]
	if length > int64(len(ranks)) {
		return nil, fmt.Errorf("the packed data promises %d bytes and holds %d", length, len(ranks))
	}
	var counts [256]int
	var total int64
	for value := range counts {
		count := binary.LittleEndian.Uint32(ranked[value*4:])
		counts[value] = int(count)
		total += int64(count)
	}
	if total != length {
		return nil, fmt.Errorf("the packed data counts %d bytes and promises %d", total, length)
	}

	var list [256]byte
	next, end := sliceBounds(&counts)
	for value, count := range counts {
		if count > 0 {
			list[ranks[next[value]]] = byte(value)
			next[value]++
		}
	}
	out := make([]byte, length)
	for i := range out {
		value := list[0]
		out[i] = value
		counts[value]--
		if counts[value] < 0 {
			return nil, errors.New("the packed data contradicts its own counts")
		}
		if next[value] == end[value] {
			copy(list[:], list[1:])
			continue
		}
		place := int(ranks[next[value]])
		next[value]++
		copy(list[:place], list[1:])
		list[place] = value
	}
	return out, nil
}

// Encode packs data.
func Encode(data []byte) []byte {
	var counts [256]int
	for _, value := range data {
		counts[value]++
	}
	ranked := make([]byte, countsSize+len(data))
	for value, count := range counts {
		binary.LittleEndian.PutUint32(ranked[value*4:], uint32(count))
	}
	ranks := ranked[countsSize:]
	start, end := sliceBounds(&counts)

	// Walking backwards, a value's place in the list is where the decoder must put it back.
	list := make([]byte, 0, 256)
	for _, value := range slices.Backward(data) {
		place := bytes.IndexByte(list, value)
		if place < 0 {
			place = len(list)
			list = append(list, value)
		} else {
			end[value]--
			ranks[end[value]] = byte(place)
		}
		toFront(list, place)
	}
	for place, value := range list {
		ranks[start[value]] = byte(place)
	}

	out := binary.LittleEndian.AppendUint32(make([]byte, 0, 4+len(ranked)), uint32(len(data))^lengthMask)
	list = identity()
	for _, value := range ranked {
		place := bytes.IndexByte(list, value)
		out = append(out, byte(place))
		toFront(list, place)
	}
	return out
}

// sliceBounds lays the values' slices out by falling count, then by rising value.
func sliceBounds(counts *[256]int) (start, end [256]int) {
	order := identity()
	slices.SortStableFunc(order, func(a, b byte) int { return cmp.Compare(counts[b], counts[a]) })
	at := 0
	for _, value := range order {
		start[value] = at
		at += counts[value]
		end[value] = at
	}
	return start, end
}

func undoMoveToFront(places []byte) []byte {
	list := identity()
	out := make([]byte, len(places))
	for i, place := range places {
		toFront(list, int(place))
		out[i] = list[0]
	}
	return out
}

func toFront(list []byte, place int) {
	if place > 0 {
		value := list[place]
		copy(list[1:], list[:place])
		list[0] = value
	}
}

func identity() []byte {
	list := make([]byte, 256)
	for i := range list {
		list[i] = byte(i)
	}
	return list
}
