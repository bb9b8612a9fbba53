"""Teaches gdb to print slots, follow them in expressions, and step over the runtime."""

import re
import struct
from collections.abc import Callable

import gdb
import gdb.printing
import gdb.xmethod

# These follow word.h, tagged.h, atomic_word.h and WeakCell.h.
DYING_FLAG = 1
STACK_FLAG = 2
READER_MARK_BITS = 7
TAG_BIT = 1 << 63
INTEGER_TAG = 0b110
DOUBLE_TAG = 0b111
TAG_PAYLOAD_BITS = 58
WEAK_CELL = struct.Struct("=QQq")

SLOT_NAME = re.compile(r"(?:std::(?:\w+::)?atomic<)?arc::(Strong|Copied|Weak|Atomic)<")
RUNTIME_FILE = re.compile(r"/arc/(runtime|lowered|instrumented)/\w+\.h$")
# `skip` would also pass over the user's code that these call.
CALLS_USER = r"Block<|Closure<|Forwarder<|Adapted|withTarget<|Strong<.*>::operator\(\)"


def read(address: int, layout: struct.Struct) -> tuple[int, ...]:
    """Read integers from the program's memory."""
    return layout.unpack(gdb.selected_inferior().read_memory(address, layout.size))


def is_managed(kind: gdb.Type) -> bool:
    """Tell whether a type is a class that derives from arc::Object."""
    kind = kind.strip_typedefs()
    return kind.code == gdb.TYPE_CODE_STRUCT and (
        kind.tag == "arc::Object"
        or any(field.is_base_class and is_managed(field.type) for field in kind.fields())
    )


def weak_target(handle: int) -> int:
    """Give the address that a weak handle leads to, or 0 if it has expired."""
    if handle == 0 or handle & TAG_BIT:
        return handle
    arena = int(gdb.parse_and_eval("*(unsigned long*)&'arc::detail::WeakCell::arena'"))
    hidden_object, state, displacement = read(arena + (handle & 0xFFFF_FFFF), WEAK_CELL)
    is_current = state >> 32 == handle >> 32 and state & 0xFFFF_FFFF
    return (~hidden_object + displacement) % (1 << 64) if is_current else 0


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


def describe_count(pointer: gdb.Value) -> str:
    """Say what an object's word holds."""
    word = int(pointer.dereference()["arcWord_"])
    if word < 0:
        return "immortal"
    if word & DYING_FLAG:
        return "dying or dead"
    return f"count {word >> 32}" + (", on the stack" if word & STACK_FLAG else "")


def describe(pointer: gdb.Value) -> str:
    """Give an object's address, class and count."""
    bits = int(pointer) % (1 << 64)
    if bits == 0:
        return "nil"
    if bits & TAG_BIT:
        return describe_tag(bits)
    try:
        name = str(pointer.dereference().dynamic_type.unqualified())
        name = "block" if name.startswith(("arc::detail::Closure<", "arc::Block<")) else name
        return f"{bits:#x} ({name}, {describe_count(pointer)})"
    except gdb.error:
        # The class is incomplete here, or the variable has no value yet.
        return f"{bits:#x}"


class Printer:
    """Prints one slot or plain pointer."""

    def __init__(self, text: Callable[[], str]) -> None:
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


gdb.printing.register_pretty_printer(None, Printers("arc"), replace=True)
gdb.xmethod.register_xmethod_matcher(None, Followers("arc"), replace=True)
