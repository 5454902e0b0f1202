package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Linux reports processor time in this unit on every platform.
const tick = 10 * time.Millisecond

// usage is processor time. The bench's own covers the model, the shop and the clients.
type usage struct{ side, postgres, redis, bench time.Duration }

func (u usage) since(earlier usage) usage {
	return usage{u.side - earlier.side, u.postgres - earlier.postgres, u.redis - earlier.redis, u.bench - earlier.bench}
}

// per gives milliseconds for each of so many things.
func (u usage) per(count int) string {
	if u == (usage{}) {
		return "Measured only on Linux"
	}
	each := func(used time.Duration) float64 { return milliseconds(used) / float64(count) }
	return fmt.Sprintf("%.2f ms: its process %.2f, PostgreSQL %.2f, Redis %.2f, the bench with its stand-in %.2f",
		each(u.side+u.postgres+u.redis+u.bench), each(u.side), each(u.postgres), each(u.redis), each(u.bench))
}

// used is what the bench, its stores and the process of a side have used so far. It is zero without /proc.
func used(sidePID int) (u usage) {
	all, self := processes(), os.Getpid()
	for pid, p := range all {
		switch {
		case pid == self:
			u.bench = p.own
		case pid == sidePID:
			u.side = p.own
		case p.parent != self && all[p.parent].parent != self:
		case p.name == "postgres":
			u.postgres += p.own + p.ofEndedChildren
		case strings.HasSuffix(p.name, "-server"): // Redis or Valkey.
			u.redis += p.own
		}
	}
	return u
}

type process struct {
	name                 string
	parent               int
	own, ofEndedChildren time.Duration
}

func processes() map[int]process {
	all := map[int]process{}
	files, _ := filepath.Glob("/proc/[0-9]*/stat") // It fails only for a bad pattern.
	for _, file := range files {
		content, _ := os.ReadFile(file) // A process may have ended since.
		stat := string(content)
		opening, closing := strings.Index(stat, " ("), strings.LastIndex(stat, ") ")
		if opening < 0 || closing < 0 {
			continue
		}
		// The fields have the numbers of proc_pid_stat(5).
		fields := append([]string{"", stat[:opening], ""}, strings.Fields(stat[closing+2:])...)
		field := func(number int) int {
			value, _ := strconv.Atoi(fields[number])
			return value
		}
		all[field(1)] = process{stat[opening+2 : closing], field(4), time.Duration(field(14)+field(15)) * tick, time.Duration(field(16)+field(17)) * tick}
	}
	return all
}
