// What the rewrite does, and where. An operation says nothing about text: the renderer spells it.
#pragma once

#include "model/Declarator.h"
#include "model/ForeignConvention.h"
#include "model/Ownership.h"
#include "plan/Transfer.h"

#include <string>
#include <variant>
#include <vector>

namespace arc_rewrite {

// ---- The dialect's own words. The range is the word.

/// A qualifier, bridge or annotation, which other operations have taken account of.
struct DropKeyword {};
/// The qualified name of a standard trait that the runtime asks of a slot and of its pointer.
struct AskOfBothForms {};
/// `@"text"`, `@42`, or the `@` of `@(value)`.
struct Literal {};
/// `@autoreleasepool`.
struct Pool {
  unsigned depth = 0;
};

// ---- Types and classes.

/// Gives a written type the form that its position needs. The range is the type's name.
struct RewriteType {
  enum class Form : std::uint8_t {
    Unchanged,    ///< A block pointer that stays plain.
    Strong,       ///< `arc::Strong<Node>` for `Node*`.
    Weak,         ///< `arc::Weak<Node>`.
    Atomic,       ///< `arc::Atomic<Node>`, for a property.
    Copied,       ///< `arc::Copied<Node>`, for a property.
    AtomicCopied, ///< `arc::AtomicCopied<Node>`, for a property.
    Slot,         ///< `arc::Slot<T>`: strong if T is managed, and otherwise T.
    AsStrong,     ///< `arc::AsStrong<T>`: the same, and strong if T is weak too.
    Plain,        ///< `arc::Plain<T>`: the pointer if T is an owning type, and otherwise T.
    Deduced,      ///< `auto` for `auto*`, which could not deduce an owning type.
    Offer,        ///< `arc::Offer<Node>`, for a parameter whose argument a field may take over.
  };
  /// `(^` and everything from the matching `)` to the end of the parameters.
  struct BlockSignature {
    TokenRange opening;
    std::optional<TokenRange> closing;
    /// A block's class is the same with or without one.
    std::optional<TokenRange> exceptionSpecification = {};
  };

  Form form = Form::Unchanged;
  Specifiers specifiers;
  std::optional<TokenIndex> star = {};
  std::optional<BlockSignature> block = {};
  /// The class that the specifiers define, which becomes a declaration of its own.
  std::string definedClass = {};
  /// An earlier declarator has already given the specifiers the same form.
  bool sharesSpecifiers = false;
  /// The name that is being declared with this type, in a declaration that is split.
  std::optional<TokenIndex> declarator = {};
};

/// Makes each declarator a declaration of its own. The range is their specifiers.
struct SplitDeclaration {
  struct Declarator {
    TokenIndex name;
    /// The comma or semicolon after it.
    TokenIndex end;
  };
  std::vector<Declarator> declarators;
};

/// Repeats a template that deduces `T` through `T*`, for owning types. The range is the template.
struct TwinTemplate {
  /// For each copy, the types that are owning in it.
  std::vector<std::vector<RewriteType>> copies;
};

/// Lets files that never see a class's definition count its objects.
struct MarkClass {
  enum class Kind : std::uint8_t {
    Keyword,       ///< The range is `@class`, and the name is the class key that it becomes.
    Definition,    ///< The range is the closing brace.
    Forward,       ///< The range is the semicolon.
    Elsewhere,     ///< The same, for a class that no file of the program need define.
    Exported,      ///< The same, for a class that a file which is not rewritten defines.
    NestedForward, ///< The same, inside a class.
  };
  Kind kind = Kind::Definition;
  std::string name;
  unsigned table = 0; ///< For a forward declaration, a number for its namespace.
};

// ---- Expressions. The range is the expression.

/// A use of a parameter from outside the body in which a local stands in for it, or its name.
struct RenameParameter {
  std::string name;
  /// False for a parameter that had no name, where the range is the token after its place.
  bool replaces = true;
};
/// A place in a closure that would notice that a capture has another type than its variable.
struct MentionCapture {
  enum class Kind : std::uint8_t {
    Operand,        ///< The range is the variable, where it is not evaluated.
    Type,           ///< The range is its `decltype`.
    MemberType,     ///< The range is a type that is named through that, and so is now dependent.
    MemberTemplate, ///< The range is the name of one, whose object may now have a dependent type.
  };
  Kind kind = Kind::Operand;
  bool isConst = false;
};
/// A use of a `__block` variable.
struct UseShared {
  /// It is the operand of `decltype`.
  bool forType = false;
};

/// A use of a class parameter that would notice that the output takes it by reference.
enum class UseReceived : std::uint8_t {
  Moved,        ///< A `return` moves from it.
  MovedToValue, ///< The same, where the result's type is `decltype(auto)`.
  Copied,       ///< Such a `return` in a lambda that captures it.
  Type,         ///< The range is its `decltype`.
};
/// `va_start` in a block. The range is the call.
struct StartVariadic {
  TokenRange lastParameter;
};

/// Something that decides whether an instantiation keeps a part of a template.
struct UseGuard {
  /// A later guard names what a Declaration or a Parameter of the block declares.
  enum class Kind : std::uint8_t { Then, Else, Expansion, Declaration, Parameter };
  bool operator==(const UseGuard&) const = default;

