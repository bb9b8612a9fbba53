#!/usr/bin/env python3
"""Write a header that declares a GObject library's types and conventions, from its .gir file."""

import argparse
import re
import sys
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

CORE = "{http://www.gtk.org/introspection/core/1.0}"
C = "{http://www.gtk.org/introspection/c/1.0}"
SYSTEM_FOLDER = Path("/usr/share/gir-1.0")
# <arc/gobject.h> describes these.
BUILT_IN = {"GLib", "GObject"}
GETTER_WORDS = {"get", "peek", "lookup", "find"}
OUT_CLAUSES = {("out", "full"): "out", ("out", "none"): "borrowed_out", ("inout", "full"): "inout"}


class GirError(Exception):
    """A .gir file is missing or malformed."""


def checked(text: str, pattern: str = r"[A-Za-z_]\w*") -> str:
    """Give the text, if it can do nothing in a header but name something."""
    if not re.fullmatch(pattern, text, re.ASCII):
        raise GirError(f"{text!r} is not a name")
    return text


class Repositories:
    """A .gir file and all those that it includes, the included ones first."""

    def __init__(self, path: Path, folders: Sequence[Path]) -> None:
        """Read the file. Includes are looked for in the folders."""
        self.folders = folders
        self.seen = {path.name}
        self.by_namespace: dict[str, Element] = {}
        self.types: dict[str, Element] = {}
        self.load(path)

    def load(self, path: Path) -> None:
        """Add one file."""
        try:
            repository = ElementTree.parse(path).getroot()
        except (OSError, ElementTree.ParseError) as error:
            raise GirError(f"cannot read {path}: {error}") from error
        namespace = repository.find(CORE + "namespace")
        if namespace is None:
            raise GirError(f"{path} has no namespace, so it is not a .gir file")
        for include in repository.findall(CORE + "include"):
            name = checked(f"{include.get('name')}-{include.get('version')}.gir", r"[\w.+-]+")
            if name not in self.seen:
                self.seen.add(name)
                self.load(self.find(name))
        space = checked(namespace.get("name", ""))
        self.by_namespace[space] = repository
        for each in namespace:
            if each.tag in (CORE + "class", CORE + "interface"):
                self.types[f"{space}.{each.get('name')}"] = each

    def find(self, name: str) -> Path:
        """Give the path of an included file."""
        for folder in self.folders:
            if (folder / name).exists():
                return folder / name
        raise GirError(f"cannot find {name}; name its folder with --gir-dir")

    def ancestry(self, name: str | None, space: str) -> list[str]:
        """List a class and its bases. An interface is implemented by some GObject."""
        names: list[str] = []
        while name:
            name = name if "." in name else f"{space}.{name}"
            if name not in self.types or name in names:
                break
            names.append(name)
            space, element = name.split(".")[0], self.types[name]
            name = "GObject.Object" if element.tag == CORE + "interface" else element.get("parent")
        return names


