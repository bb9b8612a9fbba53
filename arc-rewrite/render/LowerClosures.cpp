// Spells captures, block literals and `__block` variables.
#include "render/Lowerer.h"

#include <llvm/ADT/StringExtras.h>

using namespace clang;

namespace arc_rewrite {

std::string Lowerer::spell(const Capture& capture) const {
  const std::string name = capture.name + (capture.isPack ? "..." : "");
  switch (capture.kind) {
  case Capture::Kind::Copy:
  case Capture::Kind::This:
    return capture.isOnStack ? name + " = " + name + ".lend()" : name;
  case Capture::Kind::ConstCopy:
    return name + " = std::as_const(" + name + ")";
  case Capture::Kind::Reference:
    return "&" + name;
  case Capture::Kind::Retained:
    return name + " = " + spell(capture.transfer).around(name);
  case Capture::Kind::RetainedThis:
    return "arcThis = " + spell(capture.transfer).around("this");
  }
  llvm_unreachable("unknown capture");
}

void Lowerer::lower(TokenRange range, const OwnCaptures& lambda) {
  for (const Capture& capture : lambda.captures) {
    if (capture.written)
      insertAfter(*capture.written, {" = " + spell(capture.transfer).around(capture.name)});
    else
      insertBefore(range.first, {", " + spell(capture)});
  }
}

void Lowerer::lower(TokenRange range, const NestBody&) { wrap(range, {"{ ", " }"}); }

void Lowerer::lower(TokenRange range, const FunctionName& function) {
  replace(range, {'"' + function.name + '"'});
}

/// `^R(A a) { }` becomes `arc::stackBlock([captures](A a) -> R { }).get()`.
void Lowerer::lower(TokenRange range, const BlockLiteral& block) {
  SmallVector<std::string> captures;
  for (const Capture& capture : block.captures)
    if (!capture.removedBecause)
      captures.push_back(spell(capture));
  const std::string list = block.capturesKnown ? llvm::join(captures, ", ") : "&";
  const bool needsParameterList = block.resultType && !block.hasParameterList;
  replace({range.first, block.resultType ? block.resultType->last : range.first},
          {"[" + list + (needsParameterList ? "]()" : "]")});
  if (block.resultType)
    insertBefore(block.bodyBegin, {"-> ", quote(*block.resultType), " "});
  if (block.isBuiltOnHeap)
    wrap(range, {"arc::heapBlock(", ")"});
  else
    wrap(range, list.empty() ? Surround{"arc::globalBlock(", ")"}
                             : Surround{"arc::stackBlock(", ").get()"});
}

/// `T name = value;` becomes `arc::Shared<T> name; ARC_INITIALISE(name)(value);`.
void Lowerer::lower(TokenRange range, const SharedVariable& variable) {
  const TokenRange specifiers = withAdjacentCv(unit_.tokens, variable.specifiers);
  // A declarator with more than a name is part of the type, so the name moves after it.
  const bool movesName = specifiers.last + 1 != variable.declaratorEnd;
  const Edit opening{Edit::Kind::Wrap,
                     specifiers,
                     {variable.onStackBecause ? "arc::SharedOnStack<" : "arc::Shared<"},
                     {movesName ? "" : ">"}};
  (variable.isSplit ? specifierEdits_[range.first] : edits_).push_back(opening);
  if (movesName)
    erase(range);

  // The head of a statement has room for one declaration, so a second declarator does the work.
  const std::string& name = variable.name;
  const std::string start =
      variable.inStatementHead ? ", *" + shadowedName(name) + " [[maybe_unused]] = (" : "; ";
  const TokenIndex initialiser = variable.declaratorEnd + 1;
  std::string opener = (movesName ? "> " + name : "") + start + "ARC_INITIALISE(" + name + ")";
  std::string closer = variable.inStatementHead ? ", nullptr)" : "";
  if (initialiser == variable.end) {
    insertBefore(variable.end, {opener + "()" + closer});
    return;
  }
  const bool hasEquals = unit_.tokens[initialiser].kind == tok::equal;
  if (hasEquals) {
    erase({initialiser, initialiser});
    if (unit_.tokens[initialiser + 1].kind != tok::l_brace) {
      opener += variable.convertsImplicitly ? "(" + name + ".implicitly(" : "(";
      closer.insert(0, variable.convertsImplicitly ? "))" : ")");
    }
  }
  wrap({hasEquals ? initialiser + 1 : initialiser, variable.end - 1}, {opener, closer});
}

} // namespace arc_rewrite
