package app

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// releaseBinary lets go of the binary's code and constants, most of which only the start or one burst has
// needed. They stay in the system's file cache while it has room, and come back with their next use.
// It keeps whatever a loader or a debugger has written to, since the file could not restore that.
func releaseBinary() {
	program, err := os.Readlink("/proc/self/exe")
	if err != nil {
		return
	}
	mappings, _ := os.ReadFile("/proc/self/smaps") // What is not listed stays.
	var start, end uintptr
	var readOnlyPart bool
	for line := range strings.Lines(string(mappings)) {
		switch name, value, _ := strings.Cut(line, " "); {
		case !strings.HasSuffix(name, ":"):
			var rights string
			_, err := fmt.Sscanf(line, "%x-%x %s", &start, &end, &rights)
			readOnlyPart = err == nil && !strings.Contains(rights, "w") && strings.HasSuffix(line, " "+program+"\n")
		case readOnlyPart && name == "Anonymous:" && strings.TrimSpace(value) == "0 kB":
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, end-start, unix.MADV_DONTNEED) // A refusal changes nothing.
		}
	}
}
