// Package kit is the window's visual language: its theme, layouts, fields and charts.
// Nothing in it parses the text that it shows, and nothing grows with that text.
package kit

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"spellduel/engine"
)

// Color names a colour of the theme, so that it follows light and dark.
type Color = fyne.ThemeColorName

const (
	Ink   Color = theme.ColorNameForeground
	Gold  Color = theme.ColorNamePrimary
	Bad   Color = theme.ColorNameError
	Good  Color = theme.ColorNameSuccess
	Faint Color = theme.ColorNameDisabled
	Muted Color = "muted"
	Magic Color = "magic"
	// The surfaces, from the back: the rail, a panel, a well sunk in it, and what is raised on it.
	Rail    Color = "rail"
	Surface Color = "surface"
	Sunken  Color = theme.ColorNameInputBackground
	Raised  Color = theme.ColorNameButton
	Warm    Color = "warm"
	Clear   Color = "clear"
)

// shade is a colour in the dark theme and in the light one, as RGBA.
type shade struct{ dark, light uint32 }

var palette = map[Color]shade{
	theme.ColorNameBackground:          {0x15131cff, 0xefece6ff},
	Rail:                               {0x1b1824ff, 0xe4e0d8ff},
	Surface:                            {0x211e2bff, 0xfdfcfaff},
	Sunken:                             {0x15131cff, 0xf4f1ecff},
	Raised:                             {0x302b41ff, 0xe3dfe9ff},
	Warm:                               {0x38302fff, 0xf8ecd2ff},
	Clear:                              {0, 0},
	Ink:                                {0xece9f4ff, 0x221e2cff},
	Muted:                              {0xa39fb5ff, 0x625d70ff},
	Gold:                               {0xe8b44eff, 0x8a5c00ff},
	Magic:                              {0xb79bf5ff, 0x6a42c2ff},
	Bad:                                {0xff8a80ff, 0xb3261eff},
	Good:                               {0x7bd09eff, 0x1b7040ff},
	theme.ColorNameForegroundOnPrimary: {0x1a1405ff, 0xffffffff},
	theme.ColorNameForegroundOnError:   {0x1a0505ff, 0xffffffff},
	theme.ColorNameInputBorder:         {0x453f5aff, 0xb9b3c4ff},
	theme.ColorNamePlaceHolder:         {0x8a859eff, 0x736e80ff},
	Faint:                              {0x6a657dff, 0x9a95a5ff},
	theme.ColorNameDisabledButton:      {0x252131ff, 0xeae7ecff},
	theme.ColorNameOverlayBackground:   {0x282435ff, 0xfdfcfaff},
	theme.ColorNameMenuBackground:      {0x282435ff, 0xfdfcfaff},
	theme.ColorNameSeparator:           {0x302b41ff, 0xddd8e2ff},
	theme.ColorNameSelection:           {0xe8b44e33, 0xe8b44e66},
	theme.ColorNameFocus:               {0xe8b44e55, 0xe8b44e88},
	theme.ColorNameHover:               {0xffffff14, 0x00000010},
	theme.ColorNameScrollBar:           {0xa39fb588, 0x625d7088},
	theme.ColorNameScrollBarBackground: {0, 0},
	theme.ColorNameShadow:              {0x00000099, 0x00000044},
	"seat0":                            {0xf07868ff, 0xbb3a28ff},
	"seat1":                            {0x6cb0f0ff, 0x1a62b0ff},
	"seat2":                            {0x7bd09eff, 0x1b7040ff},
	"seat3":                            {0xe58fd0ff, 0xa52d88ff},
	"seat4":                            {0xd5d070ff, 0x6b6800ff},
	"seat5":                            {0x62d2d2ff, 0x006f75ff},
	"seat6":                            {0xf0a868ff, 0xa04f00ff},
	"seat7":                            {0xa8a8f8ff, 0x4a4ab8ff},
}

// SeatColor is a duelist's own colour. His name always goes with it.
func SeatColor(seat engine.Seat) Color {
	if seat == engine.Nobody {
		return Muted
	}
	return Color(fmt.Sprintf("seat%d", seat%8))
}

// Size names a size of text.
type Size = fyne.ThemeSizeName

const (
	Small   Size = theme.SizeNameCaptionText
	Normal  Size = theme.SizeNameText
	Large   Size = theme.SizeNameSubHeadingText
	Largest Size = theme.SizeNameHeadingText
	Huge    Size = "huge"
)

var textSizes = map[Size]float32{Small: 12, Normal: 14, Large: 16, Largest: 20, Huge: 36}

var otherSizes = map[Size]float32{
	theme.SizeNameInnerPadding: 6, theme.SizeNameInputRadius: 6, theme.SizeNameSelectionRadius: 6,
	theme.SizeNameInlineIcon: 18, theme.SizeNameScrollBar: 10, theme.SizeNameScrollBarSmall: 4,
}

// Theme is the product's look. Its zero value is dark, at the normal text size.
type Theme struct {
	Light bool `json:"light,omitempty"`
	// Larger adds points to every size of text.
	Larger float32 `json:"larger,omitempty"`
}

func (t Theme) Color(name Color, _ fyne.ThemeVariant) color.Color {
	both, ours := palette[name]
	rgba, variant := both.dark, theme.VariantDark
	if t.Light {
		rgba, variant = both.light, theme.VariantLight
	}
	if !ours {
		return theme.DefaultTheme().Color(name, variant)
	}
	shown := color.NRGBA{R: uint8(rgba >> 24), G: uint8(rgba >> 16), B: uint8(rgba >> 8), A: uint8(rgba)}
	if name == Ink {
		// Fyne's menus draw shortcuts with the low byte of 95% of this alpha, which from 0xffff leaves them all but invisible.
		r, g, b, _ := shown.RGBA()
		return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: 0xff70}
	}
	return shown
}

func (t Theme) Size(name Size) float32 {
	if size, ours := textSizes[name]; ours {
		return size + t.Larger
	}
	if size, ours := otherSizes[name]; ours {
		return size
	}
	return theme.DefaultTheme().Size(name)
}

func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Scaled is a width made for the normal size of text, at the size that the GM chose.
func Scaled(width float32) float32 { return width * theme.Size(Normal) / textSizes[Normal] }