  Kind kind = Kind::Then;
  /// The condition of an `if constexpr`, the name of a pack, or the whole declaration.
  TokenRange subject;
  /// Those of a declaration that has several, since no guard need use them all.
  std::vector<std::string> variables = {};
  /// The captures that a declaration reads, which are const in the block.
  std::vector<std::string> copies = {};
};
/// All those around one use, outermost first.
using UseGuards = std::vector<UseGuard>;

/// A variable that a closure captures.
struct Capture {
  enum class Kind : std::uint8_t { Copy, ConstCopy, Reference, Retained, This, RetainedThis };
  Kind kind = Kind::Copy;
  std::string name = {};
  bool isPack = false;
  /// How a Retained capture gets its reference.
  Transfer transfer = {};
  /// The name in a lambda's capture list, if it is there.
  std::optional<TokenIndex> written = {};
  /// If there are any, an instantiation holds it only if it keeps one of these uses.
  std::vector<UseGuards> usedIf = {};
  /// It is a `__block` variable that the optimiser keeps on the stack.
  bool isOnStack = false;
  const char* removedBecause = nullptr;
};
/// Makes a lambda own what it captures by copy. The range is the `]` of its capture list.
struct OwnCaptures {
  std::vector<Capture> captures;
};
/// A closure's body that declares the name of a capture, and so needs a scope of its own.
struct NestBody {};
/// `__func__`, in text that moves into a lambda.
struct FunctionName {
  std::string name;
};
/// What lies between a literal's caret and its body.
struct BlockHead {
  /// Those that come first.
  std::optional<TokenRange> attributes = {};
  std::optional<TokenRange> resultType = {};
  /// With their parentheses.
  std::optional<TokenRange> parameters = {};
  /// What a result such as `int (*…)(int)` has after the parameters.
  std::optional<TokenRange> restOfResult = {};
  bool hasTrailingResult = false;
  /// If `resultType` is in truth the name of a function type, how many parameters that has.
  std::optional<unsigned> unnamedParameters = {};
  /// The types of the parameters that are classes whose moves would show.
  std::vector<Specifiers> received = {};
  bool isVariadic = false;
};
struct BlockLiteral {
  BlockHead head;
  TokenRange body;
  /// Of all the instantiations together.
  std::vector<Capture> captures;
  /// False in a template that is never instantiated, whose captures nobody knows.
  bool capturesKnown = false;
  /// An instantiation may have no use for some of them.
  bool capturesVary = false;
  /// By the optimiser, whose reason is with the literal's transfer.
  bool isBuiltOnHeap = false;
};

/// Spells out the `this` of a call, so that it can be counted.
enum class ImpliedThis : std::uint8_t { Held, Consumed };
/// The same for a call of a conversion function.
enum class ImpliedConversion : std::uint8_t {
  Always,
  IfAny, ///< In a template, where another instantiation may have none.
};
/// The same for a chain of `operator->`.
struct ImpliedArrows {
  bool operator==(const ImpliedArrows&) const = default;

