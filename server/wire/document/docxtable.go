package document

import "strings"

const maxWordColumns = 63

func (w *wordReader) table(table *element) string {
	var text strings.Builder
	flatten := strings.NewReplacer("\n", "<br>", "|", `\|`)
	for i, row := range seenWithin(table, "tr") {
		cells := emptyCells(row.find("trPr", "gridBefore").number("val"))
		for _, cell := range seenWithin(row, "tc") {
			cells = append(cells, flatten.Replace(strings.TrimSpace(w.renderChildren(cell))))
			// A merged cell is padded, so that those after it stay under their headings.
			cells = append(cells, emptyCells(cell.find("tcPr", "gridSpan").number("val")-1)...)
		}
		text.WriteString("| " + strings.Join(cells, " | ") + " |\n")
		if i == 0 {
			text.WriteString(strings.Repeat("| --- ", len(cells)) + "|\n")
		}
	}
	return text.String()
}

func emptyCells(count int) []string {
	return make([]string, min(max(count, 0), maxWordColumns))
}

// seenWithin finds rows or cells, also inside the form controls that may wrap them.
func seenWithin(parent *element, name string) (found []*element) {
	for _, child := range parent.children {
		switch {
		case isUnseen(child):
		case child.name == name:
			found = append(found, child)
		default:
			found = append(found, seenWithin(child, name)...)
		}
	}
	return found
}
