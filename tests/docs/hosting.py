"""The site in a folder of a static host, on loopback."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Host:
    """``asked`` lists the requests. Unless it is ``reachable``, it drops each connection.

    ``first`` is a script for each page to run before its own. With ``short_addresses``, it
    redirects ``page.html`` to ``page``, as some hosts do.
    """

    def __init__(self, folder):
        self.folder, self.asked = folder, []
        self.cache_control = "no-store"  # So that only the service worker can keep a page.
        self.reachable, self.short_addresses, self.first = True, False, ""
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), self.handler())
        self.url = f"http://127.0.0.1:{self.server.server_port}/poker10/"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def handler(host):
        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not host.reachable:
                    return
                host.asked.append(self.path)
                name = self.path.partition("?")[0].removeprefix("/poker10/") or "index.html"
                file = host.folder / (name if "." in name else f"{name}.html")
                if host.short_addresses and ".html" in self.path:
                    self.reply(308, b"", Location=self.path.replace(".html", ""))
                elif file.is_file():
                    head = f"<head><script>{host.first}</script>".encode()
                    body = file.read_bytes().replace(b"<head>", head, 1)
                    self.reply(200, body, **{"Content-Type": self.guess_type(file)})
                else:
                    self.reply(404, b"")

            def reply(self, status, body, **headers):
                self.send_response_only(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.send_header("Cache-Control", host.cache_control)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

        return Handler
