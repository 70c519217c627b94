package link

import (
	"crypto/hmac"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"time"

	"artificers-scrollwork/internal/bridge/protocol"
)

const (
	handshakeTimeout = 5 * time.Second
	maxAuthLine      = 4096
)

// handshake has the shard prove the secret, proves it in turn, and reads the hello.
func (c *session) handshake(readSecret func() (string, error)) error {
	_ = c.conn.SetDeadline(time.Now().Add(handshakeTimeout))
	shake := protocol.Handshake{GatewayNonce: rand.Text(), ShardAddress: c.conn.RemoteAddr().String()}
	if err := c.write(marshal(protocol.Auth{Kind: protocol.KindChallenge, Nonce: shake.GatewayNonce})); err != nil {
		return err
	}
	line, err := c.lines.Read(maxAuthLine)
	if err != nil {
		return withoutAddresses(err)
	}
	secret, err := readSecret()
	if err != nil {
		_ = c.refuse("no_secret", "the gateway cannot read the secret; see its log")
		return err
	}
	var response protocol.Auth
	_ = json.Unmarshal(line, &response) // a malformed line has no proof
	shake.ShardNonce = response.Nonce
	wanted := shake.Proof(secret, protocol.RoleShard)
	if response.Kind != protocol.KindResponse || !hmac.Equal([]byte(response.Proof), []byte(wanted)) {
		return c.refuse("wrong_secret", "the two ends have different secrets")
	}
	accept := protocol.Auth{Kind: protocol.KindAccept, Proof: shake.Proof(secret, protocol.RoleGateway)}
	if err := c.write(marshal(accept)); err != nil {
		return err
	}
	return c.readHello()
}

func (c *session) readHello() error {
	line, err := c.lines.Read(protocol.MaxLine)
	if err != nil {
		return withoutAddresses(err)
	}
	// Nothing but the number can be relied on in a hello of another protocol.
	var number struct{ Protocol int }
	if json.Unmarshal(line, &number) == nil && number.Protocol != protocol.Version {
		return c.refuse("protocol", fmt.Sprintf("the shard speaks protocol %d and the gateway protocol %d; "+
			"run asw bridge install, then restart the shard and the gateway",
			number.Protocol, protocol.Version))
	}
	envelope, err := protocol.ParseEnvelope(line)
	if err == nil {
		err = errors.Join(json.Unmarshal(line, &c.hello), json.Unmarshal(line, &c.resume))
	}
	if err != nil || envelope.Kind != protocol.KindHello || c.hello.Folder == "" {
		return c.refuse("malformed", "expected "+protocol.KindHello)
	}
	c.boot = envelope.Boot
	return nil
}

// refuse tells the other end why the connection is ending, and returns the same as an error.
func (c *session) refuse(code, message string) error {
	_ = c.write(errorLine(code, message)) // it is ending anyway
	return errors.New(message)
}

// withoutAddresses drops the port from a socket error, so that one cause always reads the same.
func withoutAddresses(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return op.Err
	}
	return err
}
