"""A server of one word list that misbehaves in the way its path names."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler

BODY = b"Cynic\r\n\r\n apple \r\nfloat\r\n"
WORDS = ["cynic", "apple", "float"]
OK = b"HTTP/1.1 200 OK\r\n"
CHUNK = OK + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (len(BODY), BODY)
REPLIES = {
    "/list": OK + b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY),
    "/no-length": OK + b"\r\n" + BODY,
    "/chunked": CHUNK + b"0\r\n\r\n",
    "/redirect": b"HTTP/1.1 302 Found\r\nLocation: /list\r\n\r\n",
    "/redirect-loop": b"HTTP/1.1 302 Found\r\nLocation: /redirect-loop\r\n\r\n",
    "/404": b"HTTP/1.1 404 Not Found\r\n\r\n" + BODY,
    "/500": b"HTTP/1.1 500 Broken\r\n\r\n" + BODY,
    "/cut-short": OK + b"Content-Length: 999\r\n\r\n" + BODY,
    "/chunks-cut-short": CHUNK,
    "/not-http": BODY,
    "/hang-up": b"",
}
# What is sent at once, and what is then sent again and again.
ENDLESS = {
    "/stall": (b"", b""),
    "/stall-in-body": (OK + b"\r\n" + BODY, b""),
    "/trickle": (OK + b"\r\n", b"apple\n"),
    "/trickle-in-headers": (OK + b"Slow: ", b"z"),
    "/flood": (OK + b"\r\n", b"apple\n" * 2**22),
}


class ListHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError):
            if self.path in REPLIES:
                self.wfile.write(REPLIES[self.path])
                return
            first, again = ENDLESS[self.path]
            self.wfile.write(first)
            while not self.server.closing.wait(0.02):
                self.wfile.write(again)
