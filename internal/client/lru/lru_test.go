package lru

import (
	"slices"
	"testing"
)

func TestDropsTheLeastRecentlyUsed(t *testing.T) {
	cache := New[string, int](3 * (1000 + entryOverhead))
	for i, key := range []string{"a", "b", "c", "b"} {
		cache.Put(key, i, 1000)
	}
	cache.Get("a")
	cache.Put("d", 4, 1000)
	cache.Put("larger than the cache", 5, 10000)
	var kept []int
	for _, key := range []string{"a", "b", "c", "d", "larger than the cache"} {
		if value, ok := cache.Get(key); ok {
			kept = append(kept, value)
		}
	}
	if want := []int{0, 3, 4}; !slices.Equal(kept, want) {
		t.Errorf("kept %v, want %v", kept, want)
	}
}
