package journal

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/bridge/protocol"
)

// ErrNoToken means that a token was never made, or has been revoked.
var ErrNoToken = errors.New("there is no such token")

var tokenName = regexp.MustCompile(`^[\pL\pN][\pL\pN ._-]{0,63}$`)

// Token is what is known of a bearer token. The token itself is not kept.
type Token struct {
	Name    string           `json:"name"`
	Scopes  []protocol.Scope `json:"scopes"`
	Created time.Time        `json:"created"`
}

type tokenRow struct {
	name, scopes string
	created      int64
}

func (r *tokenRow) columns() []any { return []any{&r.name, &r.scopes, &r.created} }

func (r *tokenRow) token() Token {
	token := Token{Name: r.name, Created: time.Unix(r.created, 0).UTC()}
	for scope := range strings.SplitSeq(r.scopes, ",") {
		token.Scopes = append(token.Scopes, protocol.Scope(scope))
	}
	return token
}

// A token is 130 random bits, so a fast hash is enough.
func hash(bearer string) []byte {
	sum := sha256.Sum256([]byte(bearer))
	return sum[:]
}

// AddToken makes a token and returns it. It cannot be read back later, since only its hash is stored.
func (j *Journal) AddToken(ctx context.Context, name string, scopes []protocol.Scope) (string, error) {
	if !tokenName.MatchString(name) {
		const format = "%q cannot name a token; use up to 64 letters, digits, spaces, dots, dashes and underscores"
		return "", fmt.Errorf(format, name)
	}
	var names []string
	for _, scope := range scopes {
		names = append(names, string(scope))
	}
	bearer := "asw_" + rand.Text()
	const insert = `INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?)`
	added, err := j.change(ctx, insert, name, hash(bearer), strings.Join(names, ","), time.Now().Unix())
	if err == nil && !added {
		err = fmt.Errorf("there is already a token named %q; revoke it first, or choose another name", name)
	}
	return bearer, err
}

// RevokeToken ends a token, also in a gateway that is running.
func (j *Journal) RevokeToken(ctx context.Context, name string) error {
	removed, err := j.change(ctx, `DELETE FROM tokens WHERE name = ?`, name)
	if err == nil && !removed {
		err = fmt.Errorf("%w: %q", ErrNoToken, name)
	}
	return err
}

func (j *Journal) change(ctx context.Context, statement string, args ...any) (bool, error) {
	result, err := j.db.ExecContext(ctx, statement, args...)
	if err != nil {
		return false, err
	}
	count, err := result.RowsAffected()
	return count > 0, err
}

// Tokens lists the tokens by name.
func (j *Journal) Tokens(ctx context.Context) ([]Token, error) {
	rows, err := store.Query(ctx, j.db, (*tokenRow).columns, `SELECT name, scopes, created FROM tokens ORDER BY name`)
	tokens := make([]Token, len(rows))
	for i := range rows {
		tokens[i] = rows[i].token()
	}
	return tokens, err
}

// FindToken looks up what a request presented, and gives ErrNoToken if it is not a live token.
func (j *Journal) FindToken(bearer string) (Token, error) {
	var row tokenRow
	err := j.findToken.QueryRow(hash(bearer)).Scan(row.columns()...)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoToken
	}
	return row.token(), err
}