  unsigned count = 0;
};
/// A use of an atomic `assign` property, whose field stays a plain pointer.
enum class AccessAtomically : std::uint8_t { Read, Write };
/// Notes the class of a `new`, for the message if `this` escapes a constructor that throws.
struct NameConstruction {
  TokenRange type;
};
/// A cast that must not look behind a tagged pointer.
struct TagAwareCast {
  bool operator==(const TagAwareCast&) const = default;

  enum class Syntax : std::uint8_t { Dynamic, Static, CStyle, Functional };
  Syntax syntax = Syntax::Static;
  TokenRange operand;
};
/// Holds an object that is called through a reference, or that is in a slot passed by reference.
struct HoldObject {
  bool operator==(const HoldObject&) const = default;

  bool consumed = false;
};
/// Passes a slot as it is in the instantiations that bind a reference to it, and holds its value in
/// the others. The type of what is called tells them apart, or else that of its parameter.
struct SlotOrValue {
  bool operator==(const SlotOrValue&) const = default;

  std::optional<TokenRange> callee = {};
};
/// The same where neither does, so that the value is held in all of them.
struct PassSlot {};
/// Awaits a managed object through a reference. GCC 12 would copy one that a call leads to.
struct AwaitInPlace {};
/// A part of a suspending expression that runs in a lambda. See Shelters.h.
struct Shelter {
  bool givesReference = false;
  /// An owning type that is only tested would be one more temporary.
  bool givesTruth = false;
  /// Only the literal's lambda is sheltered.
  bool isBlock = false;
  /// For bare braces.
  std::string typeName = {};
};
/// Gives a consuming call a place to note references until all its arguments have been evaluated.
struct GuardHandOver {
  /// How many of them are consumed or could throw.
  unsigned arguments = 0;
};
/// `slot->~Alias()`, which names a plain pointer where the slot has an owning type.
struct EndSlot {
  TokenRange slot;
  bool throughPointer = false;
};
/// An assignment to a slot, by its runtime name.
struct Store {
  Ownership ownership = Ownership::Strong;
  TokenRange slot;
};
/// The expression of `{ make() } -> std::same_as<Node*>`, where the argument is an owning type.
struct AsSlotType {};
/// Keeps the `const` of `const auto*` when the star is dropped.
struct AddConst {};
/// A `std::move` whose slot another operand may read, or that no strong slot takes from.
enum class MoveLate : std::uint8_t { AtStore, AtUse, AtEnd, Never };
/// A temporary that something could move from, and so is given a copy of.
struct KeepTemporary {};
/// A temporary that stands in for an lvalue, and so is passed as one.
struct LendCopy {};
/// The value of a slot that a throwing destructor could leave made but never destroyed.
struct InitialiseLate {
  bool operator==(const InitialiseLate&) const = default;

  /// Otherwise the slot takes its type from the value.
  bool hasWrittenType = false;
  /// For a closure's result, the body, whose locals it must wait for too.
  std::optional<TokenRange> body = {};
};
/// An initialiser that reads its own variable, which must be nil by then.
struct ClearFirst {
  std::string variable;
};
/// Makes a function or function object safe for library code to call.
struct AdaptCallable {
  enum class Form : std::uint8_t {
    ByCopy,
    InPlace,      ///< The library calls the very object that it is given.
    InPlacePlain, ///< The same, and that must be given plain pointers.
    Lasting,      ///< The library may keep a reference to a function or a pointer variable.
    OrEmpty,      ///< It may be nil, and then makes an empty `std::function`.
  };
  /// In the order in which they nest, since a function's adapter is an object. A plain object has
  /// one signature, with a plain managed pointer in it.
  enum class Subject : std::uint8_t { Object, PlainObject, Function, Block };

