//go:build unix

package e2e

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"

	. "artificers-scrollwork/internal/bridge/bridgetest"
)

// gameClient speaks just enough of the game's protocol to make a character, walk, talk and listen.
type gameClient struct {
	net.Conn
	t    testing.TB
	step byte

	mu      sync.Mutex
	serial  int
	inWorld bool
	heard   []string
}

// huffmanCode is a code's length and its bits.
type huffmanCode [2]int64

const endOfPacket = 256

// readHuffmanCodes takes the table from the shard's own source, so that this project need not carry it.
func readHuffmanCodes(t testing.TB, shard string) map[huffmanCode]int {
	source, err := os.ReadFile(filepath.Join(shard, "Server", "Network", "Compression.cs"))
	Must(t, err)
	codes := map[huffmanCode]int{}
	for symbol, pair := range regexp.MustCompile(`0x(\w+),\s*0x(\w+)`).FindAllSubmatch(source, endOfPacket+1) {
		length, _ := strconv.ParseInt(string(pair[1]), 16, 32)
		bits, _ := strconv.ParseInt(string(pair[2]), 16, 32)
		codes[huffmanCode{length, bits}] = symbol
	}
	return codes
}

func padded(text string, size int) []byte {
	return append([]byte(text), make([]byte, size-len(text))...)
}

func dialGame(t testing.TB, address string) net.Conn {
	conn, err := net.Dial("tcp", address)
	Must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return conn
}

// seedPacket opens a connection, and gives the client's version. A bare seed is misread if it starts with 0xEF.
func seedPacket(seed []byte) []byte {
	return slices.Concat([]byte{0xEF}, seed, []byte{0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0, 15, 0, 0, 0, 1})
}

// loginKey logs in to the account, picks the first server, and returns the key for the second connection.
func loginKey(t testing.TB, address string, credentials []byte) []byte {
	conn := dialGame(t, address)
	defer conn.Close()
	Must(t, conn.SetDeadline(time.Now().Add(Patience)))
	read := func(count int) []byte {
		data := make([]byte, count)
		_, err := io.ReadFull(conn, data)
		Must(t, err)
		return data
	}
	_, _ = conn.Write(slices.Concat(seedPacket([]byte{0, 0, 0, 1}), []byte{0x80}, credentials, []byte{0}))
	head := read(3)
	if head[0] != 0xA8 {
		t.Fatalf("expected the server list, got % X", head)
	}
	read(int(binary.BigEndian.Uint16(head[1:])) - 3)
	_, _ = conn.Write([]byte{0xA0, 0, 0})
	return read(11)[7:]
}

// enterGame logs in and creates a character.
func enterGame(t testing.TB, shard, address, account, password, character string) *gameClient {
	t.Helper()
	credentials := append(padded(account, 30), padded(password, 30)...)
	key := loginKey(t, address, credentials)
	c := &gameClient{Conn: dialGame(t, address), t: t}
	go c.listen(readHuffmanCodes(t, shard))
	c.send(seedPacket(key), []byte{0x91}, key, credentials)

	create := make([]byte, 104)
	copy(create[10:], character)
	create[45] = 0x3F                                            // knows every facet
	copy(create[70:], []byte{2, 60, 10, 10, 40, 50, 27, 50, 17}) // a human man; his stats, and skills with their values
	binary.BigEndian.PutUint16(create[80:], 0x3EA)               // skin
	c.send(create)
	Eventually(t, character+" is in the world", func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		return c.inWorld
	})
	return c
}

func (c *gameClient) send(parts ...[]byte) {
	_, err := c.Write(slices.Concat(parts...))
	Must(c.t, err)
}

// listen needs no table of packet lengths, since the server compresses each packet on its own.
func (c *gameClient) listen(codes map[huffmanCode]int) {
	in := bufio.NewReader(c)
	var packet []byte
	var code huffmanCode
	for {
		b, err := in.ReadByte()
		if err != nil {
			return
		}
		for bit := 7; bit >= 0; bit-- {
			code = huffmanCode{code[0] + 1, code[1]<<1 | int64(b>>bit&1)}
			symbol, complete := codes[code]
			if !complete {
				continue
			}
			code = (huffmanCode{})
			if symbol == endOfPacket {
				c.receive(packet)
				packet = nil
				break
			}
			packet = append(packet, byte(symbol))
		}
	}
}

func (c *gameClient) receive(packet []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch packet[0] {
	case 0x1B:
		c.serial = int(binary.BigEndian.Uint32(packet[1:]))
	case 0x55:
		c.inWorld = true
	case 0x1C:
		c.heard = append(c.heard, string(bytes.TrimRight(packet[44:], "\x00")))
	case 0xAE:
		units := make([]uint16, (len(packet)-48)/2-1)
		_, _ = binary.Decode(packet[48:], binary.BigEndian, units)
		c.heard = append(c.heard, string(utf16.Decode(units)))
	}
}

func (c *gameClient) say(text string) {
	speech, _ := binary.Append([]byte{0, 0, 0x34, 0, 3, 'E', 'N', 'U', 0}, binary.BigEndian, utf16.Encode([]rune(text+"\x00")))
	c.send(binary.BigEndian.AppendUint16([]byte{0xAD}, uint16(len(speech)+3)), speech)
}

// walkEast takes steps, the first of which may only turn.
func (c *gameClient) walkEast(steps int) {
	const east, walkingPace = 2, 450 * time.Millisecond
	for range steps {
		c.send([]byte{0x02, east, c.step, 0, 0, 0, 0})
		c.step++
		time.Sleep(walkingPace)
	}
}

// hear waits for a message that holds text, and returns all that was heard up to it, which it then forgets.
func (c *gameClient) hear(text string) string {
	c.t.Helper()
	var heard []string
	Eventually(c.t, "the player hears "+text, func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		at := slices.IndexFunc(c.heard, func(message string) bool { return strings.Contains(message, text) })
		heard, c.heard = c.heard[:at+1], c.heard[at+1:]
		return at >= 0
	})
	return strings.Join(heard, "\n")
}
