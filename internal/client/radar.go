package client

import "errors"

// RadarColors is the table of radarcol.mul: the colour of each land tile and item on the radar map.
type RadarColors []Color

// RadarColors returns the table of radarcol.mul.
func (c *Client) RadarColors() (RadarColors, error) { return c.radar() }

// Land returns a land tile's colour, or black for one outside the table.
func (r RadarColors) Land(id int) Color {
	if id < 0 || id >= min(len(r), LandCount) {
		return 0
	}
	return r[id]
}

// Item returns an item's colour, or black for one outside the table.
func (r RadarColors) Item(id int) Color {
	if id < 0 || id >= len(r)-LandCount {
		return 0
	}
	return r[LandCount+id]
}

func (c *Client) loadRadarColors() (RadarColors, error) {
	return loadTable(c.folder, "radarcol.mul", func(data []byte) (RadarColors, error) {
		if len(data) < 2 {
			return nil, errors.New("it is empty")
		}
		colors := make(RadarColors, len(data)/2)
		for i := range colors {
			colors[i] = Color(le.Uint16(data[2*i:]))
		}
		return colors, nil
	})
}