  Form form = Form::ByCopy;
  /// Set in a template, whose instantiations may differ. Any other value is left as it is.
  std::optional<Subject> only = {};
};
/// Makes a `std::variant` choose the alternative that it would for a plain pointer.
struct PickAlternative {};
/// Lets a value become the slot that a converting constructor takes, which is a second conversion.
struct ConvertInBraces {
  bool isComma = false;
};
/// Gives the library plain pointers or adapters, in place of the elements that it converts.
enum class LendElements : std::uint8_t { OfRange, OfPair };
/// Lets a function object be called with slots. The range is the first token of a call operator.
struct AcceptSlots {};
/// Passes a slot's address through an autoreleasing temporary.
struct OutParameter {
  /// The parameter's type is a template argument, and so may turn out not to be autoreleasing.
  bool undecided = false;
  /// What a declared convention says the callee writes.
  Role role = Role::Unstated;
};
/// Gives an array of slots to a library that reads it as plain pointers.
struct LendSlots {};
/// Retains an argument for a callee that consumes it only on success.
struct Pledge {};
/// Releases a call's pledges again if it failed.
struct SettlePledges {
  bool operator==(const SettlePledges&) const = default;

  unsigned arguments = 0;
  bool succeedsWithZero = false;
};
/// An argument that could throw, in a call with a GuardHandOver.
struct NoteEvaluated {};
/// Stores a call's out-parameters as soon as it returns.
struct WriteBack {
  /// A Temporary is a class that the expression only refers to, and so need not be moved.
  enum class Result : std::uint8_t { Void, Value, Temporary };

  unsigned parameters = 0;
  Result result = Result::Value;
};
/// A `void` call through a weak slot.
struct SkipIfNil {
  struct Effect {
    TokenRange argument;
    bool isConsumed = false;
  };

  TokenRange receiver;
  bool isStatement = false;
  /// In another instantiation the receiver may be any type with `->`.
  bool generic = false;
  /// The arguments that have effects, which happen even if the call does not.
  std::vector<Effect> effects;
  bool callsBlock = false;
};

// ---- Variables and functions.

/// Starts a plain variable as nil. The range is the token after its declarator.
struct StartNil {
  bool isArray = false;
};
/// Releases a plain local when its scope ends. The range is the token after its declarator.
struct ReleaseAtExit {
  std::string name;
};
/// Initialises a static before any that has to run code. The range is its name.
struct InitialiseEarly {};
/// Releases such a static where it would have been. The range is its declaration's semicolon.
struct ReleaseInOrder {
  std::vector<std::string> names;
  bool isInline = false;
};
/// A `__block` variable. The range is its name.
struct SharedVariable {
  enum class Place : std::uint8_t { Statement, InitStatement, Condition, RangeLoop };
  enum class Type : std::uint8_t {
    Written,
    Defined, ///< By this very declaration.
    Auto,
    Template, ///< A class template, whose arguments are deduced.
  };

  [[nodiscard]] bool isDeduced() const { return type >= Type::Auto; }
  [[nodiscard]] bool canBeOnStack() const {
    return !isDeduced() && alignment == 1 &&
           (place == Place::Statement || (place == Place::InitStatement && !hasSiblings));
  }

  std::string name;
  Place place = Place::Statement;
  Type type = Type::Written;
  Specifiers specifiers;
  TokenRange declarator;
  /// Its first token, which is `end` if there is none.
  TokenIndex initialiser = 0;
  /// The token after the initialiser.
  TokenIndex end = 0;
  /// Whether the declaration has other declarators.
  bool hasSiblings = false;
  bool convertsImplicitly = false;
  /// Its value is a whole object from an expression that suspends. GCC 12's `new` would copy its
  /// bytes.
  bool isAwaited = false;
  /// These two are for a deduced type.
  bool isConst = false;
  bool isMadeInPlace = false;
  bool hasPrivateDestructor = false;
  unsigned alignment = 1;
  const char* onStackBecause = nullptr;
};
/// A `return` that may follow another, which a destructor cut short. The range is the statement.
struct ForgetResult {
  bool operator==(const ForgetResult&) const = default;

  TokenRange body;
  bool isLate = false;
};
/// Releases what a constructor consumes if it throws before its prologue. The range is its
/// initialisers and its body.
struct ReleaseOnFailure {
  bool operator==(const ReleaseOnFailure&) const = default;

