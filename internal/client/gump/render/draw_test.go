package render_test

import (
	"testing"

	"artificers-scrollwork/internal/client/gump/render"
)

var artCases = []struct{ name, commands, want string }{
	{"an image keeps its holes", "gumppic 1 1 1", "- .RG .B"},
	{"ids are cut to 16 bits", "gumppic 0 0 65537", "RG B"},
	{"the picture starts at a negative position", "gumppic -2 -1 2;gumppic 0 0 5", "Y ..G"},
	{"tiles are cut", "gumppictiled 0 0 3 3 1", "RGR B.B RGR"},
	{"a negative size draws nothing", "gumppic 4 0 2;gumppictiled 3 3 -3 -3 1;resizepic 3 3 10 -3 -3", "....Y"},
	{"a part of an image", "picinpic 0 0 3 1 0 2 1", "SR"},
	{"nine slices", "resizepic 0 0 10 5 5", "RGBGY CWSWO MWSWO CWSWO BMMMG"},
	{"slices stop at the first that is missing", "resizepic 0 0 20 4 3", "RGGG"},
	{"an image's hue is its record, and black takes record 0", "gumppic 0 0 3 hue=2", "YOYM"},
	{"an image ignores hue 1", "gumppic 0 0 3 hue=1", "WSRB"},
	{"an image's partial hue", "gumppic 0 0 3 hue=32770", "YORB"},
	{"a hue past the table", "gumppic 0 0 3 hue=-1", "WSRB"},
	{"an item keeps its margin", "tilepic 0 0 1", ".WR"},
	{"an item's hue is one above its record", "tilepichue 0 0 1 2", ".CC"},
	{"an item with the partial hue flag", "tilepichue 0 0 2 2", ".CR"},
	{"a button's item", "buttontileart 0 0 4 2 1 0 1 1 3 0 1", "RRR .YY"},
	{"switches", "checkbox 0 0 2 5 0 1;checkbox 1 0 2 5 1 2;radio 2 0 2 5 1 3", "YGG"},
	{"an alpha region fades all of what it touches", "gumppic 0 0 4;gumppic 0 1 4;checkertrans 2 0 2 1;gumppic 4 0 2", "rrd:Y RRR"},
	{"an alpha region does not fade switches", "checkbox 0 0 5 2 0 1;checkertrans 0 0 1 1", "g"},
	{"an alpha region on another page", "gumppic 0 0 4;page 2;checkertrans 0 0 1 1", "RRR"},
	{"page 0 is not a lower layer", "page 1;gumppic 0 0 4;page 0;gumppic 0 0 2;page 2;gumppic 1 0 5", "YRR"},
}

func TestArt(t *testing.T) {
	for _, c := range artCases {
		t.Run(c.name, func(t *testing.T) { checkPicture(t, layout(c.commands), render.State{}, c.want) })
	}
}

const (
	area = "htmlgump 0 0 24 60 0 0 0"
	bar  = "htmlgump 0 0 20 6 0 0 1"
)

