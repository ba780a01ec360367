// Package browsertest tries the pages and pictures of hop explain in headless
// Chromium. It is a module of its own, so that chromedp stays out of Hopline's.
package browsertest
