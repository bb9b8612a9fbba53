// Refuses treating strong and weak slots as bytes, which changes them with no counting.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <llvm/ADT/StringSwitch.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The name of a C library function, without what its builtin and fortified forms add.
StringRef libraryName(const FunctionDecl* function) {
  if (!function || !function->getIdentifier() ||
      !(function->isExternC() || function->getBuiltinID() || isStandard(function)))
    return {};
  StringRef name = function->getName();
  name.consume_front("__builtin_");
  name.consume_back("_chk");
  name.consume_back("_inline");
  return name.ltrim('_');
}

/// The argument that points at the bytes which the call overwrites.
const Expr* destinationOf(const CallExpr* call) {
  const StringRef name = libraryName(call->getDirectCallee());
  // The members are those of the standard streams.
  const unsigned index =
      isa<CXXMemberCallExpr>(call)
          ? llvm::StringSwitch<unsigned>(name)
                .Cases({"read", "readsome", "sgetn"}, 0)
                .Default(UINT_MAX)
          : llvm::StringSwitch<unsigned>(name)
                .Cases({"memcpy", "mempcpy", "memmove", "memset", "memset_explicit"}, 0)
                .Cases({"bzero", "explicit_bzero", "fread"}, 0)
                .Cases({"bcopy", "read", "pread", "recv"}, 1)
                .Default(UINT_MAX);
  return index < call->getNumArgs() ? call->getArg(index) : nullptr;
}

/// The pointer before any casts, and before any offsets into an array of slots. An offset into a
/// class usually leads to its plain fields.
const Expr* startOf(const Expr* pointer) {
  pointer = pointer->IgnoreParenCasts();
  const auto* offset = dyn_cast<BinaryOperator>(pointer);
  if (!offset || !offset->isAdditiveOp() || !offset->getType()->isPointerType())
    return pointer;
  const Expr* start =
      startOf(offset->getLHS()->getType()->isPointerType() ? offset->getLHS() : offset->getRHS());
  return underlyingManagedPointer(start->getType()).isNull() ? pointer : start;
}

bool allocatesBytes(StringRef function) {
  return llvm::is_contained<ArrayRef<StringRef>>(
      {"malloc", "calloc", "realloc", "reallocarray", "aligned_alloc", "alloca"}, function);
}

class RawBytes : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitCallExpr(CallExpr* call) override {
    if (call->isTypeDependent())
      return true;
    const FunctionDecl* callee = call->getDirectCallee();
    if (isStandard(callee, {"bit_cast"}))
      checkBitCast(call);
    const Expr* destination = destinationOf(call);
    if (!destination || !leadsToSlots(startOf(destination)))
      return true;
    refuse(call->getSourceRange(),
           "'" + callee->getName() +
               "' would overwrite strong or weak slots without counting; assign them, or use "
               "'std::copy' or 'std::fill'");
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    if (isa<BuiltinBitCastExpr>(cast))
      checkBitCast(cast);
    const auto* call = dyn_cast<CallExpr>(cast->getSubExpr()->IgnoreParenCasts());
    const StringRef allocator = call ? libraryName(call->getDirectCallee()) : "";
    if (allocatesBytes(allocator) && leadsToSlots(cast) && !isInAllocator())
      refuse(cast->getSourceRange(),
             "'" + allocator +
                 "' gives bytes in which strong or weak slots are never started or released; use "
                 "'new' or 'std::vector'");
    return true;
  }

  bool VisitAsmStmt(AsmStmt* statement) override {
    for (const Expr* output : statement->outputs())
      if (!output->isTypeDependent() &&
          holdsCountedSlot(unit(), output->getType(), ownershipOf(unit(), output)))
        refuse(output->getSourceRange(),
               "assembly would overwrite a strong or weak slot without counting; "
               "give it an '__unsafe_unretained' variable");
    return true;
  }

private:
  [[nodiscard]] bool leadsToSlots(const Expr* pointer) const {
    const QualType target = layerBelow(pointer->getType());
    return !target.isNull() && !target->isDependentType() &&
           holdsCountedSlot(unit(), target, ownershipOf(unit(), pointer));
  }

  /// A container constructs and destroys the elements in the memory that its allocator gives it.
  [[nodiscard]] bool isInAllocator() const {
    const auto* method = dyn_cast_or_null<CXXMethodDecl>(function());
    return method && method->getIdentifier() && method->getName() == "allocate";
  }

  void checkBitCast(const Expr* cast) {
    if (holdsCountedSlot(unit(), cast->getType(), Ownership::Strong))
      refuse(cast->getSourceRange(), "a bit cast would make " + quoted(cast->getType()) +
                                         " without counting; copy it, or convert a 'void *' with "
                                         "a '__bridge' cast");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForRawBytes(const Model& model, Findings& findings) {
  return std::make_unique<RawBytes>(model, findings);
}

} // namespace arc_rewrite
