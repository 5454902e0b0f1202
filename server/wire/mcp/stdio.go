package mcp

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tenure/server/wire/keeper"
)

const maxPrograms = 8

var programSlots = make(chan struct{}, maxPrograms)

func linkByStdio(ctx context.Context, server Server, wire *tap) (sdk.Transport, func() error, error) {
	if slices.ContainsFunc(server.Env, func(entry string) bool { return strings.Index(entry, "=") < 1 }) {
		return nil, nil, problem("Each entry of the server's environment must have the form NAME=value.")
	}
	select {
	case programSlots <- struct{}{}:
	case <-ctx.Done():
		return nil, nil, problem("The server's program did not start in time. Try again later.")
	}
	running, err := start(server)
	if err != nil {
		<-programSlots
		return nil, nil, unreachable("The server's program could not be started: " + err.Error() + ".")
	}
	return &sdk.IOTransport{Reader: bounded{running.output, wire}, Writer: running.input}, func() error {
		defer func() { <-programSlots }()
		return running.stop()
	}, nil
}

// program is a server's command, running under its keeper.
type program struct {
	keeper                  *exec.Cmd
	input, output, lifeline *os.File
}

func start(server Server) (_ *program, err error) {
	command := slices.Clone(server.Command)
	if strings.Contains(command[0], "/") {
		if command[0], err = filepath.Abs(command[0]); err != nil {
			return nil, err
		}
	}
	home, err := os.MkdirTemp("", "tenure-mcp-")
	if err != nil {
		return nil, err
	}
	stdin, input, errInput := os.Pipe()
	output, stdout, errOutput := os.Pipe()
	watched, lifeline, errLifeline := os.Pipe()
	defer closeAll(stdin, stdout, watched)

	kept, err := keeper.Command(home, watched, command)
	if err = errors.Join(err, errInput, errOutput, errLifeline); err == nil {
		kept.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + home}, server.Env...)
		// Many programs load the .env of their working folder, and ours holds secrets.
		kept.Dir, kept.Stdin, kept.Stdout = home, stdin, stdout
		err = kept.Start()
	}
	if err != nil {
		closeAll(input, output, lifeline)
		return nil, errors.Join(err, os.Remove(home))
	}
	return &program{kept, input, output, lifeline}, nil
}

// stop returns when the program and its children are gone, with the reason if it had failed by itself.
func (p *program) stop() error {
	closeAll(p.lifeline, p.input, p.output)
	_ = p.keeper.Wait() // Its status is read below.
	switch p.keeper.ProcessState.ExitCode() {
	case keeper.ExitNotStarted:
		return unreachable("The server's program could not be started. Check the command in the configuration.")
	case keeper.ExitFailed:
		return unreachable("The server's program ended with an error. Run its command by hand to see why.")
	}
	return nil
}

func closeAll(files ...*os.File) {
	for _, file := range files {
		file.Close()
	}
}
