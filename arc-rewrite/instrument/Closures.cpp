// Names the captures of each lambda and block that may hold objects, in the order that the output's
// lambda copies them.
#include "instrument/Holding.h"
#include "instrument/Instrumenter.h"
#include "model/Conventions.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include <map>

using namespace clang;

namespace arc_rewrite {
namespace {

struct NamedCapture {
  std::string name;
  bool mayHoldSeveral = false;
};
using NamedCaptures = std::vector<NamedCapture>;

/// Instantiations may capture different things.
void add(NamedCaptures& captures, NamedCapture capture) {
  const auto same =
      llvm::find_if(captures, [&](const NamedCapture& each) { return each.name == capture.name; });
  if (same == captures.end())
    captures.push_back(std::move(capture));
  else
    same->mayHoldSeveral |= capture.mayHoldSeveral;
}

/// Whether a copy is sure to compile. That of a `std::vector` of `std::unique_ptr` only seems to.
bool isSafeToCopy(const FieldDecl* capture) {
  const CXXRecordDecl* record =
      capture->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return !record || record->isTriviallyCopyable() ||
         isStandard(record, {"basic_string", "function", "shared_ptr", "weak_ptr"});
}

class ClosureInstrumenter : public ExpressionInstrumenter {
public:
  explicit ClosureInstrumenter(const Plan& plan) : ExpressionInstrumenter(plan.model.unit) {
    for (const Operation& operation : plan.operations)
      if (const auto* lambda = std::get_if<OwnCaptures>(&operation.action))
        planned_[operation.range] = lambda->captures;
      else if (const auto* block = std::get_if<BlockLiteral>(&operation.action))
        planned_[operation.range] = block->captures;
  }

  /// First come the captures in the user's list, then those that the output adds to it, each ahead
  /// of the last, and then those that are still implied.
  bool VisitLambdaExpr(LambdaExpr* lambda) override {
    NamedCaptures* captures = capturesOf(lambda);
    if (!captures)
      return true;
    canBeCopied_.try_emplace(*rangeOf(lambda), true).first->second &=
        llvm::all_of(lambda->getLambdaClass()->fields(), isSafeToCopy);
    const auto addCopy = [&](const LambdaCapture& capture) {
      if (capture.getCaptureKind() == LCK_ByCopy)
        addVariable(*captures, capture.getCapturedVar());
      else if (capture.getCaptureKind() == LCK_StarThis)
        add(*captures, {"this", true});
    };
    llvm::for_each(lambda->explicit_captures(), addCopy);
    if (const auto closing = unit().tokens.rangeOf(lambda->getIntroducerRange().getEnd()))
      for (const Capture& added : llvm::reverse(planned_[*closing])) {
        addIfThis(*captures, added);
        for (const LambdaCapture& capture : lambda->implicit_captures())
          if (capture.capturesVariable() && capture.getCapturedVar()->getName() == added.name)
            addCopy(capture);
      }
    llvm::for_each(lambda->implicit_captures(), addCopy);
    return true;
  }

  bool VisitBlockExpr(BlockExpr* literal) override {
    NamedCaptures* captures = capturesOf(literal);
    if (!captures)
      return true;
    for (const Capture& planned : planned_[*rangeOf(literal)]) {
      if (planned.removedBecause || planned.kind == Capture::Kind::Reference)
        continue;
      addIfThis(*captures, planned);
      for (const BlockDecl::Capture& capture : literal->getBlockDecl()->captures())
        if (capture.getVariable()->getName() == planned.name)
          addVariable(*captures, capture.getVariable());
    }
    return true;
  }

  void addEdits(std::vector<Edit>& edits) const {
    for (const auto& [range, captures] : closures_) {
      if (captures.empty())
        continue;
      const std::string names =
          llvm::join(llvm::map_range(captures,
                                     [](const NamedCapture& each) {
                                       return (each.mayHoldSeveral ? "*" : "") + each.name;
                                     }),
                     " ");
      const bool canBeCopied = canBeCopied_.contains(range) && canBeCopied_.at(range);
      const std::string type =
          "arc::instrumented::Captures<" + idOf(range, names) + (canBeCopied ? ", true>" : ">");
      edits.push_back({Edit::Kind::Wrap,
                       range,
                       {"(", type, "::are(\"", names, "\", ARC_HERE) ? "},
                       {" : " + type + "())"}});
    }
  }

  /// GCC 12 mishandles a conditional's temporaries in an operand of `co_await`.
  bool TraverseCoawaitExpr(CoawaitExpr*) override { return true; }
  bool TraverseDependentCoawaitExpr(DependentCoawaitExpr*) override { return true; }
  bool TraverseCoyieldExpr(CoyieldExpr*) override { return true; }

private:
  /// Null for a closure that is left as it is.
  NamedCaptures* capturesOf(const Expr* closure) {
    const std::optional<TokenRange> range = rangeOf(closure);
    return range && !inPattern() ? &closures_[*range] : nullptr;
  }

  static void addIfThis(NamedCaptures& captures, const Capture& planned) {
    if (planned.kind == Capture::Kind::RetainedThis)
      add(captures, {"this"});
  }

  void addVariable(NamedCaptures& captures, const ValueDecl* variable) const {
    const QualType type = variable->getType().getNonReferenceType();
    const auto* parameter = dyn_cast<ParmVarDecl>(variable);
    const bool isPack = parameter && patternOf(parameter)->isParameterPack();
    if (variable->hasAttr<BlocksAttr>())
      add(captures, {variable->getName().str()});
    else if (mayHoldObjects(unit(), variable))
      add(captures, {variable->getName().str(), isPack || !isManagedPointer(type)});
  }

  /// The same for a header's closure in every file that includes it.
  [[nodiscard]] std::string idOf(TokenRange closure, const std::string& names) const {
    const SourceManager& sources = unit().sources;
    const PresumedLoc place =
        sources.getPresumedLoc(sources.getExpansionLoc(unit().tokens[closure.first].location));
    const std::string identity =
        std::string(place.getFilename()) + ':' + llvm::utostr(place.getLine()) + ':' + names;
    return "0x" + llvm::utohexstr(llvm::xxh3_64bits(identity));
  }

  /// The captures that the output lists, by a block's range or the `]` of a lambda.
  std::map<TokenRange, ArrayRef<Capture>> planned_;
  std::map<TokenRange, NamedCaptures> closures_;
  /// For each lambda, whether that holds in every instantiation.
  std::map<TokenRange, bool> canBeCopied_;
};

} // namespace

void instrumentClosures(const Plan& plan, std::vector<Edit>& edits) {
  ClosureInstrumenter instrumenter(plan);
  instrumenter.run();
  instrumenter.addEdits(edits);
}

} // namespace arc_rewrite
