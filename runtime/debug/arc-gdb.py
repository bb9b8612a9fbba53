"""Teaches gdb to print slots, follow them in expressions, and step over the runtime."""

# gdb's module exists only inside gdb.
# mypy: allow-subclassing-any, disable-error-code="import-untyped,import-not-found"

import re
import struct
from collections.abc import Callable
from pathlib import Path

import gdb
import gdb.printing
import gdb.xmethod

# These follow word.h, atomic_word.h and tagged.h.
WORD = struct.Struct("=q")
COUNT_SHIFT = 33
DYING_FLAG = 1
STACK_FLAG = 2
READER_MARK_BITS = 7
TAG_BIT = 1 << 63
INTEGER_TAG = 0b110
DOUBLE_TAG = 0b111
TAG_PAYLOAD_BITS = 58

# These follow Arena.h, Generation.h, Shadow.h and WeakCell.h.
ARENA = struct.Struct("=QQ")
GENERATION = struct.Struct("=I")
GENERATION_STEP = 64
SHADOW_KIND = 32
UNIT = 8
OBJECT_SIZE = 16
WEAK_CELL = struct.Struct("=qqI")

SLOT_NAME = re.compile(r"(?:std::(?:\w+::)?atomic<)?arc::(Strong|Copied|Weak|Atomic)<")
VARIABLE_NAME = re.compile(r"arc::Shared(OnStack)?<")
BLOCK_NAME = re.compile(r"arc::(Block|detail::(Stack)?Closure)<")
VTABLE_NAME = re.compile(r"vtable for (.*?)(?:-in-.*)? \+ \d+ in section")

HEADERS = Path(__file__).resolve().parents[2] / "include" / "arc"
RUNTIME_HEADER = re.compile(r"/arc/(runtime|lowered|instrumented)/\w+\.h$")
# `skip` would also pass over the user's code that these headers call, such as a block's body.
CALLING_HEADERS = {"adapt.h", "block.h", "block_pointer.h", "calls.h"}
QUIET_FUNCTIONS = (
    r"^arc::detail::[a-z]",
    r"^arc::((heap|stack|global|retain)Block|(require|retain|consume)Object|ObjectHolder)",
    r"^arc::(adapt|orEmpty|HandOver)",
    r"^arc::.*>::(~?((Stack)?Closure|Block)|get|isOnStack|leaveStack|copyToHeap)",
)
# g++ describes these only in the library, which may have no debug information.
RUNTIME_CLASSES = {
    f"arc::{name}" for name in ("Array", "Number", "Object", "RunLoop", "String", "Timer")
}


def read(address: int, layout: struct.Struct) -> tuple[int, ...]:
    """Read integers from the program's memory."""
    return layout.unpack(gdb.selected_inferior().read_memory(address, layout.size))


def is_managed(kind: gdb.Type) -> bool:
    """Tell whether a type is a class that derives from arc::Object."""
    kind = kind.strip_typedefs()
    return kind.code == gdb.TYPE_CODE_STRUCT and (
        kind.tag in RUNTIME_CLASSES
        or any(field.is_base_class and is_managed(field.type) for field in kind.fields())
    )


def arena(name: str) -> tuple[int, ...]:
    """Give an arena's base and its shadow's. The library may have no debug information."""
    return read(int(gdb.parse_and_eval(f"(unsigned long)&'arc::detail::{name}'")), ARENA)