class Namespace:
    """The declarations for one library."""

    def __init__(self, repositories: Repositories, name: str) -> None:
        """Describe the namespace of this name."""
        self.repositories = repositories
        self.name = name
        self.repository = repositories.by_namespace[name]
        self.twins = {
            each: twin
            for owner in self.repository.iterfind(".//*[@shadowed-by]/..")
            for each in owner.iterfind("*[@shadowed-by]")
            for twin in owner.iterfind("*[@shadows]")
            if twin.get("name") == each.get("shadowed-by")
        }

    def is_a(self, value: Element | None, base: str = "GObject.Object") -> bool:
        """Tell whether a parameter, a result or an array has a type that derives from the base."""
        kind = value.find(CORE + "type") if value is not None else None
        return kind is not None and base in self.repositories.ancestry(kind.get("name"), self.name)

    def object_types(self) -> Iterator[str]:
        """Give the C name of each class and interface."""
        for name, element in self.repositories.types.items():
            is_object = "GObject.Object" in self.repositories.ancestry(name, self.name)
            if name.startswith(self.name + ".") and is_object and element.get(C + "type"):
                yield checked(element.attrib[C + "type"])

    def callables(self) -> Iterator[tuple[str, Element]]:
        """Give each function, callback type and virtual function, with its name in a convention."""
        for element in self.repository.iter():
            if element.tag in (CORE + "function", CORE + "method", CORE + "constructor"):
                if element.get(C + "identifier"):
                    yield checked(element.attrib[C + "identifier"]), element
            elif element.tag == CORE + "namespace":
                for callback in element.iterfind(f"{CORE}callback[@{C}type]"):
                    yield checked(callback.attrib[C + "type"]), callback
            elif element.tag == CORE + "record" and element.get(C + "type"):
                for callback in element.iterfind(f"{CORE}field/{CORE}callback"):
                    struct, field = element.attrib[C + "type"], callback.get("name", "")
                    yield f"{checked(struct)}::{checked(field)}", callback

    def returns_object(self, function: Element) -> bool:
        """Tell it also of a `gpointer` result, where a twin for other languages has the type."""
        twin = self.twins.get(function, function)
        return any(self.is_a(each.find(CORE + "return-value")) for each in (function, twin))

    def result_clause(self, name: str, function: Element) -> str | None:
        """Say who owns a result that is an object, or give None if the file does not."""
        result = function.find(CORE + "return-value")
        transfer = result.get("transfer-ownership", "") if result is not None else ""
        # The file says "none" of a floating result too, so only GObject's naming rules can tell.
        if transfer == "none" and self.is_a(result, "GObject.InitiallyUnowned"):
            words = set(re.split("_|::", name))
            if function.tag == CORE + "constructor":
                return "floating"
            if words & GETTER_WORDS:
                return "borrowed"
            return "floating" if "new" in words else None
        return {"full": "owned", "none": "borrowed", "floating": "floating"}.get(transfer)

    def parameter_clause(self, parameter: Element, position: int) -> str | None:
        """Describe a parameter that passes objects, or give None if no clause can."""
        direction = parameter.get("direction", "in")
        transfer = parameter.get("transfer-ownership", "")
        kind = parameter.find(CORE + "type")
        if kind is None:
            return f"borrows({position})" if (direction, transfer) == ("in", "none") else None
        if direction != "in":
            word = OUT_CLAUSES.get((direction, transfer))
            return f"{word}({position})" if word else None
        is_untyped = kind.get(C + "type") in ("gpointer", "void*")
        borrows = f"borrows({position})" if is_untyped else ""
        return {"full": f"consumes({position})", "none": borrows}.get(transfer)

    def convention(self, name: str, function: Element) -> str | None:
        """Give the words for a function, unless it passes no object or the file leaves a doubt."""
        clauses: list[str | None] = []
        if self.returns_object(function):
            clauses.append(self.result_clause(name, function))
        for position, parameter in enumerate(function.iterfind(f"{CORE}parameters/*"), 1):
            if self.is_a(parameter) or self.is_a(parameter.find(CORE + "array")):
                clauses.append(self.parameter_clause(parameter, position))
        if not clauses or None in clauses:
            return None
        return " ".join(filter(None, clauses)) or "borrows"

    def lines(self) -> Iterator[str]:
        """Give this library's part of the header."""
        packages = (each.get("name", "") for each in self.repository.findall(CORE + "package"))
        yield " ".join([f"// {self.name}:", *(checked(each, r"[\w.+-]+") for each in packages)])
        for include in self.repository.findall(C + "include"):
            header = checked(include.get("name", ""), r"[\w./+-]+")
            yield f"#include <{header}>"
        yield "G_GNUC_BEGIN_IGNORE_DEPRECATIONS"
        yield from (f"ARC_COUNTED_AS({name}, GObject);" for name in self.object_types())
        yield "G_GNUC_END_IGNORE_DEPRECATIONS"
        names: defaultdict[str, set[str]] = defaultdict(set)
        for name, function in self.callables():
            if words := self.convention(name, function):
                names[words].add(name)
        for words, group in sorted(names.items()):
            for text in textwrap.wrap(" ".join(sorted(group)), 160, break_long_words=False):
                yield f'ARC_CONVENTIONS(GObject, "{words}: {text}");'


def header_for(repositories: Repositories) -> str:
    """Describe the library, and those that it builds on."""
    lines = [
        "// Written by arc-gir. Each library's pkg-config packages follow its name.",
        "#pragma once",
        "",
        "#include <arc/gobject.h>",
    ]
    for name in repositories.by_namespace:
        namespace = Namespace(repositories, name)
        passes_objects = any(namespace.convention(*each) for each in namespace.callables())
        if name not in BUILT_IN and (passes_objects or any(namespace.object_types())):
            lines += ["", *namespace.lines()]
    return "\n".join(lines) + "\n"


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="arc-gir", description=__doc__)
    parser.add_argument("gir", type=Path, help=f"a file such as {SYSTEM_FOLDER}/Gio-2.0.gir")
    parser.add_argument("-o", "--output", type=Path, help="the header; standard output by default")
    parser.add_argument(
        "--gir-dir", type=Path, action="append", default=[], help="where else included files are"
    )
    options = parser.parse_args()
    try:
        folders = [*options.gir_dir, options.gir.parent, SYSTEM_FOLDER]
        header = header_for(Repositories(options.gir, folders))
        if options.output:
            options.output.write_text(header)
        else:
            sys.stdout.write(header)
    except (GirError, OSError) as error:
        sys.exit(f"arc-gir: error: {error}")


if __name__ == "__main__":
    main()
