package server

import (
	"bytes"
	"encoding/json"
	"image/png"
	"testing"

	"artificers-scrollwork/internal/shard/shardtest"
)

func TestGumpPictureFollowsTheControls(t *testing.T) {
	s := serverOn(t, shardtest.New(t, shardtest.Files{"Scripts/A.cs": "class A {}"}))
	draw := func(state string) (picture GumpPicture) {
		t.Helper()
		const layout = `"commands":["resizepic 0 0 9200 200 100","page 1","textentry 10 10 100 20 0 1 0","page 2","text 10 40 0 0"],"strings":["a"]`
		answer := answerTo(s, "POST /api/gump/picture {"+layout+state+"}", "Authorization: Bearer "+ownToken, "Content-Type: application/json")
		if err := json.Unmarshal(answer.Body.Bytes(), &picture); err != nil || answer.Code != 200 {
			t.Fatalf("%s: %d %s (%v)", state, answer.Code, answer.Body, err)
		}
		return picture
	}

	first := draw("")
	if size, err := png.DecodeConfig(bytes.NewReader(first.PNG)); err != nil || size.Width != 200 || size.Height != 100 {
		t.Errorf("the picture is %+v (%v), want 200×100", size, err)
	}
	if regions := draw(`,"page":2`).Regions; len(regions) != 2 || regions[1].Call != 2 {
		t.Errorf("page 2 has %+v, want the background and the label", regions)
	}
	if bytes.Equal(draw(`,"texts":{"1":"typed"}`).PNG, first.PNG) {
		t.Error("typed text is not drawn")
	}
	if !bytes.Equal(draw(`,"checked":{"99":true},"scroll":{"-1":5},"pressed":99`).PNG, first.PNG) {
		t.Error("the state of elements that do not exist changed the picture")
	}
}
