package client

// Format says which file is read where a folder holds the same assets as MUL and as UOP.
type Format string

// The formats.
const (
	AutoFormat Format = "auto" // as the game chooses: UOP if the folder has MainMisc.uop, else MUL
	MULFormat  Format = "mul"
	UOPFormat  Format = "uop"
)

// uopMarker is the file by which the game recognises a UOP client. It holds nothing that we read.
const uopMarker = "MainMisc.uop"

// WithFormat returns a client of the same files that chooses between MUL and UOP in another way.
func (c *Client) WithFormat(format Format) *Client {
	if format == c.format {
		return c
	}
	other, _ := c.otherFormats.get(format, func(format Format) (*Client, error) {
		other := newClient(c.folder)
		other.dir, other.format = c.dir, format
		return other, nil
	})
	return other
}

// Format returns how the client chooses between MUL and UOP.
func (c *Client) Format() Format { return c.format }

func (c *Client) prefersUOP() bool {
	return c.format == UOPFormat || c.format != MULFormat && c.folder.has(uopMarker)
}

// readsUOPAnimations can be true under MULFormat too, since the bodies in those files have no MUL form.
func (c *Client) readsUOPAnimations() bool {
	return c.format == UOPFormat || c.folder.has(uopMarker) || !c.folder.has(animationFiles(1).data)
}

// noteFormat warns when a file is ignored in favour of its other form, or is one that the game would ignore.
func (c *Client) noteFormat(k *Check, mulName, uopName string) {
	isUOP := k.Format == "UOP"
	other := uopName
	if isUOP {
		other = mulName
	}
	other = c.folder.actualName(other)
	switch {
	case !c.folder.has(other):
		if isUOP && c.format == AutoFormat && !c.prefersUOP() {
			k.addProblem(StatusWarning, "the game would not read it, since the folder has no %s", uopMarker)
		}
	case isUOP != c.prefersUOP():
		k.addProblem(StatusWarning, "%s cannot be read, so this file is used in its place", other)
	default:
		k.addProblem(StatusWarning, "%s is ignored, since %s", other, c.formatReason())
	}
}

func (c *Client) formatReason() string {
	switch {
	case c.format == MULFormat:
		return "MUL is chosen in Config"
	case c.format == UOPFormat:
		return "UOP is chosen in Config"
	case c.prefersUOP():
		return "the folder has " + uopMarker
	}
	return "the folder has no " + uopMarker
}
