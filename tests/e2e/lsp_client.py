"""An editor's end of the Language Server Protocol, for the tests and the benchmarks."""

import json
import os
import select
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Json = dict[str, Any]

CURSOR = "$0"
LANGUAGES = {".ptx": "ptx", ".cu": "cuda-cpp", ".cpp": "cpp", ".py": "python", ".rs": "rust"}
CAPABILITIES: Json = {
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "publishDiagnostics": {"versionSupport": True, "relatedInformation": True},
    },
    "window": {"workDoneProgress": True},
}


class ResponseError(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: int = error["code"]


def position_of(text: str, offset: int) -> Json:
    start = text.rfind("\n", 0, offset) + 1
    return {"line": text.count("\n", 0, offset), "character": len(text[start:offset].encode("utf-16-le")) // 2}


def offset_of(text: str, position: Json) -> int:
    lines = text.split("\n")
    before = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[:position["line"]]) + len(before)


def apply_edits(text: str, edits: list[Json]) -> str:
    spans = [(offset_of(text, edit["range"]["start"]), offset_of(text, edit["range"]["end"]), edit["newText"])
             for edit in edits]
    for begin, end, new in reversed(sorted(spans, key=lambda span: span[0])):
        text = text[:begin] + new + text[end:]
    return text


class Document:
    """An open file. `$0` in a text marks the cursor."""

    def __init__(self, editor: "Editor", uri: str, text: str) -> None:
        self.editor = editor
        self.uri = uri
        self.version = 1
        self.cursor = max(text.find(CURSOR), 0)
        self.text = text.replace(CURSOR, "", 1)

    def change(self, begin: int, end: int, new: str) -> Json:
        """Change the text, leave the cursor after the change, and return the parameters that tell the server."""
        change = {"range": self.range(begin, end), "text": new}
        self.text = self.text[:begin] + new + self.text[end:]
        self.cursor = begin + len(new)
        self.version += 1
        return {"textDocument": {"uri": self.uri, "version": self.version}, "contentChanges": [change]}

    def replace(self, begin: int, end: int, new: str) -> None:
        self.editor.notify("textDocument/didChange", self.change(begin, end, new))

    def set_text(self, text: str) -> None:
        self.replace(0, len(self.text), text.replace(CURSOR, "", 1))
        self.cursor = max(text.find(CURSOR), 0)

    def type(self, text: str) -> None:
        self.replace(self.cursor, self.cursor, text)

    def range(self, begin: int, end: int) -> Json:
        return {"start": position_of(self.text, begin), "end": position_of(self.text, end)}

    def text_in(self, span: Json) -> str:
        return self.text[offset_of(self.text, span["start"]):offset_of(self.text, span["end"])]

    def params(self, **more: Any) -> Json:
        return {"textDocument": {"uri": self.uri}, "position": position_of(self.text, self.cursor)} | more

    def ask(self, feature: str, **more: Any) -> Any:
        """Send textDocument/FEATURE at the cursor."""
        return self.editor.request(f"textDocument/{feature}", self.params(**more))

    def diagnostics(self, until: Callable[[list[Json]], bool] = lambda _: True) -> list[Json]:
        """Wait for diagnostics of the present version that satisfy `until`."""
        def arrived() -> bool:
            last = self.editor.published.get(self.uri)
            return last is not None and last.get("version") == self.version and until(last["diagnostics"])
        self.editor.wait_until(arrived)
        found: list[Json] = self.editor.published[self.uri]["diagnostics"]
        return found

    def hover(self) -> str:
        self.diagnostics()
        result = self.ask("hover")
        return str(result["contents"]["value"]) if result else ""

    def completions(self) -> dict[str, Json]:
        """Return the items by label, the best first."""
        items = self.ask("completion")["items"]
        return {item["label"]: item for item in sorted(items, key=lambda item: str(item["sortText"]))}

    def actions(self, end: int | None = None, **context: Any) -> dict[str, Json]:
        span = self.range(self.cursor, self.cursor if end is None else end)
        found = self.ask("codeAction", range=span, context={"diagnostics": []} | context)
        return {action["title"]: action for action in found}

    def apply(self, workspace_edit: Json) -> None:
        self.set_text(apply_edits(self.text, workspace_edit["changes"][self.uri]))


class Editor:
    """Owns one server process. A wait raises TimeoutError after `timeout` seconds."""

    def __init__(self, command: Sequence[str | Path], folder: Path, timeout: float = 60) -> None:
        self.folder = folder
        self.timeout = timeout
        self.process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.DEVNULL)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        os.set_blocking(self.input.fileno(), False)
        self.unread = bytearray()
        self.last_id = 0
        self.responses: dict[int | None, list[Json]] = {}
        self.published: dict[str, Json] = {}
        self.notices: list[Json] = []

    def initialize(self, capabilities: Json = CAPABILITIES, options: Json | None = None) -> Json:
        result: Json = self.request("initialize", {"processId": None, "rootUri": self.folder.as_uri(),
                                                   "capabilities": capabilities, "initializationOptions": options})
        self.notify("initialized", {})
        return result

    def open(self, text: str, name: str | Path = "kernel.cl", uri: str = "") -> Document:
        document = Document(self, uri or (self.folder / name).as_uri(), text)
        self.published.pop(document.uri, None)
        item = {"uri": document.uri, "languageId": LANGUAGES.get(Path(name).suffix, "opencl"), "version": 1,
                "text": document.text}
        self.notify("textDocument/didOpen", {"textDocument": item})
        return document

    def write(self, data: bytes) -> None:
        rest = memoryview(data)
        while rest:
            readable, writable, _ = select.select([self.output], [self.input], [], self.timeout)
            if writable:
                rest = rest[os.write(self.input.fileno(), rest):]
            elif readable:
                self.read()
            else:
                raise TimeoutError("the server does not read")

    def send(self, message: Any) -> None:
        body = json.dumps(message).encode()
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method: str, params: Any = None) -> None:
        self.send({"jsonrpc": "2.0", "method": method, "params": params})

    def start(self, method: str, params: Any = None) -> int:
        self.last_id += 1
        self.send({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params})
        return self.last_id

    def result(self, key: int | None) -> Any:
        self.wait_until(lambda: bool(self.responses.get(key)))
        response = self.responses[key].pop(0)
        if "error" in response:
            raise ResponseError(response["error"])
        return response["result"]

    def request(self, method: str, params: Any = None) -> Any:
        return self.result(self.start(method, params))

    def wait_until(self, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + self.timeout
        while not done():
            if not select.select([self.output], [], [], max(deadline - time.monotonic(), 0))[0]:
                raise TimeoutError("the server does not answer")
            self.read()

    def read(self) -> None:
        data = os.read(self.output.fileno(), 1 << 20)
        if not data:
            raise EOFError("the server has gone")
        self.unread += data
        while (end := self.unread.find(b"\r\n\r\n")) >= 0:
            stop = end + 4 + int(self.unread[:end].split(b"Content-Length:")[1].split()[0])
            if len(self.unread) < stop:
                break
            self.take(json.loads(self.unread[end + 4:stop]))
            del self.unread[:stop]

    def take(self, message: Json) -> None:
        if "method" not in message:
            self.responses.setdefault(message["id"], []).append(message)
        elif message["method"] == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        else:
            self.notices.append(message)

    def children(self) -> list[int]:
        tasks = Path(f"/proc/{self.process.pid}/task")
        return [int(child) for task in tasks.iterdir() for child in (task / "children").read_text().split()]

    def memory_kib(self, field: str = "VmHWM") -> int:
        """Sum a field of /proc/PID/status over the server and its children."""
        statuses = [Path(f"/proc/{pid}/status").read_text() for pid in (self.process.pid, *self.children())]
        return sum(int(status.split(field + ":")[1].split()[0]) for status in statuses if field in status)

    def shut_down(self) -> int:
        self.request("shutdown")
        self.notify("exit")
        return self.process.wait(self.timeout)

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.input.close()
        self.output.close()
