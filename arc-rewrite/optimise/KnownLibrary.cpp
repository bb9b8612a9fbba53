#include "optimise/KnownLibrary.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// What a function does to the values that it works on. None of these throws, except for want of
/// memory.
enum class Access : std::uint8_t { Unknown, Reads, Adds, Overwrites };

bool isNamed(const NamedDecl* declaration, ArrayRef<StringRef> names) {
  return declaration->getIdentifier() && llvm::is_contained(names, declaration->getName());
}

/// Their names are the implementation's own. Those of streams, inserters and views do more
/// than point.
bool isIterator(const CXXRecordDecl* record) {
  const StringRef name = record->getName();
  return name == "reverse_iterator" || name == "_Bit_reference" ||
         (name.starts_with("_") && name.contains_insensitive("iter") &&
          record->getDeclContext()->isNamespace());
}

bool isKnownClass(const CXXRecordDecl* record) {
  return isIterator(record) || isContainer(record) ||
         isNamed(record,
                 {"allocator", "basic_string", "basic_string_view", "char_traits", "equal_to",
                  "greater", "hash", "initializer_list", "less", "linear_congruential_engine",
                  "mersenne_twister_engine", "numeric_limits", "pair", "span", "tuple"});
}

Access accessOfMember(const CXXMethodDecl* method) {
  const CXXRecordDecl* record = method->getParent();
  if (isIterator(record) || isNamed(record, {"numeric_limits"}) ||
      llvm::is_contained({OO_Call, OO_EqualEqual, OO_ExclaimEqual},
                         method->getOverloadedOperator()) ||
      isNamed(method, {"back",     "begin", "c_str",      "capacity",    "cbegin", "cend",
                       "contains", "count", "data",       "empty",       "end",    "equal_range",
                       "find",     "front", "length",     "lower_bound", "rbegin", "rend",
                       "size",     "top",   "upper_bound"}))
    return Access::Reads;
  if (method->getOverloadedOperator() == OO_Subscript)
    return record->getName().ends_with("map") ? Access::Adds : Access::Reads;
  if (isNamed(method, {"emplace_back", "push", "push_back", "push_front", "reserve"}))
    return Access::Adds;
  // The members of a string that take a position check it.
  const bool takesPosition = record->getName().starts_with("basic_string") &&
                             (method->getNumParams() > 2 || method->getIdentifier());
  const bool overwrites =
      isa<CXXConstructorDecl, CXXDestructorDecl>(method) ||
      llvm::is_contained({OO_Equal, OO_PlusEqual}, method->getOverloadedOperator()) ||
      isNamed(method, {"assign", "clear", "emplace", "erase", "fill", "insert", "pop", "pop_back",
                       "pop_front", "resize", "swap", "try_emplace"});
  return overwrites && !takesPosition ? Access::Overwrites : Access::Unknown;
}

Access accessOf(const FunctionDecl* function) {
  if (const auto* method = dyn_cast<CXXMethodDecl>(function))
    return isKnownClass(method->getParent()) ? accessOfMember(method) : Access::Unknown;
  if (passesSlotOn(function) ||
      llvm::is_contained({OO_EqualEqual, OO_ExclaimEqual, OO_Less, OO_LessEqual, OO_Greater,
                          OO_GreaterEqual, OO_Spaceship, OO_Plus, OO_Minus},
                         function->getOverloadedOperator()) ||
      isStandard(function,
                 {"abs",   "all_of",      "any_of",   "begin",       "binary_search", "ceil",
                  "clamp", "count",       "count_if", "distance",    "end",           "fabs",
                  "find",  "find_if",     "floor",    "for_each",    "get",           "lower_bound",
                  "max",   "max_element", "min",      "min_element", "next",          "none_of",
                  "pow",   "prev",        "size",     "sqrt",        "upper_bound"}))
    return Access::Reads;
  return isStandard(function, {"accumulate", "copy", "fill", "make_pair", "reverse", "sort", "swap",
                               "to_string"})
             ? Access::Overwrites
             : Access::Unknown;
}

/// The library calls one from destructors, which the search for callbacks does not follow.
bool isAllocator(const CXXRecordDecl* record) {
  const IdentifierInfo& name = record->getASTContext().Idents.get("deallocate");
  return record->hasDefinition() &&
         (!record->lookup(&name).empty() ||
          llvm::any_of(record->bases(), [](const CXXBaseSpecifier& base) {
            return isAllocator(base.getType()->getAsCXXRecordDecl());
          }));
}

