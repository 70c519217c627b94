package metadata

// findMetadata returns the metadata of a PE file (II.25), or nil if the file has none.
// Package debug/pe would do, but it is not meant for files that cannot be trusted.
func findMetadata(file cursor) cursor {
	const (
		peOffsetAt   = 0x3C
		cliDirectory = 14
		magicPE32    = 0x10B
	)
	if len(file) < 2 || string(file[:2]) != "MZ" {
		fail("it does not start as a DLL does")
	}
	header := file.from(file.from(peOffsetAt).u32())
	if string(header.take(4)) != "PE\x00\x00" {
		fail("it has no PE header")
	}
	sectionCount, optionalSize := header.from(2).u16(), header.from(16).u16()
	header.take(20)
	optional := cursor(header.take(uint64(optionalSize)))
	directories := optional.from(108)
	if optional.from(0).u16() == magicPE32 {
		directories = optional.from(92)
	}
	if directories.u32() <= cliDirectory {
		return nil
	}
	address := directories.from(cliDirectory * 8).u32()
	if address == 0 {
		return nil
	}
	sections := cursor(header.take(uint64(sectionCount) * sectionSize))
	directory := locate(file, sections, address).from(8)
	address, size := directory.u32(), directory.u32()
	return locate(file, sections, address).take(uint64(size))
}

const sectionSize = 40

// locate finds in the file what a loaded image has at an address.
func locate(file, sections cursor, address uint32) *cursor {
	for len(sections) > 0 {
		section := cursor(sections.take(sectionSize)).from(12)
		start, size, offset := section.u32(), section.u32(), section.u32()
		if address >= start && address-start < size {
			return file.from(offset).from(address - start)
		}
	}
	fail("an address lies in no section")
	return nil
}

// readStreams splits the metadata into its named streams (II.24.2).
func readStreams(root cursor) map[string]cursor {
	header := root.from(0)
	if string(header.take(4)) != "BSJB" {
		fail("its metadata has no signature")
	}
	header.take(8)
	versionLength := header.u32()
	header.take(uint64(versionLength) + 2)
	streams := map[string]cursor{}
	for range header.u16() {
		offset, size, name := header.u32(), header.u32(), header.terminated()
		header.take(uint64(3 - len(name)%4)) // padding
		streams[name] = root.from(offset).take(uint64(size))
	}
	return streams
}
