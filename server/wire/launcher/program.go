package launcher

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tenure/server/wire/keeper"
	"tenure/server/wire/lease"
)

const maxCostBytes = 100

var costLine = regexp.MustCompile(`^(\d*[.,]?\d+(?:[eE]-\d+)?)\s*([A-Za-z]{3})?$`)

// program is the command, running for one lease.
type program struct {
	keeper   *exec.Cmd
	lifeline *os.File
	ended    chan struct{}
	// folder has the cost file, and below it the files that the keeper removes with the program.
	folder string
}

func (j *job) start() (_ *program, err error) {
	p := &program{ended: make(chan struct{})}
	if p.folder, err = os.MkdirTemp("", "tenure-lease-"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			p.discard()
		}
	}()
	home := filepath.Join(p.folder, "lease")
	config, briefing := filepath.Join(home, "mcp.json"), filepath.Join(home, "briefing.md")
	if err := errors.Join(os.Mkdir(home, 0o700), j.writeConfig(config), os.WriteFile(briefing, []byte(j.lease.System+"\n\n# Your work\n\n"+j.lease.Briefing+"\n"), 0o600)); err != nil {
		return nil, err
	}
	input, err := os.Open(briefing)
	if err != nil {
		return nil, err
	}
	defer input.Close()
	watched, lifeline, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer watched.Close()
	p.lifeline = lifeline

	command, fill := slices.Clone(j.Command), strings.NewReplacer("{config}", config, "{briefing}", briefing)
	for i, word := range command {
		command[i] = fill.Replace(word)
	}
	if p.keeper, err = keeper.Command(home, watched, command); err != nil {
		return nil, err
	}
	// The runtime's key stays here, and so does whatever else configures Tenure on this machine.
	p.keeper.Env = append(slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "TENURE_") }),
		"TENURE_MCP_URL="+j.URL, "TENURE_LEASE_KEY="+j.lease.Key, "TENURE_MCP_CONFIG="+config, "TENURE_BRIEFING_FILE="+briefing, "TENURE_COST_FILE="+p.costFile())
	p.keeper.Stdin, p.keeper.Stdout, p.keeper.Stderr, p.keeper.WaitDelay = input, j.Output, j.Output, time.Second
	if err := p.keeper.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(p.ended)
		_ = p.keeper.Wait() // stop reads its status.
	}()
	return p, nil
}

// writeConfig writes the form of configuration that most MCP clients read.
func (j *job) writeConfig(path string) error {
	server := map[string]any{"type": "http", "url": j.URL, "headers": map[string]string{"Authorization": "Bearer " + j.lease.Key}}
	encoded, err := json.Marshal(map[string]any{"mcpServers": map[string]any{"tenure": server}})
	return errors.Join(err, os.WriteFile(path, encoded, 0o600))
}

// stop returns when the program and its children are gone. It says how it ended, in case it did so
// without ending its lease.
func (p *program) stop() string {
	select {
	case <-p.ended:
	default:
		p.lifeline.Close()
		<-p.ended
		return "its program was stopped"
	}
	switch p.keeper.ProcessState.ExitCode() {
	case 0:
		return "its program ended without a report"
	case keeper.ExitNotStarted:
		return "its program could not be started"
	}
	return "its program ended with an error"
}

func (p *program) discard() {
	p.lifeline.Close()
	_ = os.RemoveAll(p.folder) // It is a temporary folder, and the keeper has removed what is secret.
}

func (p *program) costFile() string { return filepath.Join(p.folder, "cost") }

// cost is zero until the program has written one down.
func (p *program) cost() (lease.Cost, error) {
	file, err := os.Open(p.costFile())
	if errors.Is(err, fs.ErrNotExist) {
		return lease.Cost{}, nil
	}
	if err != nil {
		return lease.Cost{}, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxCostBytes))
	if err != nil {
		return lease.Cost{}, err
	}
	return parseCost(string(text))
}

func parseCost(text string) (cost lease.Cost, err error) {
	parts := costLine.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil {
		return cost, fmt.Errorf("the cost file holds %q, and not an amount such as 0.42 or 0.42 USD", text)
	}
	cost.Currency = strings.ToUpper(parts[2])
	cost.Total, err = strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
	return cost, err
}
