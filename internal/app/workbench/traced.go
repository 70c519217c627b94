package workbench

import (
	"encoding/json"
	"sync"

	"artificers-scrollwork/internal/analysis/preview"
)

// lastTraced keeps the last preview that had its stacks, since the page's next question is mostly about that.
type lastTraced struct {
	mu      sync.Mutex
	in      inputs
	request string
	result  *preview.Result
}

func requestKey(request preview.Request) string {
	key, _ := json.Marshal(request) // it holds only strings and numbers
	return string(key)
}

func (l *lastTraced) keep(in inputs, request preview.Request, result *preview.Result) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.in, l.request, l.result = in, requestKey(request), result
}

// find returns nil if the last was another.
func (l *lastTraced) find(in inputs, request preview.Request) *preview.Result {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.in != in || l.request != requestKey(request) {
		return nil
	}
	return l.result
}