/// Looks through everything that a function's types lead to, short of managed objects.
class TypeCheck {
public:
  TypeCheck(const Unit& unit, Access access) : unit_(unit), access_(access) {}

  bool allows(const FunctionDecl* function) {
    const auto* method = dyn_cast<CXXMethodDecl>(function);
    const TemplateArgumentList* arguments = function->getTemplateSpecializationArgs();
    return (!method || allows(method->getParent())) &&
           (!arguments || allows(arguments->asArray())) &&
           llvm::all_of(function->parameters(),
                        [&](const ParmVarDecl* each) { return allows(each->getType()); });
  }

private:
  bool allows(QualType type) {
    if (isManagedPointer(type))
      return allowsSlot(type, ownershipOf(type));
    if (const QualType below = layerBelow(type); !below.isNull())
      return allows(below);
    const CXXRecordDecl* record = type->getAsCXXRecordDecl();
    return !record || allows(record);
  }

  /// Reading a weak slot counts, and so does copying a block.
  [[nodiscard]] bool allowsSlot(QualType type, Ownership ownership) const {
    return access_ != Access::Overwrites && ownership != Ownership::Weak &&
           !type->isBlockPointerType();
  }

  bool allows(ArrayRef<TemplateArgument> arguments) {
    return llvm::all_of(arguments, [&](const TemplateArgument& each) {
      if (each.getKind() == TemplateArgument::Pack)
        return allows(each.pack_elements());
      return each.getKind() != TemplateArgument::Type || allows(each.getAsType());
    });
  }

  bool allows(const CXXRecordDecl* record) {
    if (!seen_.insert(record).second || isManagedClass(record))
      return true;
    if (isLibrary(unit_, record)) {
      const auto* instance = dyn_cast<ClassTemplateSpecializationDecl>(record);
      return isKnownClass(record) && (!instance || allows(instance->getTemplateArgs().asArray()));
    }
    // What the library does with a class of the user's shows in its body, except for the calls of
    // destructors, and the counting in a copy that is trivial to Clang.
    const QualType type = unit_.context.getCanonicalTagType(record);
    if (access_ != Access::Reads && isAllocator(record))
      return false;
    return access_ == Access::Reads || (record->hasDefinition() && record->hasTrivialDestructor() &&
                                        !mayHoldCountedSlot(unit_, type));
  }

  const Unit& unit_;
  Access access_;
  llvm::DenseSet<const CXXRecordDecl*> seen_;
};

/// Follows the calls in library code until they leave it.
class CallbackFinder {
public:
  explicit CallbackFinder(const Unit& unit) : unit_(unit) {}

  std::optional<std::vector<const FunctionDecl*>> run(const FunctionDecl* entry) {
    std::vector<const FunctionDecl*> callbacks;
    reached_.insert(entry);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
    for (std::size_t next = 0; next < reached_.size(); ++next) {
      if (!isLibrary(unit_, reached_[next]))
        callbacks.push_back(reached_[next]);
      else if (!follow(reached_[next]))
        return std::nullopt;
    }
    return callbacks;
  }

private:
  bool follow(const FunctionDecl* function) {
    const FunctionDecl* definition = function->getDefinition();
    if (!definition)
      return !isUsersExternTemplate(function);
    const auto* constructor = dyn_cast<CXXConstructorDecl>(definition);
    const auto followInitialiser = [&](const auto* each) { return follow(each->getInit()); };
    return (!constructor || llvm::all_of(constructor->inits(), followInitialiser)) &&
           follow(definition->getBody());
  }

  /// Its body is in another file, and unlike those that the library declares so, may call the user.
  [[nodiscard]] bool isUsersExternTemplate(const FunctionDecl* function) const {
    return function->getTemplateSpecializationKind() == TSK_ExplicitInstantiationDeclaration &&
           unit_.files.roleOf(function->getPointOfInstantiation()) != FileRole::Standard;
  }

  /// One that the user wrote could store or count without any call.
  bool followDefault(const Decl* owner, const Expr* value) {
    return isLibrary(unit_, owner) ? follow(value) : value->isEvaluatable(unit_.context);
  }

