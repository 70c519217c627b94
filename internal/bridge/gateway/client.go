package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"artificers-scrollwork/internal/base/store"
	"artificers-scrollwork/internal/bridge/protocol"
)

const addressKey = "gateway.url"

// RememberURL notes where the gateway of a data folder serves, for the doctor and the workbench.
func RememberURL(ctx context.Context, settings *store.DB, url string) error {
	return store.Set(ctx, settings, addressKey, url)
}

// LocalURL returns where the gateway of a data folder last served, or else the default.
func LocalURL(ctx context.Context, settings *store.DB) (string, error) {
	url := "http://" + DefaultAddress
	err := store.Get(ctx, settings, addressKey, &url)
	return url, err
}

// Client calls a gateway.
type Client struct {
	URL   string `json:"url"`
	Token string `json:"token"`
}

// Get decodes the answer to a request. A refusal is a *Problem.
func (c Client) Get(ctx context.Context, path string, answer any) error {
	ctx, cancel := context.WithTimeout(ctx, DefaultTimeout+DefaultTimeout/2)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	response, err := http.DefaultClient.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("no gateway answers at %s: %w", c.URL, failed.Err)
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	problem := &Problem{}
	if response.StatusCode != http.StatusOK {
		answer = problem
	}
	if err := json.NewDecoder(io.LimitReader(response.Body, 2*protocol.MaxLine)).Decode(answer); err != nil {
		return fmt.Errorf("what answers at %s is not a gateway (%s)", c.URL, response.Status)
	}
	if response.StatusCode != http.StatusOK {
		return problem
	}
	return nil
}
