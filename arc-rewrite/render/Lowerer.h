// The state that the parts of lowering share, and one function for each kind of operation.
#pragma once

#include "parse/Unit.h"
#include "plan/Operation.h"
#include "render/Edit.h"

#include <llvm/ADT/DenseSet.h>

#include <map>

namespace arc_rewrite {

/// The text on both sides of an expression.
struct Surround {
  std::string before;
  std::string after;

  [[nodiscard]] std::string around(const std::string& inner) const {
    return before + inner + after;
  }
};

/// The name of a type with any `const` and `volatile` next to it.
TokenRange withAdjacentCv(const TokenStream& tokens, const Specifiers& specifiers);

inline Excerpt quote(TokenRange range) { return {range, /*keepsLines=*/false, {}}; }

inline Text operator+(Text left, const Text& right) {
  llvm::append_range(left, right);
  return left;
}

class Lowerer {
public:
  explicit Lowerer(const Unit& unit) : unit_(unit) {}

  std::vector<Edit> run(llvm::ArrayRef<Operation> operations);

private:
  // LowerTypes.cpp
  void lower(TokenRange range, const RewriteType& rewrite);
  void lower(TokenRange range, const SplitDeclaration& split);
  void lower(TokenRange range, const TwinTemplate& twins);
  void lower(TokenRange range, const MarkClass& mark);

  // LowerTransfers.cpp
  void lower(TokenRange range, const Transfer& transfer);
  [[nodiscard]] Surround spell(const Transfer& transfer) const;

  // LowerExpressions.cpp
  void lower(TokenRange range, const DropKeyword&);
  void lower(TokenRange range, const AskOfBothForms&);
  void lower(TokenRange range, const Literal&);
  void lower(TokenRange range, const RenameParameter& rename);
  void lower(TokenRange range, const UseShared& use);
  void lower(TokenRange range, const EndSlot& end);
  void lower(TokenRange range, const ClearFirst& clear);
  void lower(TokenRange range, ImpliedThis receiver);
  void lower(TokenRange range, ImpliedConversion conversion);
  void lower(TokenRange range, AccessAtomically access);
  void lower(TokenRange range, const ImpliedArrows& arrows);
  void lower(TokenRange range, const NameConstruction& construction);
  void lower(TokenRange range, const TagAwareCast& cast);
  void lower(TokenRange range, const HoldObject& hold);
  void lower(TokenRange range, const SlotOrValue& argument);
  void lower(TokenRange range, const PassSlot&);
  void lower(TokenRange range, const AwaitInPlace&);
  void lower(TokenRange range, const GuardHandOver& guard);
  void lower(TokenRange range, const Store& store);
  void lower(TokenRange range, MoveLate moment);
  void lower(TokenRange range, const KeepTemporary&);
  void lower(TokenRange range, const LendCopy&);
  void lower(TokenRange range, const AsSlotType&);
  void lower(TokenRange range, const AddConst&);
  void lower(TokenRange range, const AdaptCallable& adapter);
  void lower(TokenRange range, const PickAlternative&);
  void lower(TokenRange range, const ConvertInBraces& convert);
  void lower(TokenRange range, LendElements lending);
  void lower(TokenRange range, const AcceptSlots&);
  void lower(TokenRange range, const OutParameter& parameter);
  void lower(TokenRange range, const LendSlots&);
  void lower(TokenRange range, const Pledge&);
  void lower(TokenRange range, const SettlePledges& settle);
  void lower(TokenRange range, const NoteEvaluated&);
  void lower(TokenRange range, const WriteBack& writeBack);
  void lower(TokenRange range, const SkipIfNil& skip);

  // LowerClosures.cpp
  void lower(TokenRange range, const OwnCaptures& lambda);
  void lower(TokenRange range, const NestBody&);
  void lower(TokenRange range, const FunctionName& function);
  void lower(TokenRange range, const BlockLiteral& block);
  void lower(TokenRange range, const MentionCapture& mention);
  void lower(TokenRange range, UseReceived use);
  void lower(TokenRange range, const StartVariadic& start);
  [[nodiscard]] std::string valueOf(const Capture& capture) const;
  [[nodiscard]] std::string spell(const Capture& capture) const;
  [[nodiscard]] Text spellForBlock(const Capture& capture) const;
  void lowerHead(TokenIndex caret, const BlockLiteral& block, const Text& captures);
  void lowerParameters(const BlockHead& head);

  // LowerShared.cpp
  void lower(TokenRange range, const SharedVariable& variable);
  void lowerType(TokenIndex name, const SharedVariable& variable);

  // LowerScopes.cpp
  void lower(TokenRange range, const Pool& pool);
  void lower(TokenRange range, const StartNil& start);
  void lower(TokenRange range, const ReleaseAtExit& release);
  void lower(TokenRange range, const InitialiseLate& late);
  void lower(TokenRange range, const ForgetResult& forget);
  void lower(TokenRange range, const Shelter& shelter);
  void lower(TokenRange range, const ReleaseOnFailure& release);
  void lower(TokenRange range, const InitialiseEarly&);
  void lower(TokenRange range, const ReleaseInOrder& release);
  void lower(TokenRange range, const LoopVariable& variable);
  void lower(TokenRange range, const LoopCondition& loop);
  void lower(TokenRange range, const Prologue& prologue);
  void lower(TokenRange range, const HoldFromHere& hold);
  void lower(TokenRange range, const MarkConvention& mark);
  void lowerCoroutine(TokenRange body, const Prologue::Coroutine& coroutine);
  void beginScope(TokenRange body, const std::string& statements);
  void declareResult(TokenRange body, const std::string& type);
  void declareTemporaries(TokenRange loop, unsigned count);
  void wrapInLambda(TokenRange range, const Shelter& shelter, unsigned temporaries);
  void finishScopes();
  std::string onEntry(TokenIndex where, const Prologue::Parameter& parameter);
  std::string atExit(TokenIndex where, const std::string& call);
  [[nodiscard]] std::string temporariesOf(TokenRange loop) const;

  void wrap(TokenRange range, Text before, Text after);
  void wrap(TokenRange range, const Surround& text) { wrap(range, {text.before}, {text.after}); }
  void insertBefore(TokenIndex token, Text text) { wrap({token, token}, std::move(text), {}); }
  void insertAfter(TokenIndex token, Text text) { wrap({token, token}, {}, std::move(text)); }
  void replace(TokenRange range, Text text);
  void replace(TokenIndex token, std::string text) { replace({token, token}, {std::move(text)}); }
  void erase(TokenRange range) { replace(range, {}); }

  const Unit& unit_;
  std::vector<Edit> edits_;
  /// What each declarator of a split declaration does to its own copy of the specifiers.
  std::map<TokenIndex, std::vector<Edit>> specifierEdits_;
  /// By body. They are spelled last, once the transfers have said what else a scope needs.
  std::map<TokenRange, Prologue> prologues_;
  std::map<TokenRange, std::string> resultHolders_;
  /// What goes around the value of a loop's `__block` variable, by the token after its declaration.
  std::map<TokenIndex, std::pair<Text, Text>> sharedElements_;
  std::map<TokenRange, unsigned> keptTemporaries_;
  struct PendingShelter {
    Shelter planned;
    unsigned kept = 0;
  };
  std::map<TokenRange, PendingShelter> shelters_;
  llvm::DenseSet<std::pair<clang::FileID, unsigned>> linesWithGuards_;
  unsigned numberedGuards_ = 0;
};

} // namespace arc_rewrite
