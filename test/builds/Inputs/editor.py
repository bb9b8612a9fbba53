"""Opens a file in clangd, and prints its diagnostics and the completions after `watched->`."""

import json
import subprocess
import sys
from pathlib import Path
from typing import IO, Any


def send(stream: IO[bytes], **message: object) -> None:
    """Write one message of the language server protocol."""
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    stream.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    stream.flush()


def receive(stream: IO[bytes], key: str, value: object) -> dict[str, Any]:
    """Give the next message that has this value."""
    while True:
        length = int(stream.readline().split(b":")[1])
        stream.readline()
        message: dict[str, Any] = json.loads(stream.read(length))
        if message.get(key) == value:
            return message


def edit(source: Path, requests: IO[bytes], replies: IO[bytes]) -> None:
    """Do what an editor would, and print the answers."""
    text = source.read_text()
    uri = source.as_uri()
    send(requests, id=1, method="initialize", params={"capabilities": {}})
    receive(replies, "id", 1)
    document = {"uri": uri, "languageId": "cpp", "version": 1, "text": text}
    send(requests, method="textDocument/didOpen", params={"textDocument": document})
    while True:
        report = receive(replies, "method", "textDocument/publishDiagnostics")["params"]
        if report["uri"] == uri or report["diagnostics"]:
            break
    for diagnostic in report["diagnostics"]:
        print("diagnostic:", diagnostic.get("code"), diagnostic["message"])

    before = "".join(text.partition("watched->")[:2]).split("\n")
    position = {"line": len(before) - 1, "character": len(before[-1])}
    place = {"textDocument": {"uri": uri}, "position": position}
    send(requests, id=2, method="textDocument/completion", params=place)
    items = receive(replies, "id", 2)["result"]["items"]
    for name in sorted(item["insertText"] for item in items):
        print("completion:", name)


def main() -> None:
    """Run clangd for one file."""
    command = ["clangd-22", "--background-index=false", "--clang-tidy=false", "--log=error"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as clangd:
        assert clangd.stdin
        assert clangd.stdout
        edit(Path(sys.argv[1]).resolve(), clangd.stdin, clangd.stdout)
        clangd.kill()


if __name__ == "__main__":
    main()
