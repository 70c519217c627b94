package pack

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// The limits of an archive.
const (
	maxNesting       = 3        // archives inside one another
	maxDirectorySize = 16 << 20 // bounds what archive/zip allocates for the list of entries
	maxRatio         = 200      // of an entry's size to its packed size
	ratioFreeSize    = 1 << 20  // a smaller entry may have any ratio
)

const zipFormat = "zip"

var formats = []struct {
	name, magic string
	extensions  []string
}{
	{zipFormat, "PK\x03\x04", []string{".zip"}},
	{"RAR", "Rar!\x1A\x07", []string{".rar"}},
	{"7z", "7z\xBC\xAF\x27\x1C", []string{".7z"}},
	{"gzip", "\x1F\x8B", []string{".gz", ".tgz"}},
	{"xz", "\xFD7zXZ", []string{".xz"}},
	{"tar", "", []string{".tar"}},
}

// formatOfName returns the archive format that a file's extension stands for, or "".
func formatOfName(name string) string {
	for _, format := range formats {
		if slices.Contains(format.extensions, strings.ToLower(path.Ext(name))) {
			return format.name
		}
	}
	return ""
}

// formatOfContent returns the archive format that a file starts as, or "".
func formatOfContent(content io.ReaderAt) string {
	var head [8]byte
	n, _ := content.ReadAt(head[:], 0) // a short file is no archive
	for _, format := range formats {
		if format.magic != "" && strings.HasPrefix(string(head[:n]), format.magic) {
			return format.name
		}
	}
	return ""
}

func unreadableFormat(format string) string {
	return format + " archives are not read; unpack it, and use the folder"
}

// addZip adds an archive that lies inside depth others. Its entries go in a folder of its name.
func (r *reader) addZip(name string, content io.ReaderAt, size int64, depth int) error {
	if depth == maxNesting {
		return fmt.Errorf("more than the limit of %d archives lie inside one another", maxNesting)
	}
	limited := &limitedReaderAt{content, maxDirectorySize}
	archive, err := zip.NewReader(limited, size)
	switch {
	case limited.left < 0:
		return fmt.Errorf("its list of entries is larger than the limit of %d MB", maxDirectorySize>>20)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // cleanPath names such a path
		return errors.New("it is not a zip archive, or only a part of one; download it again")
	}
	limited.left = math.MaxInt64
	folder := strings.TrimRight(strings.TrimSuffix(name, path.Ext(name)), "./")
	if folder == "" {
		folder = "Pack"
	}
	for _, file := range archive.File {
		if err := r.addZipEntry(folder, file, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addZipEntry(folder string, file *zip.File, depth int) error {
	name := file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's default; it maps every byte
	}
	if strings.HasSuffix(name, "/") || strings.HasSuffix(name, `\`) || file.Mode().IsDir() {
		return r.count()
	}
	name, err := cleanPath(name)
	if err != nil {
		return err
	}
	name = folder + "/" + name
	if file.Mode()&fs.ModeSymlink != 0 {
		return r.leaveOut(name, "it is a link")
	}
	open := func() (io.ReadCloser, error) { return openZipEntry(file) }
	return r.add(entry{name, int64(file.UncompressedSize64), open}, depth)
}

func openZipEntry(file *zip.File) (io.ReadCloser, error) {
	const encryptedFlag = 1
	switch size := file.UncompressedSize64; {
	case file.Flags&encryptedFlag != 0:
		return nil, errors.New("it is encrypted; unpack the archive with its password, and use the folder")
	case file.Method != zip.Store && file.Method != zip.Deflate:
		return nil, fmt.Errorf("its compression method (%d) is not read; unpack the archive, and use the folder",
			file.Method)
	case size > ratioFreeSize && size/maxRatio > file.CompressedSize64:
		return nil, fmt.Errorf("it unpacks to more than the limit of %d times its size", maxRatio)
	}
	content, err := file.Open()
	if err != nil {
		return nil, fmt.Errorf("it is damaged (%w)", err)
	}
	return content, nil
}

// cleanPath gives a path from an archive or an upload slashes. It refuses one that would lead out of its folder.
func cleanPath(name string) (string, error) {
	if len(name) > maxPathLength {
		return "", fmt.Errorf("a path is longer than the limit of %d bytes", maxPathLength)
	}
	cleaned := path.Clean(strings.ReplaceAll(name, `\`, "/")) // old Windows tools write backslashes
	isOdd := strings.ContainsFunc(name, func(r rune) bool { return r == ':' || unicode.IsControl(r) })
	if isOdd || cleaned == "." || !fs.ValidPath(cleaned) {
		return "", fmt.Errorf("the path %q does not stay inside the pack, so the pack is not safe to unpack", name)
	}
	return cleaned, nil
}

// limitedReaderAt fails once more than some bytes have been asked of it.
type limitedReaderAt struct {
	io.ReaderAt
	left int64
}

func (l *limitedReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	l.left -= int64(len(p))
	if l.left < 0 {
		return 0, io.ErrShortBuffer
	}
	return l.ReaderAt.ReadAt(p, offset)
}
