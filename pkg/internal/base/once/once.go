// Package once works out values on demand, each a single time.
package once

import "sync"

// Map holds values by keys of their callers' own types. Its zero value is empty, and it is safe for concurrent use.
type Map struct {
	lock    sync.Mutex
	results map[any]any
}

// Get returns what compute gave, or now gives, for a key.
func Get[K comparable, T any](m *Map, key K, compute func() T) T {
	m.lock.Lock()
	result, known := m.results[key].(func() T)
	if !known {
		if m.results == nil {
			m.results = map[any]any{}
		}
		result = sync.OnceValue(compute)
		m.results[key] = result
	}
	m.lock.Unlock()
	return result()
}