def weak_target(handle: int) -> int:
    """Give the address that a weak handle leads to, or 0 if it has expired."""
    if handle == 0 or handle & TAG_BIT:
        return handle
    upper, offset = divmod(handle, 1 << 32)
    if upper & SHADOW_KIND:
        base, shadow = arena("objectArena")
        (generation,) = read(shadow + offset * UNIT // OBJECT_SIZE * GENERATION.size, GENERATION)
        address = base + (offset + upper % SHADOW_KIND - SHADOW_KIND // 2) * UNIT
    else:
        hidden, displacement, generation = read(arena("WeakCell::arena")[0] + offset, WEAK_CELL)
        address = ~hidden + displacement
    return address if generation // GENERATION_STEP == upper // GENERATION_STEP else 0


def slot_kind(kind: gdb.Type) -> str | None:
    """Give "Strong", "Weak" or the like for a slot's type."""
    match = SLOT_NAME.match(kind.strip_typedefs().tag or "")
    return match[1] if match else None


def pointee_of(slot: gdb.Type) -> gdb.Type:
    """Give the class that a slot's type points to."""
    argument = slot.strip_typedefs().template_argument(0)
    return pointee_of(argument) if slot_kind(argument) else argument


def pointer_in(slot: gdb.Value) -> gdb.Value:
    """Give the plain pointer, with no call and no change to a count. Each slot is one word."""
    word = slot
    while word.type.strip_typedefs().code == gdb.TYPE_CODE_STRUCT:
        fields = word.type.strip_typedefs().fields()
        word = word[next(field for field in fields if hasattr(field, "bitpos"))]
    bits = int(word) % (1 << 64)
    address = weak_target(bits) if slot_kind(slot.type) == "Weak" else bits & ~READER_MARK_BITS
    return gdb.Value(address).cast(pointee_of(slot.type).pointer())


def describe_tag(bits: int) -> str:
    """Spell a tagged value as its literal."""
    payload = bits >> 3 & (1 << TAG_PAYLOAD_BITS) - 1
    if bits >> 61 == INTEGER_TAG:
        return f"@{payload - (payload >> TAG_PAYLOAD_BITS - 1 << TAG_PAYLOAD_BITS)}"
    if bits >> 61 == DOUBLE_TAG:
        return f"@{struct.unpack('d', struct.pack('Q', payload << 6))[0]}"
    text = payload.to_bytes(8, "little")[: bits >> 59 & 7]
    return f'@"{text.decode(errors="backslashreplace")}"'


def word_of(pointer: gdb.Value, name: str) -> int:
    """Give an object's word. gdb warns when it looks into a block, whose layout is known anyway."""
    if name == "block":
        return read(int(pointer) + WORD.size, WORD)[0]
    return int(pointer.dereference()["arcWord_"])


def describe_count(word: int) -> str:
    """Say what an object's word holds."""
    if word < 0:
        return "immortal"
    if word & DYING_FLAG:
        return "dying or dead"
    return f"count {word >> COUNT_SHIFT}" + (", on the stack" if word & STACK_FLAG else "")


def class_of(pointer: gdb.Value) -> str:
    """Name an object's class by its vtable, which needs neither RTTI nor debug information."""
    (vtable,) = read(int(pointer), WORD)
    match = VTABLE_NAME.search(gdb.execute(f"info symbol {vtable:#x}", to_string=True))
    name = match[1] if match else str(pointer.type.target().unqualified())
    return "block" if BLOCK_NAME.match(name) else name


def shared_value(variable: gdb.Value) -> gdb.Value | str:
    """Give the value of a `__block` variable."""
    value = pointer_in(variable["cell_"]).dereference()["value"]
    return value.dereference() if value else "<not initialised>"


def describe(pointer: gdb.Value) -> str:
    """Give an object's address, class and count."""
    bits = int(pointer) % (1 << 64)
    if bits == 0:
        return "nil"
    if bits & TAG_BIT:
        return describe_tag(bits)
    try:
        name = class_of(pointer)
        return f"{bits:#x} ({name}, {describe_count(word_of(pointer, name))})"
    except gdb.error:
        # The class is incomplete here, or the variable has no value yet.
        return f"{bits:#x}"


class Printer:
    """Prints one slot or plain pointer."""

    def __init__(self, text: Callable[[], gdb.Value | str]) -> None:
        """Leave the work until gdb wants the text."""
        self.to_string = text


class Printers(gdb.printing.PrettyPrinter):
    """Chooses the values that are printed as objects."""

    def __call__(self, value: gdb.Value) -> Printer | None:
        """Give a printer for a slot or a managed pointer."""
        kind = value.type.strip_typedefs()
        if slot := slot_kind(kind):
            prefix = "weak " if slot == "Weak" else ""
            return Printer(lambda: prefix + describe(pointer_in(value)))
        if VARIABLE_NAME.match(kind.tag or ""):
            return Printer(lambda: shared_value(value))
        if kind.code == gdb.TYPE_CODE_PTR and is_managed(kind.target()):
            return Printer(lambda: describe(value))
        return None


class Follower(gdb.xmethod.XMethodWorker):
    """Stands in for a slot's `->` or `*`, which are always inlined and so cannot be called."""

    def __init__(self, pointee: gdb.Type, *, gives_object: bool) -> None:
        """Give the object for `*`, and the pointer for `->`."""
        self.pointee = pointee
        self.gives_object = gives_object

    def get_arg_types(self) -> None:
        """Take no arguments."""

    def get_result_type(self, *_arguments: gdb.Value) -> gdb.Type:
        """Give the type, for `ptype` and `whatis`."""
        return self.pointee if self.gives_object else self.pointee.pointer()

    def __call__(self, *arguments: gdb.Value) -> gdb.Value:
        """Follow the slot whose address is the one argument."""
        pointer = pointer_in(arguments[0].dereference())
        return pointer.dereference() if self.gives_object else pointer


class Followers(gdb.xmethod.XMethodMatcher):
    """Lets `print node->next->value` work as it reads in the source."""

    def match(self, class_type: gdb.Type, method_name: str) -> Follower | None:
        """Give a stand-in for the operators of a slot."""
        if method_name in {"operator->", "operator*"} and slot_kind(class_type):
            return Follower(pointee_of(class_type), gives_object=method_name == "operator*")
        return None


class StepOutOfRuntime(gdb.Command):
    """Step until the program is in the user's code again. This follows each `step`."""

    def invoke(self, _argument: str, _from_tty: bool) -> None:
        """Show only where it ends."""
        started_in_runtime = is_in_runtime()
        while is_in_runtime():
            gdb.execute("with suppress-cli-notifications -- step")
        if started_in_runtime and gdb.selected_thread():
            gdb.execute("frame")


def is_in_runtime() -> bool:
    """Tell whether the program has stopped in one of the runtime's headers."""
    source = gdb.selected_thread() and gdb.selected_frame().find_sal().symtab
    return bool(source and RUNTIME_HEADER.search(source.filename))


def skip_runtime() -> None:
    """Have `step` pass over each of the runtime's headers that calls none of the user's code."""
    for header in sorted(HEADERS.glob("*/*.h")):
        if header.name not in CALLING_HEADERS:
            gdb.execute(f"skip -gfile arc/{header.relative_to(HEADERS)}", to_string=True)
    for pattern in QUIET_FUNCTIONS:
        gdb.execute(f"skip -rfunction {pattern}", to_string=True)
    StepOutOfRuntime("arc-step-out", gdb.COMMAND_RUNNING)
    gdb.execute("define hookpost-step\narc-step-out\nend")


skip_runtime()
gdb.printing.register_pretty_printer(None, Printers("arc"), replace=True)
gdb.xmethod.register_xmethod_matcher(None, Followers("arc"), replace=True)
