// Plans the captures of lambdas, and blocks, which become lambdas.
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/Planners.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The class that `this` points to in a function, closure or default member initialiser.
const CXXRecordDecl* enclosingClass(const DeclContext* context) {
  for (; context; context = context->getParent())
    if (const auto* record = dyn_cast<CXXRecordDecl>(context); record && !record->isLambda())
      return record;
  return nullptr;
}

/// A block copies from a const value, and a lambda from the variable as it is.
bool copiesDifferentlyIfConst(QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record && record->hasDefinition() && !isStandard(record) &&
         llvm::any_of(record->decls(), [](const Decl* member) {
           const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(member->getAsFunction());
           unsigned qualifiers = Qualifiers::Const;
           return constructor && (constructor->isTemplated() ||
                                  (constructor->isCopyConstructor(qualifiers) && qualifiers == 0));
         });
}

/// Instantiations may capture different things, and the one text must serve them all.
void addCapture(std::vector<Capture>& captures, Capture capture) {
  const auto same =
      llvm::find_if(captures, [&](const Capture& each) { return each.name == capture.name; });
  if (same == captures.end())
    captures.push_back(std::move(capture));
  else if (capture.kind > same->kind)
    *same = std::move(capture);
}

class ClosurePlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitLambdaExpr(LambdaExpr* lambda) override {
    for (const LambdaCapture& written : lambda->captures()) {
      std::optional<Capture> capture;
      if (written.getCaptureKind() == LCK_This &&
          (written.isExplicit() || lambda->getCaptureDefault() == LCD_ByCopy))
        capture = captureOfThis(lambda->getLambdaClass());
      else if (written.getCaptureKind() == LCK_ByCopy && !lambda->isInitCapture(&written))
        capture = captureOf(written.getCapturedVar(), Use::Owner, written.getLocation());
      if (!capture || capture->kind < Capture::Kind::Retained)
        continue;
      if (written.isExplicit() && !written.capturesThis())
        capture->written = tokens().indexOf(written.getLocation());
      nestIfRedeclared(lambda->getCompoundStmtBody(), capture->name);
      if (const auto closing = builder().locate(lambda->getIntroducerRange().getEnd()))
        addCapture(builder().add(*closing, OwnCaptures{}).captures, std::move(*capture));
    }
    return true;
  }

  bool VisitBlockExpr(BlockExpr* literal) override {
    const BlockDecl* block = literal->getBlockDecl();
    const auto range = builder().locate(literal->getSourceRange());
    const auto body = builder().locate(block->getBody()->getSourceRange());
    if (!range || !body)
      return true;
    BlockLiteral& planned = builder().add(*range, BlockLiteral{});
    if (block->getSignatureAsWritten()) // An instantiation has none.
      readHead(block, {range->first, body->first}, planned);
    if (inPattern())
      return true;
    planned.capturesKnown = true;
    for (const BlockDecl::Capture& captured : block->captures())
      addCapture(planned.captures,
                 captureOf(captured.getVariable(), Use::HeldArgument, literal->getCaretLocation()));
    for (const Capture& capture : planned.captures)
      nestIfRedeclared(block->getCompoundBody(), capture.name);
    if (block->capturesCXXThis()) {
      addCapture(planned.captures, {.kind = Capture::Kind::This, .name = "this"});
      if (std::optional<Capture> self = captureOfThis(block))
        addCapture(planned.captures, std::move(*self));
    }
    return true;
  }

private:
  /// A capture in the list shares the body's scope, which one that is only implied does not.
  void nestIfRedeclared(const CompoundStmt* body, StringRef name) {
    const auto hasName = [&](const Decl* declared) {
      const auto* named = dyn_cast<NamedDecl>(declared);
      return named && named->getIdentifier() && named->getName() == name;
    };
    for (const Stmt* statement : body->body())
      if (const auto* declarations = dyn_cast<DeclStmt>(statement);
          declarations && llvm::any_of(declarations->decls(), hasName))
        builder().add(body->getSourceRange(), NestBody{});
  }

  /// `head` runs from the caret to the body's opening brace.
  void readHead(const BlockDecl* block, TokenRange head, BlockLiteral& shape) const {
    shape.bodyBegin = head.last;
    const TypeLoc written = skipDecoration(block->getSignatureAsWritten()->getTypeLoc());
    const auto signature = written.getAs<FunctionProtoTypeLoc>();
    const auto opening = signature ? tokens().indexOf(signature.getLParenLoc()) : std::nullopt;
    shape.hasParameterList = opening && tokens()[*opening].kind == tok::l_paren;
    const TokenIndex resultEnd = shape.hasParameterList ? *opening : head.last;
    if (!block->blockMissingReturnType() && resultEnd > head.first + 1)
      shape.resultType = TokenRange{head.first + 1, resultEnd - 1};
  }

  [[nodiscard]] std::optional<Capture> captureOfThis(const DeclContext* closure) const {
    if (!isManagedClass(enclosingClass(closure)))
      return std::nullopt;
    return Capture{.kind = Capture::Kind::RetainedThis,
                   .transfer = {.use = Use::Owner, .generic = inInstantiation() || inPattern()}};
  }

  /// A variable with an owning type keeps its ownership by being copied. A plain one is retained.
  Capture captureOf(const ValueDecl* captured, Use use, SourceLocation where) {
    Capture capture{.name = captured->getName().str()};
    const auto* variable = dyn_cast<VarDecl>(captured);
    const auto* parameter = dyn_cast<ParmVarDecl>(captured);
    capture.isPack = parameter && patternOf(parameter)->isParameterPack();
    if (captured->getType()->isReferenceType())
      capture.kind = Capture::Kind::Reference;
    else if (!capture.isPack && !(variable && isShared(variable)) &&
             copiesDifferentlyIfConst(captured->getType()))
      capture.kind = Capture::Kind::ConstCopy;
    if (!variable || !isManagedPointer(variable->getType()) ||
        ownershipOf(unit(), variable) != Ownership::Strong)
      return capture;
    const Storage storage = variables().storageOf(variable);
    const bool isShadowed = storage == Storage::Shadowed;
    // Clang warns of a copy that a variable's own initialiser makes, though it is nil by then.
    const bool copiesItself = !isShared(variable) && isInOwnInitialiser(variable);
    if ((storage == Storage::Owning && !copiesItself) ||
        (isShadowed && !isOutsidePrologueScope(unit(), variable, where)))
      return capture;
    if (capture.isPack || isShadowed)
      unit().reporter.refuse(where, "cannot hold '" + capture.name +
                                        "' when it is captured in this way; capture it with an "
                                        "initialiser, as in '[copy = pointer]'");
    capture.kind = Capture::Kind::Retained;
    capture.transfer = {.use = use,
                        .isBlock = variable->getType()->isBlockPointerType(),
                        .generic = variables().isDependent(variable)};
    return capture;
  }
};

} // namespace

void planClosures(const Plan& plan, PlanBuilder& builder) { ClosurePlanner(plan, builder).run(); }

} // namespace arc_rewrite
