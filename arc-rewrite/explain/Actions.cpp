// Accounts for every kind of operation. A new one does not compile until it has an explainAction,
// or a place in one of the lists here.
#include "explain/Explainers.h"

namespace arc_rewrite {
namespace {

template <class A, class... Listed>
concept OneOf = (std::same_as<A, Listed> || ...);

template <class A>
concept ChangesNoCount =
    OneOf<A, AcceptSlots, AccessAtomically, AddConst, AskOfBothForms, AsSlotType, AwaitInPlace,
          ClearFirst, ConvertInBraces, DropKeyword, FunctionName, ImpliedArrows, InitialiseEarly,
          LendCopy, LendSlots, Literal, LoopCondition, MarkClass, MarkConvention, MentionCapture,
          NameConstruction, NestBody, PickAlternative, RenameParameter, Shelter, SplitDeclaration,
          StartNil, StartVariadic, TagAwareCast, TwinTemplate, UseReceived, UseShared>;

/// Of a Transfer, Pledge or OutParameter, whose remark covers it.
template <class A>
concept IsPartOfAnother =
    OneOf<A, GuardHandOver, ImpliedConversion, MoveLate, NoteEvaluated, SettlePledges, WriteBack>;

/// The remark is about an assignment, closure or variable, whose explainer looks the operation up.
template <class A>
concept IsExplainedWithItsNode = OneOf<A, BlockLiteral, OwnCaptures, ReleaseAtExit, ReleaseInOrder,
                                       RewriteType, SharedVariable, Store>;

} // namespace

void explainActions(Drafts& drafts) {
  // Remarks that fall together keep the order in which they are made, so inner ones go first.
  auto operations = llvm::to_vector(llvm::make_pointer_range(drafts.plan().operations));
  std::ranges::sort(operations, {},
                    [](const Operation* each) { return std::pair(each->action.index(), each); });
  for (const Operation* operation : operations)
    std::visit(
        [&]<class A>(const A& action) {
          if constexpr (!ChangesNoCount<A> && !IsPartOfAnother<A> && !IsExplainedWithItsNode<A>)
            explainAction(drafts, *operation, action);
        },
        operation->action);
}

} // namespace arc_rewrite
