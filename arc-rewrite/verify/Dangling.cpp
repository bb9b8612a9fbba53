// Clang keeps no instantiation stack for code that has no error, so the walk notes who uses whom.
#include "verify/Dangling.h"

#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/DynamicRecursiveASTVisitor.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isStrongTemporary(const Expr* object) {
  const CXXRecordDecl* record = object->IgnoreParenImpCasts()->getType()->getAsCXXRecordDecl();
  return record && isInRuntimeNamespace(record) && record->getName() == "Strong" &&
         object->IgnoreParenImpCasts()->isPRValue();
}

bool isPointerFromTemporary(const Expr* value) {
  if (!value || value->getType().isNull() || !value->getType()->isPointerType())
    return false;
  const auto* call = dyn_cast<CXXMemberCallExpr>(value->IgnoreParenCasts());
  return call && isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl()) &&
         isStrongTemporary(call->getImplicitObjectArgument());
}

class DanglingFinder : public DynamicRecursiveASTVisitor {
public:
  explicit DanglingFinder(const Unit& unit) : unit_(unit) {}

  void search(FunctionDecl* function) {
    current_ = function;
    TraverseDecl(function);
  }

  [[nodiscard]] llvm::ArrayRef<const FunctionDecl*> culprits() const {
    return culprits_.getArrayRef();
  }

  /// Invalid if no chain of uses leads back to a file that has opted in.
  [[nodiscard]] SourceLocation requestFor(const FunctionDecl* function) const {
    llvm::SmallPtrSet<const FunctionDecl*, 16> seen;
    for (; function && seen.insert(function).second; function = firstUsers_.lookup(function))
      if (unit_.inDialect(function->getPointOfInstantiation()))
        return function->getPointOfInstantiation();
    return {};
  }

  bool VisitVarDecl(VarDecl* variable) override {
    return isa<ParmVarDecl>(variable) || keeps(variable->getInit());
  }
  bool VisitBinaryOperator(BinaryOperator* operation) override {
    return operation->getOpcode() != BO_Assign || isUnretainedElement(operation->getLHS()) ||
           keeps(operation->getRHS());
  }
  bool VisitCXXNewExpr(CXXNewExpr* creation) override { return keeps(creation->getInitializer()); }
  bool VisitReturnStmt(ReturnStmt* statement) override { return keeps(statement->getRetValue()); }
  bool VisitCXXConstructorDecl(CXXConstructorDecl* constructor) override {
    return llvm::all_of(constructor->inits(),
                        [&](const CXXCtorInitializer* each) { return keeps(each->getInit()); });
  }

  bool VisitDeclRefExpr(DeclRefExpr* reference) override { return uses(reference->getDecl()); }
  bool VisitMemberExpr(MemberExpr* member) override { return uses(member->getMemberDecl()); }
  bool VisitCXXConstructExpr(CXXConstructExpr* construction) override {
    const CXXConstructorDecl* constructor = construction->getConstructor();
    // Virtual functions are instantiated for the vtable, and no expression names them.
    if (constructor->getParent()->isPolymorphic() &&
        withVtable_.insert(constructor->getParent()).second)
      for (const CXXMethodDecl* method : constructor->getParent()->methods())
        if (method->isVirtual())
          uses(method);
    return uses(constructor);
  }

private:
  /// A standard algorithm reaches plain pointers through an iterator only if the user asked for
  /// unretained elements, and so answers for them.
  [[nodiscard]] bool isUnretainedElement(const Expr* slot) const {
    const auto* call = dyn_cast<CXXOperatorCallExpr>(slot);
    return call && call->getOperator() == OO_Star && isManagedPointer(slot->getType()) &&
           isStandard(current_);
  }

  bool keeps(const Expr* value) {
    // The runtime knows what it is doing.
    if (isPointerFromTemporary(value) &&
        unit_.files.roleOf(current_->getLocation()) != FileRole::Runtime)
      culprits_.insert(current_);
    return true;
  }

  bool uses(const ValueDecl* used) {
    if (const auto* function = dyn_cast<FunctionDecl>(used))
      firstUsers_.try_emplace(function, current_);
    return true;
  }

  const Unit& unit_;
  const FunctionDecl* current_ = nullptr;
  llvm::SetVector<const FunctionDecl*> culprits_;
  llvm::DenseMap<const FunctionDecl*, const FunctionDecl*> firstUsers_;
  llvm::DenseSet<const CXXRecordDecl*> withVtable_;
};

} // namespace

std::vector<Objection> findDanglingPointers(const Unit& output,
                                            llvm::ArrayRef<FunctionDecl*> instantiations,
                                            UserLines& lines) {
  DanglingFinder finder(output);
  for (FunctionDecl* function : instantiations)
    if (!output.inDialect(function->getLocation()))
      finder.search(function);

  std::vector<Objection> objections;
  for (const FunctionDecl* culprit : finder.culprits()) {
    const UserLine definition = lines.of(culprit->getLocation(), output.sources);
    const UserLine request = lines.of(finder.requestFor(culprit), output.sources);
    objections.push_back({{request ? request : definition,
                           "a library template would keep a plain pointer to an object that it has "
                           "already released"},
                          {{definition, "in '" + culprit->getNameAsString() + "'"}}});
  }
  return objections;
}

} // namespace arc_rewrite
