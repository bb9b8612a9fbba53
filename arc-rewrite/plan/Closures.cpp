// Plans the captures of lambdas, and blocks, which become lambdas.
#include "model/Managed.h"
#include "plan/InexactUses.h"
#include "plan/OuterUses.h"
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

/// Instantiations may capture different things, and the one text must serve them all.
Capture& addCapture(std::vector<Capture>& captures, Capture capture) {
  const auto same =
      llvm::find_if(captures, [&](const Capture& each) { return each.name == capture.name; });
  if (same == captures.end())
    return captures.emplace_back(std::move(capture));
  if (capture.kind > same->kind) {
    capture.usedIf = std::move(same->usedIf);
    *same = std::move(capture);
  }
  return *same;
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
        addCapture(builder().obtain<OwnCaptures>(*closing).captures, std::move(*capture));
    }
    return true;
  }

  bool VisitBlockExpr(BlockExpr* literal) override {
    const BlockDecl* block = literal->getBlockDecl();
    const auto range = builder().locate(literal->getSourceRange());
    if (!range)
      return true;
    auto& planned = builder().obtain<BlockLiteral>(*range);
    if (inPattern()) {
      planVaryingUses(block, *range, planned);
    } else {
      if (inInstantiation())
        instances_[*range].push_back(block);
      planned.capturesKnown = true;
      for (const BlockDecl::Capture& captured : block->captures())
        addVariable(block, captured.getVariable(), planned);
      if (block->capturesCXXThis())
        addThis(block, planned);
    }
    for (const Capture& capture : planned.captures)
      nestIfRedeclared(block->getCompoundBody(), capture.name);
    return true;
  }

private:
  /// Where the capture list cannot ask each instantiation what it uses, all must agree.
  void finish() override {
    for (const auto& [range, use] : inexactUses_) {
      std::vector<Capture>& captures = builder().obtain<BlockLiteral>(range).captures;
      const auto capture = llvm::find_if(captures, [&](const Capture& each) {
        return use.variable ? each.name == use.variable->getName()
                            : each.kind == Capture::Kind::RetainedThis;
      });
      if (capture == captures.end())
        continue;
      const Wanted wanted = askInstantiations(use, instances_[range]);
      if (wanted == Wanted::Both)
        unit().reporter.refuse(
            tokens()[range.first].location,
            "only some instantiations of this block use '" +
                (use.variable ? capture->name : "this") +
                "', and the others would still hold it; put the 'if constexpr' outside the block");
      else if (wanted == Wanted::LeftOut && use.variable)
        capture->kind = Capture::Kind::Reference;
      else if (wanted == Wanted::LeftOut)
        captures.erase(capture);
    }
  }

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

  /// A compiler wants a capture for each name in a template, even where no instantiation uses it.
  void planVaryingUses(const BlockDecl* block, TokenRange range, BlockLiteral& planned) {
    if (inInstantiation())
      return;
    for (const OuterUse& use : findVaryingUses(unit(), block)) {
      planned.capturesVary = true;
      Capture& capture =
          use.variable ? addVariable(block, use.variable, planned) : addThis(block, planned);
      capture.usedIf = use.usedIf;
      if (!use.isExact)
        inexactUses_.emplace_back(range, use);
    }
  }

  Capture& addVariable(const BlockDecl* block, const VarDecl* variable, BlockLiteral& planned) {
    Capture capture = captureOf(variable, Use::HeldArgument, block->getCaretLocation());
    if (!inPattern()) {
      const bool isReference = capture.kind == Capture::Kind::Reference;
      const auto first = isReference_.try_emplace(variable->getLocation(), isReference).first;
      if (first->second != isReference)
        unit().reporter.refuse(
            block->getCaretLocation(),
            "'" + capture.name +
                "' is a reference in only some instantiations, so this block "
                "cannot capture it; capture an 'auto' copy or an 'auto&' reference");
    }
    return addCapture(planned.captures, std::move(capture));
  }

  /// Gives the capture that holds the object, if there is one.
  Capture& addThis(const BlockDecl* block, BlockLiteral& planned) const {
    Capture& pointer = addCapture(planned.captures, {.kind = Capture::Kind::This, .name = "this"});
    std::optional<Capture> self = captureOfThis(block);
    return self ? addCapture(planned.captures, std::move(*self)) : pointer;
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
    if (captured->getType().getNonPackExpansionType()->isReferenceType())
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
    const bool copiesItself = variables().isInOwnInitialiser(variable);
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

  /// By variable, in the first instantiation that captured it.
  llvm::DenseMap<SourceLocation, bool> isReference_;
  std::vector<std::pair<TokenRange, OuterUse>> inexactUses_;
  /// Of each block in a template.
  std::map<TokenRange, std::vector<const BlockDecl*>> instances_;
};

} // namespace

Planner plannerOfClosures(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<ClosurePlanner>(plan, builder);
}

} // namespace arc_rewrite
