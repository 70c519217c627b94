package browsertest

import "testing"

func TestClickIsRetriedWhenItsTargetMoves(t *testing.T) {
	page := Open(t)
	// The two buttons change places once, after clickPoint has measured them and before the press.
	Eval[bool](page, `(() => {
		const box = document.body.appendChild(document.createElement('dialog'));
		box.innerHTML = '<button>Keep</button><button>Delete</button>';
		box.showModal();
		window.pressed = [];
		box.onclick = event => pressed.push(event.target.textContent);
		Object.defineProperty(window, 'aswTestLanded', {configurable: true, set(value) {
			box.append(box.firstChild);
			Object.defineProperty(window, 'aswTestLanded', {value, writable: true});
		}});
		return true;
	})()`)
	page.Click("button", "Keep")
	if pressed := Eval[string](page, "pressed.join()"); pressed != "Keep" {
		t.Errorf("the page got clicks on %q, want one on Keep", pressed)
	}
}
