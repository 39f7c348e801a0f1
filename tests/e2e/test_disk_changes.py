"""After any change on disk, the editor's diagnostics come to be those of a fresh `lint`."""

import json
import random
import shutil

import pytest

KERNEL = '#include "sub/size.h"\nint f(void) { return SIZE + EXTRA; }\n'
PART = "real twice(real x) { return x + x; }\n"
GOOD, BAD = "#define SIZE 4\n", "#define WIDTH 4\n"


class Project:
    """One kernel with a header on the include path, and one part that needs an includer."""

    def __init__(self, clptx, editor):
        self.clptx, self.editor, self.root = clptx, editor, clptx.folder
        clptx.write("clptx.toml", 'unknown-names = "error"\nflags = ["-Iinclude"]\n')
        clptx.write("include/sub/size.h", GOOD)
        self.documents = {}
        for name, text in {"src/k.cl": KERNEL, "src/part.h": PART}.items():
            clptx.write(name, text)
            self.documents[name] = editor.open(text, name)
        self.check()

    def check(self):
        findings = self.clptx.json("lint", *self.documents, status=(0, 1, 2))
        for name, document in self.documents.items():
            wanted = [finding["message"] for finding in findings if finding["file"] == name]
            document.diagnostics(until=lambda found: [one["message"] for one in found] == wanted)
        return [finding["message"] for finding in findings]

    def remove(self, name):
        path = self.root / name
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)

    def link(self, name, target):
        self.remove(name)
        (self.root / name).symlink_to(target)

    def swap_includes(self, text):
        self.clptx.write("next/sub/size.h", text)
        self.remove("last")
        if (self.root / "include").is_symlink() or (self.root / "include").exists():
            (self.root / "include").rename(self.root / "last")
        (self.root / "next").rename(self.root / "include")

    def link_includes(self, name, text):
        self.clptx.write(f"{name}/sub/size.h", text)
        self.link("include", name)

    def configure(self, folder, *flags):
        entry = {"directory": str(self.root), "file": "src/k.cl", "arguments": ["clang", *flags]}
        self.clptx.write(f"{folder}/compile_commands.json", json.dumps([entry]))

    def include_part(self, line):
        self.clptx.write("src/main/main.cl", f'{line}\n#include "../part.h"\n')


CHANGES = {
    "the header goes": lambda p: p.remove("include/sub/size.h"),
    "the header is generated": lambda p: p.clptx.write("include/sub/size.h", GOOD),
    "its folder goes": lambda p: p.remove("include/sub"),
    "it comes back wrong": lambda p: p.clptx.write("include/sub/size.h", BAD),
    "the include folder is swapped": lambda p: p.swap_includes(GOOD),
    "the include folder goes": lambda p: p.remove("include"),
    "it is a link": lambda p: p.link_includes("one", BAD),
    "the link leads elsewhere": lambda p: p.link_includes("two", GOOD),
    "a nearer header appears": lambda p: p.clptx.write("src/sub/size.h", BAD),
    "the nearer header goes": lambda p: p.remove("src/sub"),
    "a build folder appears": lambda p: p.configure("build", "-DEXTRA=1"),
    "the build folder goes": lambda p: p.remove("build"),
    "the commands are linked": lambda p: (p.configure("out", "-DEXTRA=1"),
                                          p.link("compile_commands.json", "out/compile_commands.json")),
    "the linked commands change": lambda p: p.configure("out", "@extra.rsp"),
    "a response file appears": lambda p: p.clptx.write("extra.rsp", "-DEXTRA=1"),
    "the link goes": lambda p: p.remove("compile_commands.json"),
    "an includer is created": lambda p: p.include_part("typedef float real;"),
    "the includer breaks": lambda p: p.include_part(""),
    "the includer is repaired": lambda p: p.include_part("typedef int real;"),
    "the includer goes": lambda p: p.remove("src/main"),
}


@pytest.fixture
def project(clptx, editor):
    editor.timeout = 20
    return Project(clptx, editor)


def test_each_kind_of_change_is_seen(project):
    last = project.check()
    for name, change in CHANGES.items():
        change(project)
        now = project.check()
        assert now != last, name
        last = now


def test_bursts_of_random_changes_are_seen(project):
    changes = random.Random(1).choices(list(CHANGES.values()), k=60)
    for number, change in enumerate(changes):
        change(project)
        if number % 4 == 3:
            project.check()


def test_an_editor_that_watches_files_is_asked_to_and_believed(new_editor, clptx):
    header = clptx.write("sub/size.h", BAD)
    (clptx.folder / "alias").mkdir()
    (clptx.folder / "alias/size.txt").hardlink_to(header)
    capabilities = {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}
    new_editor.initialize(capabilities, {"flags": ["-DEXTRA"]})
    document = new_editor.open(KERNEL)
    assert document.diagnostics()
    [asked] = [notice for notice in new_editor.notices if notice["method"] == "client/registerCapability"]
    assert asked["params"]["registrations"][0]["method"] == "workspace/didChangeWatchedFiles"
    # The system tells a folder's watcher nothing of a write through another name.
    clptx.write("alias/size.txt", GOOD)
    new_editor.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": header.parent.as_uri(), "type": 2}]})
    assert document.diagnostics(until=lambda found: not found) == []
