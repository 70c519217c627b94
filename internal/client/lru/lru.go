// Package lru is a cache bounded by the total size of its values.
package lru

import (
	"container/list"
	"sync"
)

// entryOverhead is charged for each entry, so that many tiny values are bounded too.
const entryOverhead = 160

// Cache drops the least recently used values once their sizes pass its capacity.
// It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	mu       sync.Mutex
	capacity int
	size     int
	entries  map[K]*list.Element
	order    list.List
}

type entry[K comparable, V any] struct {
	key   K
	value V
	size  int
}

// New returns a cache that holds about capacity bytes.
func New[K comparable, V any](capacity int) *Cache[K, V] {
	return &Cache[K, V]{capacity: capacity, entries: map[K]*list.Element{}}
}

// Get returns the value kept under key.
func (c *Cache[K, V]) Get(key K) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element, ok := c.entries[key]
	if !ok {
		return value, false
	}
	c.order.MoveToFront(element)
	return element.Value.(entry[K, V]).value, true
}

// Put keeps value under key, unless it is larger than the whole cache.
func (c *Cache[K, V]) Put(key K, value V, size int) {
	size += entryOverhead
	c.mu.Lock()
	defer c.mu.Unlock()
	if old, ok := c.entries[key]; ok {
		c.remove(old)
	}
	if size > c.capacity {
		return
	}
	c.entries[key] = c.order.PushFront(entry[K, V]{key, value, size})
	c.size += size
	for c.size > c.capacity {
		c.remove(c.order.Back())
	}
}

func (c *Cache[K, V]) remove(element *list.Element) {
	old := c.order.Remove(element).(entry[K, V])
	delete(c.entries, old.key)
	c.size -= old.size
}
