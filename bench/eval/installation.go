package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"

	"github.com/tidwall/gjson"

	"tenure/bench/eval/shop"
	"tenure/test/binary"
	"tenure/test/client"
	"tenure/test/mailserver"
)

const supervisorName = "Olivia Owner"

type vars = client.Vars

// installation is a throw-away Tenure in its owner's hands, with the servers that it talks to.
type installation struct {
	*client.Client
	settings
	dir     string
	server  *binary.Process
	post    *mailserver.Server
	shop    *shop.Server
	shopAPI *httptest.Server
	prices  prices
}

func install(ctx context.Context, set settings) (*installation, error) {
	dir, err := os.MkdirTemp("", "tenure-eval-")
	if err != nil {
		return nil, err
	}
	site := &installation{settings: set, dir: dir, post: mailserver.Start(mailserver.Options{Security: "NONE"}), shop: &shop.Server{}}
	site.shopAPI = httptest.NewServer(site.shop)
	if err := site.start(ctx); err != nil {
		return nil, errors.Join(err, site.remove())
	}
	return site, nil
}

func (site *installation) start(ctx context.Context) error {
	variables := binary.Env{"TENURE_DATA_DIR": site.dir}
	// The member reaches a hosted model the same way as the customer does.
	for _, name := range []string{"HTTPS_PROXY", "https_proxy", "NO_PROXY", "no_proxy", "SSL_CERT_FILE"} {
		variables[name] = os.Getenv(name)
	}
	command, err := binary.Command(variables, "serve")
	if err != nil {
		return err
	}
	if site.server, err = binary.Start(command); err != nil {
		return err
	}
	url, err := site.server.URL()
	if err != nil {
		return err
	}
	site.Client = client.New(url)
	_, err = site.save(ctx, "setUp", "SetUpInput", "id", vars{
		"token": binary.SetUpToken, "company": "Evaluation", "name": supervisorName, "email": binary.Email, "password": binary.Password,
	})
	if err != nil {
		return err
	}
	return site.connectModel(ctx)
}

func (site *installation) connectModel(ctx context.Context) error {
	m := site.Model
	in := vars{"protocol": m.endpoint().Protocol, "name": m.Name, "apiKey": m.APIKey, "consent": true}
	if m.BaseURL != "" {
		in["baseUrl"] = m.BaseURL
	}
	if m.ContextTokens != 0 {
		in["contextTokens"] = m.ContextTokens
	}
	destination, err := site.Call(ctx, `query($protocol: ModelProtocol!, $baseUrl: String) { modelDestination(protocol: $protocol, baseUrl: $baseUrl) { hosted } }`,
		vars{"protocol": in["protocol"], "baseUrl": in["baseUrl"]})
	if err != nil {
		return fmt.Errorf("the model: %w", err)
	}
	if !destination.Get("hosted").Bool() || m.InputPrice+m.OutputPrice != "" {
		in["inputPrice"], in["outputPrice"] = cmp.Or(m.InputPrice, "0"), cmp.Or(m.OutputPrice, "0")
	}
	saved, err := site.save(ctx, "saveModel", "ModelInput", "prices { input output cacheRead cacheWrite }", in)
	site.prices = pricesOf(saved.Get("prices"))
	return err
}

// save sends a mutation that takes one input, and gives the fields that are asked for.
func (site *installation) save(ctx context.Context, mutation, inputType, fields string, input vars) (gjson.Result, error) {
	saved, err := site.Call(ctx, fmt.Sprintf(`mutation($in: %s!) { %s(input: $in) { %s } }`, inputType, mutation, fields), vars{"in": input})
	if err != nil {
		return saved, fmt.Errorf("%s: %w", mutation, err)
	}
	return saved, nil
}

func (site *installation) remove() (err error) {
	if site.server != nil {
		err = site.server.Stop()
	}
	site.shopAPI.Close()
	site.post.Close()
	return errors.Join(err, os.RemoveAll(site.dir))
}
