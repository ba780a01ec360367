package web

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"embed"
	"net/http"
	"path"
	"strings"

	"github.com/hopline/hopline/internal/present/document"
	"github.com/hopline/hopline/internal/present/picture"
)

// static is the page. It costs a command nothing: embedded files are read only when they are asked for.
//
//go:embed static
var static embed.FS

// contentType is our own, since Windows's registry often has a wrong one for scripts.
func contentType(extension string) string {
	kinds := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
	return cmp.Or(kinds[extension], "text/plain") + "; charset=utf-8"
}

func staticFile(name string) ([]byte, error) {
	switch name {
	case "picture.css":
		return []byte(picture.Style), nil
	case "document.css":
		return []byte(document.Style), nil
	}
	return static.ReadFile("static/" + name)
}

func serveStatic(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, err := staticFile(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	if name == "index.html" { // the editor adds a style sheet of its own making
		nonce := rand.Text()
		content = bytes.Replace(content, []byte("{nonce}"), []byte(nonce), 1)
		w.Header().Set("Content-Security-Policy", policy+"; style-src 'self' 'nonce-"+nonce+"'")
	}
	w.Header().Set("Content-Type", contentType(path.Ext(name)))
	w.Write(content)
}
