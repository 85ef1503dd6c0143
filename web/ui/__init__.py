"""The page. Only `ui.browser` touches the browser; the rest is plain Python."""