var textCases = []struct{ name, commands, text, want string }{
	{"a label is outlined, in its hue's record", "text 0 0 2 0", "aj", "kkkkkkk kYYkkYk kkkkkkk"},
	{"black has no outline", "text 0 0 -1 0", "a a", "- .kk.........kk"},
	{"the last hue is black", "text 0 0 7 0", "a", "- .kk"},
	{"absent glyphs take no room, and tags are text", "text 0 0 -1 0", "a\t<b>é\ra", "- .kk.kk"},
	{"a line is as high as its glyphs", "text 0 0 -1 0", "a\nl", "- .kk .k .k .k .k"},
	{"cropped text that fits", "croppedtext 0 0 12 1 -1 0", "aaaa", "- .kk.kk.kk.kk"},
	{"cropped text", "croppedtext 0 0 12 1 -1 0", "aaaaa", "- .kk.kk.k.k.k"},
	{"a width of 0 crops nothing", "croppedtext 0 0 0 1 -1 0", "aaaaa", "- .kk.kk.kk.kk.kk"},
	{"a line of spaces is 5 pixels high", "textentry 0 0 9 7 -1 1 0", " \nl", "- .k .k"},
	{"an entry wraps at a space", "textentry 0 0 16 9 -1 1 0", "a aaa", "- .kk - .kk.kk.kk"},
	{"an entry wraps within a word, and is clipped", "textentry 0 0 6 4 -1 1 0", "aaaaa", "- .kk.kk - .kk.kk"},

	{"wrapping drops the space", area, "aa aa aa", "- .kk.kk.........kk.kk - .kk.kk"},
	{"a long word breaks", area, "aaaaaaaaa", "- .kk.kk.kk.kk.kk.kk.kk.kk - .kk"},
	{"line breaks", area, "a<BR>j\na", "- .kk - ..k - .kk"},
	{"bold", area, "<b>a</b>a", "- .kkk.kk"},
	{"italic", area, "<i>l", "..k .k .k .k"},
	{"underline", area, "<u>aj", "- .kk..k kkkkkk"},
	{"big, and a font that the client lacks", area, "<big>a</big><small>a", ".kkk .kkk.kk"},
	{"basefont size", area, "<basefont size=5>a", ".kkk .kkk"},
	{"centred, also when bold", area, "<center><b>a</b></center>a", "- .........kkk - .kk"},
	{"right", area, `<DIV ALIGN="RIGHT">a</DIV>`, "- ................kk"},
	{"center breaks only after text", area, "a<center>a</center>", "- .kk - ..........kk"},
	{"colours nest", area, "<basefont color=#FF0000>a<basefont color=lime>a</basefont>a</basefont>a", "- .RR.GG.RR.kk"},
	{"an unknown colour changes nothing", area, "<basefont color=red>a<basefont color=puce>a", "- .RR.RR"},
	{"a colour that is joined to its tag", area, "<BASEFONTCOLOR=#FF0000>a</basefont>a", "- .RR.kk"},
	{"a colour with 0x", area, "<basefont color=#0x00FF00>a", "- .GG"},
	{"a name after # is black", area, "<basefont color=red>a<basefont color=#blue>a", "- .RR.KK"},
	{"a closing tag with attributes", area, "<basefont color=red>a</basefont color=red>a", "- .RR.kk"},
	{"attributes that are joined to body", "htmlgump 0 0 6 3 0 0 0", "l<bodytext=red>a<bodybgcolor=blue>a", "BBBBBB BRRBRR BBBBBB"},
	{"white is white", area, "<basefont color=#FFFFFF>a", "- .WW"},
	{"a link", area, `<a href="x y">a</a>`, "- .BB BBB"},
	{"an unknown tag is dropped, and an open one swallows the rest", area, "<font color=red>a</font>a<a", "- .kk.kk"},
	{"body starts again", "htmlgump 0 0 6 3 0 0 0", "l<body text=red bgcolor=blue leftmargin=1>a", "BBBBBB BBRRBB BBBBBB"},
	{"a colour argument is 15 bits", "xmfhtmltok 0 0 24 18 0 0 992 7 @a@", "", "- .GGG"},
	{"24-bit white", "xmfhtmltok 0 0 24 18 0 0 16777215 7 @a@", "", "- .WWW"},
	{"a background", "htmlgump 0 0 9 9 0 1 0", "a", "SSSSSSSSS SSSSSSSSS SSSSSSSSS SSSSSSSSS SSSSSSSSS SSSSSkkSS SSSSSSSSS SSSSSSSSS SSSSSSSSS"},
	{"a scrollbar makes text white, and has a slider when it is needed", bar, "a", "......RRR .WW...YWY ......SSS ......SSS ......BBB ......GGG"},
	{"a scrollbar with nothing to scroll", bar, "", "......RRR ......YYY ......SSS ......SSS ......BBB ......GGG"},
}

func TestText(t *testing.T) {
	for _, c := range textCases {
		t.Run(c.name, func(t *testing.T) { checkPicture(t, layout(c.commands, c.text), render.State{}, c.want) })
	}
}

func TestState(t *testing.T) {
	pages := layout("gumppic 0 0 2;page 1;gumppic 1 0 4;page 2;gumppic 1 0 5")
	checkPicture(t, pages, render.State{Page: 2}, "YG")
	checkPicture(t, pages, render.State{Page: 9}, "Y")
	checkPicture(t, layout("checkbox 0 0 2 5 1 1;radio 1 0 2 5 0 1"), render.State{Checked: map[int]bool{0: false, 1: true}}, "YG")
	checkPicture(t, layout("button 0 0 2 5 1 0 1;button 1 0 2 5 1 0 1"), render.State{Pressed: new(1)}, "YG")
	checkPicture(t, layout("button 0 0 2 99 1 0 1"), render.State{Pressed: new(0)}, "Y")
	checkPicture(t, layout("textentry 0 0 9 3 -1 1 0", "a"), render.State{Texts: map[int]string{0: "j"}}, "- ..k")
	checkPicture(t, layout(bar, "a<br>j"), render.State{Scroll: map[int]int{0: 18}}, "......RRR ..W...YYY ......SWS ......SSS ......BBB ......GGG")
	checkPicture(t, layout(bar, "a<br>j"), render.State{Scroll: map[int]int{0: 999}}, "......RRR ......YYY ......SSS ......SSS ......BWB ......GGG")
}
