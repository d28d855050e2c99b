package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// A run reads and drops every skill while little stays alive, so by default it would collect every few megabytes.
	// The heap may grow to growth times what is alive, by leastGrowth at the least, as long as it stays below usualHeap.
	growth, leastGrowth, usualHeap = 3, 24 << 20, 360 << 20
	// softLimit makes the collector work harder, rather than double the heap, on the very largest registries.
	softLimit = 1650 << 20
)

// tuneMemory suits the collector to a short run, unless the environment has its own settings.
func tuneMemory() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
	if os.Getenv("GOGC") == "" {
		setGoal(struct{}{})
	}
}

// setGoal sets the size of heap at which the next collection starts, and runs again after it.
func setGoal(struct{}) {
	const leastHeap = 4 << 20 // The runtime scales this by the percentage too.
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(sample[0].Value.Uint64(), leastHeap)
	goal := max(min(growth*live+leastGrowth, usualHeap), live+live*2/3)
	debug.SetGCPercent(int(100 * (goal - live) / live)) //nolint:gosec // At most 800.
	runtime.AddCleanup(new([64]byte), setGoal, struct{}{})
}
