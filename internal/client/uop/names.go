package uop

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// ArtName names an art index in artLegacyMUL.uop.
func ArtName(index int) string { return fmt.Sprintf("build/artlegacymul/%08d.tga", index) }

// GumpName names a gump image in gumpartLegacyMUL.uop.
func GumpName(id int) string { return fmt.Sprintf("build/gumpartlegacymul/%08d.tga", id) }

// SoundName names a sound in soundLegacyMUL.uop.
func SoundName(id int) string { return fmt.Sprintf("build/soundlegacymul/%08d.dat", id) }

// MultiName names a multi in MultiCollection.uop.
func MultiName(id int) string { return fmt.Sprintf("build/multicollection/%06d.bin", id) }

// MapName names a chunk of 4,096 blocks in mapNLegacyMUL.uop.
func MapName(number, chunk int) string {
	return fmt.Sprintf("build/map%dlegacymul/%08d.dat", number, chunk)
}

// AnimationName names one action of a body in an AnimationFrameN.uop.
func AnimationName(body, action int) string {
	return fmt.Sprintf("build/animationlegacyframe/%06d/%02d.bin", body, action)
}

// SequenceName names a body's entry in AnimationSequence.uop.
func SequenceName(body int) string { return fmt.Sprintf("build/animationsequence/%08d.bin", body) }

// Hash returns the key under which a container keeps a lower-case name:
// Bob Jenkins's lookup3 hashlittle2 with both seeds zero.
func Hash(name string) uint64 {
	a := 0xDEADBEEF + uint32(len(name))
	b, c := a, a
	for {
		var group [12]byte
		name = name[copy(group[:], name):]
		a += binary.LittleEndian.Uint32(group[0:])
		b += binary.LittleEndian.Uint32(group[4:])
		c += binary.LittleEndian.Uint32(group[8:])
		if name == "" {
			break
		}
		a, c = mix(a, c, b, 4)
		b, a = mix(b, a, c, 6)
		c, b = mix(c, b, a, 8)
		a, c = mix(a, c, b, 16)
		b, a = mix(b, a, c, 19)
		c, b = mix(c, b, a, 4)
	}
	c = finish(c, b, 14)
	a = finish(a, c, 11)
	b = finish(b, a, 25)
	c = finish(c, b, 16)
	a = finish(a, c, 4)
	b = finish(b, a, 14)
	c = finish(c, b, 24)
	return uint64(b)<<32 | uint64(c)
}

func mix(x, y, z uint32, k int) (newX, newY uint32) {
	return (x - y) ^ bits.RotateLeft32(y, k), y + z
}

func finish(x, y uint32, k int) uint32 { return (x ^ y) - bits.RotateLeft32(y, k) }
