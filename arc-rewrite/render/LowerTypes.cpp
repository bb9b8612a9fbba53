// Spells types, and the declarations that are split or repeated for their sake.
#include "render/Lowerer.h"

using namespace clang;

namespace arc_rewrite {
namespace {

using Form = RewriteType::Form;

const char* templateName(Form form) {
  switch (form) {
  case Form::Strong:
    return "arc::Strong<";
  case Form::Weak:
    return "arc::Weak<";
  case Form::Atomic:
    return "arc::Atomic<";
  case Form::Copied:
    return "arc::Copied<";
  case Form::AtomicCopied:
    return "arc::AtomicCopied<";
  case Form::Slot:
    return "arc::Slot<";
  case Form::AsStrong:
    return "arc::AsStrong<";
  case Form::Plain:
    return "arc::Plain<";
  case Form::Offer:
    return "arc::Offer<";
  case Form::Unchanged:
  case Form::Deduced:
    return "";
  }
  llvm_unreachable("unknown form");
}

/// Whether the template takes the pointer's type, and not its class.
bool takesPointer(Form form) {
  return form == Form::Slot || form == Form::AsStrong || form == Form::Plain;
}

bool isCv(const Token& token) {
  return token.kind == tok::kw_const || token.kind == tok::kw_volatile;
}

Edit erasure(TokenRange range) { return {Edit::Kind::Replace, range}; }

/// What goes around the type's name. A block's signature is closed where its caret was.
Surround surroundOf(const RewriteType& rewrite) {
  const std::string opening = templateName(rewrite.form);
  if (rewrite.block)
    return {opening + "arc::Block<", ""};
  if (rewrite.star)
    return {opening, takesPointer(rewrite.form) ? "*>" : ">"};
  return takesPointer(rewrite.form) ? Surround{opening, ">"}
                                    : Surround{opening + "arc::Pointee<", ">>"};
}

/// Before a star, `const` belongs to the pointee, and so must come inside the brackets too.
std::vector<Edit> specifierEdits(const TokenStream& tokens, const RewriteType& rewrite) {
  std::vector<Edit> edits;
  const TokenRange all = rewrite.specifiers.all;
  TokenRange name = rewrite.specifiers.name;
  Surround text = surroundOf(rewrite);
  if (!rewrite.definedClass.empty())
    return {{Edit::Kind::Wrap, name, {}, {"; " + text.around(rewrite.definedClass)}}};
  if (rewrite.form == Form::Deduced) {
    for (TokenIndex index = all.first; index <= all.last; ++index)
      if (isCv(tokens[index]))
        edits.push_back(erasure({index, index}));
    return edits;
  }
  if (rewrite.star || rewrite.block) {
    name = withAdjacentCv(tokens, rewrite.specifiers);
    for (TokenIndex index = all.first; index <= all.last; ++index) {
      if (!isCv(tokens[index]) || name.contains({index, index}) ||
          (rewrite.block && index > name.last))
        continue;
      edits.push_back(erasure({index, index}));
      text.before += tokens.spelling(index).str() + " ";
    }
  }
  edits.push_back({Edit::Kind::Wrap, name, {text.before}, {text.after}});
  return edits;
}

/// `R (^name)(A)` becomes `Block<R (A)>* name`.
std::vector<Edit> declaratorEdits(const RewriteType& rewrite) {
  if (rewrite.star)
    return {erasure({*rewrite.star, *rewrite.star})};
  if (!rewrite.block)
    return {};
  const std::string closing = rewrite.form == Form::Unchanged ? ">* " : ">> ";
  const std::optional<TokenRange> rest = rewrite.block->closing;
  if (!rest)
    return {{Edit::Kind::Replace, rewrite.block->opening, {closing}}};
  const TokenRange parameters{rest->first + 1, rest->last};
  std::vector<Edit> edits{
      {Edit::Kind::Replace, rewrite.block->opening, {quote(parameters), closing}},
      erasure({rest->first, rest->first}),
      erasure(parameters)};
  if (rewrite.block->exceptionSpecification)
    edits.push_back(erasure(*rewrite.block->exceptionSpecification));
  return edits;
}

} // namespace

TokenRange withAdjacentCv(const TokenStream& tokens, const Specifiers& specifiers) {
  TokenRange range = specifiers.name;
  // The dialect's words are dropped, so they keep nothing apart.
  const auto belongs = [&](TokenIndex index) {
    return specifiers.all.contains({index, index}) &&
           (isCv(tokens[index]) || tokens[index].keyword != Keyword::None);
  };
  for (TokenIndex index = range.first - 1; belongs(index); --index)
    range.first = isCv(tokens[index]) ? index : range.first;
  for (TokenIndex index = range.last + 1; belongs(index); ++index)
    range.last = isCv(tokens[index]) ? index : range.last;
  return range;
}

void Lowerer::lower(TokenRange, const RewriteType& rewrite) {
  if (!rewrite.sharesSpecifiers)
    llvm::append_range(rewrite.declarator ? specifierEdits_[*rewrite.declarator] : edits_,
                       specifierEdits(unit_.tokens, rewrite));
  llvm::append_range(edits_, declaratorEdits(rewrite));
}

void Lowerer::lower(TokenRange range, const SplitDeclaration& split) {
  const auto specifiersFor = [&](const SplitDeclaration::Declarator& declarator) {
    return Excerpt{range, false, specifierEdits_[declarator.name]};
  };
  replace(range, {specifiersFor(split.declarators.front())});
  for (std::size_t next = 1; next < split.declarators.size(); ++next) {
    const TokenIndex comma = split.declarators[next - 1].end;
    replace(comma, ";");
    insertAfter(comma, {" ", specifiersFor(split.declarators[next])});
  }
}

void Lowerer::lower(TokenRange range, const TwinTemplate& twins) {
  Text copies;
  for (const std::vector<RewriteType>& rewrites : twins.copies) {
    Excerpt copy{range, /*keepsLines=*/true, {}};
    for (const RewriteType& rewrite : rewrites) {
      llvm::append_range(copy.ownEdits, specifierEdits(unit_.tokens, rewrite));
      llvm::append_range(copy.ownEdits, declaratorEdits(rewrite));
    }
    copies.emplace_back(std::move(copy));
  }
  wrap(range, {}, std::move(copies));
}

void Lowerer::lower(TokenRange range, const MarkClass& mark) {
  const std::string entry = "(" + mark.name + ", ArcClasses" + std::to_string(mark.table) + ");";
  switch (mark.kind) {
  case MarkClass::Kind::Keyword:
    replace(range.first, mark.name);
    break;
  case MarkClass::Kind::Definition:
    insertBefore(range.first, {"ARC_DEFINE_CLASS(" + mark.name + ") "});
    break;
  case MarkClass::Kind::Forward:
    insertAfter(range.last, {" ARC_DECLARE_CLASS" + entry});
    break;
  case MarkClass::Kind::Elsewhere:
    insertAfter(range.last, {" ARC_IMPORT_CLASS" + entry});
    break;
  case MarkClass::Kind::Exported:
    insertAfter(range.last, {" ARC_EXPORT_CLASS" + entry});
    break;
  case MarkClass::Kind::NestedForward:
    insertAfter(range.last, {" ARC_DECLARE_MEMBER_CLASS(" + mark.name + ");"});
    break;
  }
}

} // namespace arc_rewrite