  bool follow(const Stmt* statement) {
    if (!statement)
      return true;
    if (const auto* call = dyn_cast<CallExpr>(statement);
        call && !isa<CXXPseudoDestructorExpr>(call->getCallee()->IgnoreParens())) {
      const auto* method = dyn_cast_or_null<CXXMethodDecl>(call->getDirectCallee());
      if (!call->getDirectCallee() || (method && method->isVirtual()))
        return false;
      reached_.insert(call->getDirectCallee());
    } else if (const auto* construction = dyn_cast<CXXConstructExpr>(statement)) {
      reached_.insert(construction->getConstructor());
    } else if (const auto* argument = dyn_cast<CXXDefaultArgExpr>(statement)) {
      return followDefault(argument->getParam(), argument->getExpr());
    } else if (const auto* comparison = dyn_cast<CXXRewrittenBinaryOperator>(statement)) {
      return follow(comparison->getSemanticForm());
    } else if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(statement)) {
      return followDefault(initialiser->getField(), initialiser->getExpr());
    }
    return llvm::all_of(statement->children(), [&](const Stmt* part) { return follow(part); });
  }

  const Unit& unit_;
  llvm::SetVector<const FunctionDecl*> reached_;
};

bool isQuietBuiltin(const FunctionDecl* function) {
  const Builtin::Context& builtins = function->getASTContext().BuiltinInfo;
  const unsigned builtin = function->getBuiltinID();
  return (builtin && (builtins.isConst(builtin) || builtins.isPure(builtin) ||
                      builtins.isConstWithoutErrnoAndExceptions(builtin))) ||
         (function->isExternC() &&
          isNamed(function, {"__assert_fail", "__builtin_trap", "__builtin_unreachable", "abort",
                             "memcmp", "memcpy", "memmove", "memset", "strcmp", "strlen"}));
}

bool isQuietInRuntime(const FunctionDecl* function) {
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  if (!method || !isManagedClass(method->getParent()))
    return false;
  return isRootClass(method->getParent())
             ? isa<CXXConstructorDecl>(method) || method->getOverloadedOperator() == OO_New
             : isNamed(method, {"boolValue", "doubleValue", "intValue", "length"});
}

/// The container under a stack or a queue may be the user's, and keep nothing.
bool adaptsOtherContainer(const FunctionDecl* function) {
  const auto* adaptor = dyn_cast<ClassTemplateSpecializationDecl>(function->getParent());
  return isStandard(adaptor, {"priority_queue", "queue", "stack"}) &&
         !isStandard(adaptor->getTemplateArgs()[1].getAsType()->getAsCXXRecordDecl());
}

} // namespace

bool isLibrary(const Unit& unit, const Decl* declaration) {
  const auto* function = dyn_cast<FunctionDecl>(declaration);
  const FileRole role = unit.files.roleOf(declaration->getLocation());
  return role == FileRole::Standard || role == FileRole::Runtime ||
         (function && !function->isDefined() &&
          (function->getBuiltinID() || function->isReplaceableGlobalAllocationFunction()));
}

std::optional<std::vector<const FunctionDecl*>> callbacksIfQuiet(const Unit& unit,
                                                                 const FunctionDecl* function) {

  using Callbacks = std::vector<const FunctionDecl*>;
  if (isQuietBuiltin(function))
    return Callbacks();
  if (unit.files.roleOf(function->getLocation()) != FileRole::Standard)
    return isQuietInRuntime(function) ? std::optional(Callbacks()) : std::nullopt;
  const Access access = accessOf(function);
  if (access == Access::Unknown || !TypeCheck(unit, access).allows(function))
    return std::nullopt;
  return CallbackFinder(unit).run(function);
}

bool appendsItsArgument(const FunctionDecl* function) {
  if (!isStandard(function, {"push", "push_back", "push_front"}) || function->getNumParams() != 1)
    return false;
  const QualType element = function->getParamDecl(0)->getType().getNonReferenceType();
  // The container could be a library's own, which holds nothing.
  return isManagedPointer(element) && !isForeignPointer(element) &&
         ownershipOf(element) == Ownership::Strong && !adaptsOtherContainer(function);
}

} // namespace arc_rewrite
