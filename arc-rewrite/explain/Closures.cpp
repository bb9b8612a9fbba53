// Explains captures. Nobody knows where a closure will die, so its releases are shown at its end.
#include "check/Expressions.h"
#include "explain/Counting.h"
#include "explain/Explainers.h"
#include "explain/Wording.h"
#include "model/DialectVisitor.h"
#include "model/HeldSlots.h"

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = Remark::Kind;

class ClosureExplainer : public DialectVisitor {
public:
  explicit ClosureExplainer(Drafts& drafts) : DialectVisitor(drafts.unit()), drafts_(drafts) {}

  bool VisitBlockExpr(BlockExpr* block) override {
    const auto range = unit().tokens.rangeOf(block->getSourceRange());
    if (const Operation* planned = range ? drafts_.find<BlockLiteral>(*range) : nullptr)
      explain(block, {"the block", *range, {range->first, range->first}},
              std::get<BlockLiteral>(planned->action).captures);
    return true;
  }

  bool VisitLambdaExpr(LambdaExpr* lambda) override {
    const auto range = unit().tokens.rangeOf(lambda->getSourceRange());
    const auto list = unit().tokens.rangeOf(lambda->getIntroducerRange());
    if (!range || !list)
      return true;
    const Operation* planned = drafts_.find<OwnCaptures>({list->last, list->last});
    explain(lambda, {"the lambda", *range, *list},
            planned ? ArrayRef(std::get<OwnCaptures>(planned->action).captures)
                    : ArrayRef<Capture>());
    return true;
  }

private:
  struct Closure {
    std::string name;
    TokenRange whole;
    /// The caret, or the list of captures.
    TokenRange head;
  };

  void explain(const Expr* expression, const Closure& closure, ArrayRef<Capture> planned) {
    llvm::SmallDenseSet<StringRef> retained;
    for (const Capture& capture : planned)
      if (capture.kind == Capture::Kind::Retained || capture.kind == Capture::Kind::RetainedThis) {
        retained.insert(capture.name);
        addRetained(closure, capture);
      }
    if (inPattern())
      return;
    for (const CapturedValue& capture : capturesOf(expression))
      if (const auto* variable = dyn_cast_or_null<VarDecl>(capture.variable);
          variable && !retained.contains(variable->getName()) && !isShared(variable))
        addCopied(closure, variable);
  }

  void addRetained(const Closure& closure, const Capture& capture) {
    const std::string name = asCode(capture.name.empty() ? "this" : capture.name);
    const TokenIndex token = capture.written.value_or(closure.head.last);
    explainTransfer(drafts_, capture.transfer,
                    {.range = closure.head,
                     .value = name,
                     .purpose = {Purpose::Kind::Captured, closure.name},
                     .anchor = TokenRange{token, token}},
                    capture.removedBecause);
    addEnd(closure, name, Kind::Release, {token, token},
           capture.removedBecause ? capture.removedBecause : whyRevised(capture.transfer));
  }

  /// A variable that has an owning type, or slots inside it, keeps its ownership by being copied.
  void addCopied(const Closure& closure, const VarDecl* variable) {
    for (const Ownership ownership : countedOwnershipsIn(unit(), variable)) {
      const bool isWeak = ownership == Ownership::Weak;
      if (!variable->isInitCapture()) // Its initialiser has been explained.
        drafts_.add({.kind = isWeak ? Kind::WeakStore : Kind::Retain,
                     .status = Remark::Status::Implied,
                     .subject = closure.head,
                     .reason = asCode(variable) + " is captured by " + closure.name +
                               describeContents(variable->getType(), ownership)});
      addEnd(closure, asCode(variable), isWeak ? Kind::WeakEnd : Kind::Release, closure.head,
             nullptr);
    }
  }

  void addEnd(const Closure& closure, const std::string& name, Kind kind, TokenRange anchor,
              const char* removedBecause) {
    drafts_.add({.kind = kind,
                 .status = Remark::Status::Implied,
                 .subject = closure.head,
                 .reason = closure.name + " lets go of " + name + " when it is destroyed",
                 .moments = {Moment::at(closure.whole.last, Moment::Phase::Fields)},
                 .anchor = anchor,
                 .removedBecause = removedBecause});
  }

  Drafts& drafts_;
};

} // namespace

void explainClosures(Drafts& drafts) { ClosureExplainer(drafts).run(); }

} // namespace arc_rewrite
