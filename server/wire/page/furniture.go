package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
)

// minWrapperBytes is more text than a search, login or comment form has.
const minWrapperBytes = 600

var (
	neverText = tags("audio canvas datalist iframe noembed noframes noscript object script select style svg template textarea title video")

	furnitureTags  = tags("nav aside dialog")
	furnitureRoles = []string{"navigation", "menu", "menubar", "complementary", "banner", "contentinfo", "search", "dialog", "alertdialog"}
	// furnitureNames are whole classes and ids. A part of one proves nothing: "category-social" may be
	// a tender, and "menu" a restaurant's prices.
	furnitureNames = strings.Fields(`nav navbar navigation mainnav topnav mainmenu main-menu nav-menu breadcrumb breadcrumbs sidebar
		widget-area pagination pager skip-link skiplinks cookie-banner cookie-bar cookie-notice cookie-consent cookiebanner
		share-buttons sharing social-share social-links robots-nocontent related-posts`)
	edgeNames    = []string{"header", "footer", "masthead"}
	namePrefixes = []string{"site-", "page-", "main-", "global-", "top-", "primary-"}
)

func isMain(element *node) bool {
	return element.tag == atom.Main || element.attribute("role") == "main"
}

// leavesOut reports whether an element is no part of the text. In doubt it is kept.
func (w *writer) leavesOut(element *node, at place) bool {
	isWrapper := element.textBytes > max(minWrapperBytes, w.pageBytes/2)
	isRepeated := w.shapes[shapeOf(element, at.depth)] > 1
	switch {
	case neverText[element.tag]:
		return true
	case element.hasMain:
		return false
	case w.isHidden(element):
		return true
	case element.tag == atom.Button:
		// The questions of an FAQ are often the buttons that unfold their answers.
		return element.attribute("aria-expanded") == "" && element.attribute("aria-controls") == "" && !at.inHeading
	case element.tag == atom.Nav, slices.Contains(furnitureRoles, element.attribute("role")) && !element.hasTableRow:
		return true
	case element.tag == atom.Header, element.tag == atom.Footer, isNamed(element, edgeNames):
		// The foot of a card holds its price or deadline.
		inCard := at.inRow && !at.inTableRow
		isOfMain := at.inMain && element.tag != atom.Footer
		return !at.inSection && !isOfMain && !inCard && !isRepeated && (!isWrapper || element.tag == atom.Footer)
	case element.hasTableRow, element.hasTitle, at.inRow:
		return false
	case element.tag == atom.Form:
		// Shops make each product a form, and some frameworks the whole page.
		return !isWrapper && !element.hasItems && (!isRepeated || element.attribute("class") == "")
	}
	return furnitureTags[element.tag] || isNamed(element, furnitureNames)
}

func (w *writer) isHidden(element *node) bool {
	until, isHidden := element.lookup("hidden")
	style := strings.ToLower(strings.ReplaceAll(element.attribute("style"), " ", ""))
	isHidden = isHidden && until != "until-found" || strings.Contains(style, "display:none") || strings.Contains(style, "visibility:hidden")
	// Scripts page through a table by hiding its rows.
	return isHidden && element.tag != atom.Tr && !w.unfolded[element.attribute("id")] && element.attribute("role") != "tabpanel"
}

func isNamed(element *node, names []string) bool {
	for name := range strings.FieldsSeq(strings.ToLower(element.attribute("id") + " " + element.attribute("class"))) {
		name = strings.ReplaceAll(name, "_", "-")
		for _, prefix := range namePrefixes {
			if slices.Contains(names, strings.TrimPrefix(name, prefix)) {
				return true
			}
		}
	}
	return false
}
