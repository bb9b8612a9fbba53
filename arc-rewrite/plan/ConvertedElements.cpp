#include "plan/ConvertedElements.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallableTypes.h"
#include "plan/LibraryArguments.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isPair(QualType type) { return isStandard(type->getAsCXXRecordDecl(), {"pair"}); }

/// What an iterator reads or inserts, or a container holds. Null for any other type.
QualType elementOf(QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition())
    return type->isPointerType() ? type->getPointeeType() : QualType();
  if (isStandard(record, {"back_insert_iterator", "front_insert_iterator", "insert_iterator"}))
    return elementOf(standardArgumentsOf(type).front());
  const auto* alias = record->lookup(&record->getASTContext().Idents.get("value_type"))
                          .find_first<TypedefNameDecl>();
  return alias ? alias->getUnderlyingType() : QualType();
}

/// Whether the class is made from a managed pointer only by constructors that take it plain.
bool isMadeFromPlainPointer(const Model& model, const CXXRecordDecl* record) {
  if (!record || !record->hasDefinition() || !model.unit.inDialect(record->getLocation()))
    return false;
  SmallVector<const FunctionDecl*> constructors(record->ctors());
  for (const Decl* member : record->decls())
    if (const auto* generic = dyn_cast<FunctionTemplateDecl>(member);
        generic && isa<CXXConstructorDecl>(generic->getTemplatedDecl()))
      llvm::append_range(constructors, generic->specializations());
  llvm::erase_if(constructors, [](const FunctionDecl* each) {
    return !each->isUsed() || each->getNumParams() == 0 || each->getMinRequiredArguments() > 1 ||
           !isManagedPointer(each->getParamDecl(0)->getType().getNonReferenceType());
  });
  return !constructors.empty() && llvm::all_of(constructors, [&](const FunctionDecl* each) {
    return takesPlainPointer(model, each->getParamDecl(0));
  });
}

bool needsLending(const Model& model, QualType from, QualType to) {
  if (from.isNull() || to.isNull())
    return false;
  if (isPair(from) && isPair(to))
    return needsLending(model, standardArgumentsOf(from).back(), standardArgumentsOf(to).back());
  if (from->isFunctionPointerType())
    return passesManagedPointers(from->getPointeeType()) &&
           isStandard(to->getAsCXXRecordDecl(), {"function", "move_only_function"});
  return isManagedPointer(from) && isMadeFromPlainPointer(model, to->getAsCXXRecordDecl());
}

/// The type of the elements that the call makes, or null.
QualType elementMadeBy(const Call& call) {
  const auto* method = dyn_cast<CXXMethodDecl>(call.callee);
  if (!method)
    return isStandard(call.callee, {"copy"}) ? elementOf(call.arguments.back().type) : QualType();
  if (!isa<CXXConstructorDecl>(method) && method->getOverloadedOperator() != OO_Equal &&
      !isStandard(method, {"assign", "emplace", "emplace_back", "insert"}))
    return {};
  const QualType owner = method->getFunctionObjectParameterType();
  return isPair(owner) ? owner : elementOf(owner);
}

/// Both ends are taken by value, and have one deduced type.
bool isEndOfRange(const Model& model, const Call& call, const Call::Argument& argument) {
  return isDeducedByLibrary(model.unit, call, argument) && !argument.type->isReferenceType() &&
         llvm::count_if(call.arguments, [&](const Call::Argument& each) {
           return each.parameter &&
                  ASTContext::hasSameType(patternOf(each.parameter)->getType(),
                                          patternOf(argument.parameter)->getType());
         }) == 2;
}

} // namespace

std::optional<LendElements> lendingFor(const Model& model, const Call& call,
                                       const Call::Argument& argument) {
  if (!argument.parameter || !isStandard(call.callee) || !call.callee->getPrimaryTemplate())
    return std::nullopt;
  const QualType given = argument.type.getNonReferenceType();
  if (isPair(given) && call.arguments.size() == 1 &&
      needsLending(model, given, elementMadeBy(call)))
    return LendElements::OfPair;
  if (isEndOfRange(model, call, argument) &&
      needsLending(model, elementOf(given), elementMadeBy(call)))
    return LendElements::OfRange;
  return std::nullopt;
}

} // namespace arc_rewrite
