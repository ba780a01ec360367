package picture

import (
	"strconv"

	"github.com/hopline/hopline/internal/search/problem"
)

// The colours of a picture on paper. A page has its own in picture.css, for light and dark.
const (
	ink        = "#1b2430"
	quiet      = "#566273"
	paper      = "#ffffff"
	panelFill  = "#f3f5f8"
	outline    = "#c3cbd6"
	accent     = "#1d5fd1"
	accentSoft = "#e1edff"
	costInk    = "#a24400"
	wallFill   = "#3d4654"
	gateFill   = "#d9c3a5"
	hazardFill = "#fde7e4"
	waysInk    = "#7a2fb0"
)

// regionFills are light shades of Okabe and Ito's palette, which colour-blind readers can
// tell apart. A region's number is written on it as well.
var regionFills = []string{"#f3c566", "#9ad2f2", "#7fcfb9", "#f7f08e", "#e0afca", "#eb9d66", "#79a9d8"}

// costFills shade the cells from the cheapest to the dearest.
var costFills = []string{"#fffbe6", "#fdf0c4", "#e9f0c0", "#cfe9c8", "#b7e0d6", "#a9d3e4", "#a9c3ea"}

// A look is the class and the colours of a card.
type look struct{ class, fill, stroke string }

var (
	plainLook     = look{"", panelFill, outline}
	routeLook     = look{"stop", accentSoft, accent}
	unreachedLook = look{"unreached", paper, outline}
	wallLook      = look{"wall", wallFill, outline}
	gateLook      = look{"gate", gateFill, costInk}
	deadlineLook  = look{"", hazardFill, outline}
)

func cardLook(isOnRoute, isUnreached bool) look {
	switch {
	case isOnRoute:
		return routeLook
	case isUnreached:
		return unreachedLook
	}
	return plainLook
}

// regionLook takes the colours in turn. Regions count from 1.
func regionLook(region problem.Cost) look {
	n := int((region - 1) % problem.Cost(len(regionFills)))
	return look{"region" + strconv.Itoa(n), regionFills[n], outline}
}

func costLook(share float64) look {
	n := int(share * float64(len(costFills)-1))
	return look{"wave" + strconv.Itoa(n), costFills[n], outline}
}

const fonts = "Helvetica Neue, Arial, Apple SD Gothic Neo, Malgun Gothic, Noto Sans CJK KR, sans-serif"

// A pen is how one class of text is written.
type pen struct {
	class  string
	size   int
	fill   string
	anchor string
	bold   bool
}

var (
	titlePen      = pen{"title", 19, ink, "start", true}
	notePen       = pen{"note", 13, quiet, "start", false}
	layerPen      = pen{"layer", 13, ink, "start", true}
	headingPen    = pen{"heading", 12, quiet, "end", false} // of a row
	axisPen       = pen{"axis", 10, quiet, "middle", false} // the number of a column
	cellPen       = pen{"cell", 14, ink, "middle", true}
	valuePen      = pen{"value", 14, ink, "middle", false}
	wallValuePen  = pen{"value solid", 14, outline, "middle", false}
	cornerPen     = pen{"corner", 11, quiet, "start", false} // a value beside a cost
	landmarkPen   = pen{"corner landmark", 14, ink, "start", true}
	waysPen       = pen{"ways", 12, waysInk, "middle", true}
	cornerWaysPen = pen{"ways", 10, waysInk, "end", true}
	wallCornerPen = pen{"solid", 12, outline, "middle", false}
	costPen       = pen{"cost", 14, costInk, "middle", true}
	markPen       = pen{"mark", 11, accent, "middle", true} // start or goal
	smallMarkPen  = pen{"flag", 9, accent, "middle", true}
	foldPen       = pen{"fold", 18, quiet, "middle", false}
	foldSizePen   = pen{"folded", 9, quiet, "middle", false}
	movePen       = pen{"label", 12, accent, "middle", false}
	pricePen      = pen{"price", 11, costInk, "middle", false}
	weightPen     = pen{"weight", 12, ink, "middle", false}
	leftTagPen    = pen{"tag", 10, quiet, "start", false} // the cell that an arc goes on to
	rightTagPen   = pen{"tag end", 10, quiet, "end", false}
)

// A glyph is the most pixels that one terminal column of text takes with a pen, in any
// common sans-serif font. Text cannot be measured before it is shown.
const (
	titleGlyph    = 11.0
	digitGlyph    = 8.4 // on cards
	layerGlyph    = 7.6
	noteGlyph     = 7.2
	labelGlyph    = 6.9 // on arcs, edges and rows
	axisGlyph     = 6.0
	foldSizeGlyph = 5.2
)

// margin is the pixels left free round a picture.
const margin = 16.0