  std::vector<std::string> names;
};
/// Moves a range-based `for`'s variable into the body, where it is an ordinary local. The range is
/// the variable's declaration.
struct LoopVariable {
  std::string name;
  Transfer transfer;
  bool addsConst = false;
  bool releasedAtExit = false;
  TokenRange body;
  /// The loop's range, if its iterator makes a class that must be made in the variable.
  std::optional<TokenRange> followedInBody = {};
};

/// A `for` whose condition declares a slot. GCC before 15 would destroy that before the increment,
/// so the loop is taken apart. The range is the loop.
struct LoopCondition {
  TokenRange declaration;
  TokenRange increment;
};

/// What a function does on entry. The range is its body.
struct Prologue {
  struct Parameter {
    enum class Kind : std::uint8_t {
      Retained, ///< It is assigned to, so it owns its value like a local.
      Consumed, ///< It came with a reference, to be released on exit.
      Shadowed, ///< A local with an owning type takes its name.
      Deduced,  ///< The same for a lambda's `auto`, which must be strong whatever it was given.
      Restored, ///< It has an owning type and may be overwritten, but its argument must last.
      Out,      ///< It points at where an owned pointer goes, which the body sees as a strong slot.
      InOut,    ///< The same, where one is there already.
    };
    Kind kind = Kind::Retained;
    std::string name;
    /// How a Shadowed parameter initialises its local.
    Transfer transfer = {};
    bool isPack = false;
    /// A local that takes its name must be `const` too.
    bool isConst = false;
    /// For Deduced: in some instantiation it is a class whose moves would show.
    bool isReceived = false;
    const char* removedBecause = nullptr;
  };
  /// Runs a coroutine's body in a frame that also holds its arguments.
  struct Coroutine {
    struct Parameter {
      std::string name;
      bool isPack = false;
      bool heldByFrame = false;
      bool isWeak = false;
      /// In some instantiation it is a class whose moves would show.
      bool isReceived = false;
    };
    TokenRange resultType;
    std::vector<Parameter> parameters;
    bool holdsThis = false;
  };

  std::vector<Parameter> parameters = {};
  std::optional<Coroutine> coroutine = {};
};

// ---- What only the optimiser adds.

/// Starts to count a variable that was borrowed so far. The range is the rest of a block, with its
/// closing brace, or else one statement.
struct HoldFromHere {
  std::string name;
  bool needsBraces = false;
};
/// Marks an inline function whose convention has changed. The range is its first token.
struct MarkConvention {
  enum class Kind : std::uint8_t { OwnedResult, BorrowedResult, TakesOffers };
  Kind kind = Kind::OwnedResult;
};

/// In the order in which they nest, innermost first, where they have the same range.
using Action =
    std::variant<DropKeyword, AskOfBothForms, Literal, Pool, MentionCapture, RewriteType, MarkClass,
                 RenameParameter, UseShared, UseReceived, StartVariadic, OwnCaptures, NestBody,
                 FunctionName, Shelter, BlockLiteral, ImpliedThis, ImpliedConversion, ImpliedArrows,
                 AccessAtomically, NameConstruction, TagAwareCast, HoldObject, SlotOrValue,
                 PassSlot, AwaitInPlace, GuardHandOver, EndSlot, Store, SettlePledges, MoveLate,
                 Transfer, KeepTemporary, LendCopy, Pledge, LendSlots, AsSlotType, AddConst,
                 InitialiseLate, ClearFirst, AdaptCallable, PickAlternative, ConvertInBraces,
                 LendElements, AcceptSlots, OutParameter, NoteEvaluated, WriteBack, SkipIfNil,
                 StartNil, InitialiseEarly, ReleaseInOrder, SharedVariable, ReleaseAtExit,
                 SplitDeclaration, ForgetResult, LoopVariable, LoopCondition, Prologue,
                 ReleaseOnFailure, HoldFromHere, MarkConvention, TwinTemplate>;

struct Operation {
  TokenRange range;
  Action action;
  /// Why the optimiser found it needless, if it did. It is then not rendered.
  const char* removedBecause = nullptr;
};

/// The name of a parameter whose own name a local has taken.
inline std::string shadowedName(llvm::StringRef name) { return "arc_" + name.str(); }

} // namespace arc_rewrite
