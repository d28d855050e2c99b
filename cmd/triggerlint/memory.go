package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// heapFloor is how far the heap may grow before it is worth collecting. A run reads and drops every skill while
	// little stays alive, and by default would collect every few megabytes.
	heapFloor = 64 << 20
	// softLimit makes the collector work harder, rather than double the heap, on the very largest registries.
	softLimit = 1650 << 20
)

// tuneMemory suits the collector to a short run, unless the environment has its own settings.
func tuneMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
	if os.Getenv("GOGC") == "" {
		keepFloor(struct{}{})
	}
}

// keepFloor sets the collector's next goal, and runs again after each collection until the floor no longer matters.
func keepFloor(struct{}) {
	const usual = 100
	const leastHeap = 4 << 20 // The runtime scales this by the percentage too.
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	percent := max(100*heapFloor/max(live[0].Value.Uint64(), leastHeap), usual)
	if debug.SetGCPercent(int(percent)); percent > usual { //nolint:gosec // At most 1,600.
		runtime.AddCleanup(new([64]byte), keepFloor, struct{}{})
	}
}
