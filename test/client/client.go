// Package client calls a running Tenure as a browser or a script would.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"

	"github.com/tidwall/gjson"
)

// Vars are an operation's variables, or the fields of an input.
type Vars = map[string]any

// Client keeps its cookies. Header goes with every request.
type Client struct {
	URL    string
	Header http.Header
	HTTP   *http.Client
}

// New is a client that is not signed in.
func New(url string) *Client {
	jar, _ := cookiejar.New(nil) // It fails for no input.
	return &Client{url, http.Header{}, &http.Client{Jar: jar, Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
}

// Response is an answer, read whole.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// Get picks a value out of a JSON answer, by a gjson path.
func (r Response) Get(path string) gjson.Result { return gjson.GetBytes(r.Body, path) }

// Refusal is an error that the API answered with.
type Refusal struct{ Code, Field, Message string } //nolint:errname // Tests read it as an answer, not as a failure.

func (r *Refusal) Error() string { return fmt.Sprintf("%s %s: %s", r.Code, r.Field, r.Message) }

// Refusal is the answer's first error, or nil.
func (r Response) Refusal() *Refusal {
	if first := r.Get("errors.0"); first.Exists() {
		return &Refusal{first.Get("extensions.code").String(), first.Get("extensions.field").String(), first.Get("message").String()}
	}
	if only := r.Get("error"); only.Exists() {
		return &Refusal{Code: only.Get("code").String(), Message: only.Get("message").String()}
	}
	return nil
}

// Send makes any request.
func (c *Client) Send(ctx context.Context, method, path, contentType string, body []byte) (Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, bytes.NewReader(body))
	if err != nil {
		return Response{}, err
	}
	request.Header.Set("Content-Type", contentType)
	maps.Copy(request.Header, c.Header)
	response, err := c.HTTP.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer func() { _ = response.Body.Close() }()
	answer, err := io.ReadAll(response.Body)
	return Response{response.StatusCode, response.Header, answer}, err
}

// Post sends a GraphQL operation, and returns whatever comes back.
func (c *Client) Post(ctx context.Context, operation string, variables Vars) (Response, error) {
	body, err := json.Marshal(Vars{"query": operation, "variables": variables})
	if err != nil {
		return Response{}, err
	}
	return c.Send(ctx, http.MethodPost, "/graphql", "application/json", body)
}

// Call sends an operation, and returns the value of its first field. A refusal is a *Refusal.
func (c *Client) Call(ctx context.Context, operation string, variables Vars) (gjson.Result, error) {
	response, err := c.Post(ctx, operation, variables)
	if err != nil {
		return gjson.Result{}, err
	}
	if refusal := response.Refusal(); refusal != nil {
		return gjson.Result{}, refusal
	}
	if !response.Get("data").IsObject() {
		return gjson.Result{}, fmt.Errorf("status %d without data: %s", response.Status, response.Body)
	}
	return response.Get("data.*"), nil
}

// Upload sends a file to a brand.
func (c *Client) Upload(ctx context.Context, brandID, name string, data []byte) (Response, error) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("file", name)
	if err == nil {
		_, err = part.Write(data)
	}
	if err == nil {
		err = form.Close()
	}
	if err != nil {
		return Response{}, err
	}
	return c.Send(ctx, http.MethodPost, "/files?brandId="+brandID, form.FormDataContentType(), body.Bytes())
}
