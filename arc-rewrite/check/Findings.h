// Gathers what the rules find, so that it can be reported once each and in source order.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/DeclBase.h>

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace arc_rewrite {

struct Finding {
  struct Note {
    clang::SourceRange where;
    std::string message;
  };

  Finding& fix(clang::FixItHint hint);
  Finding& note(clang::SourceRange place, const llvm::Twine& text);
  /// Says nothing if the line has another error, from which this one is likely to follow.
  Finding& unlessLineIsRefused();

  clang::SourceRange where;
  std::string message;
  /// Nothing for a refusal.
  std::optional<Warning> warning = std::nullopt;
  /// The declaration around the fault, which tells what instantiation it is in.
  const clang::Decl* context = nullptr;
  std::vector<clang::FixItHint> fixes = {};
  std::vector<Note> notes = {};
  bool mayFollowFromOthers = false;
  /// It is about a whole use of a macro, so later findings in that use are dropped.
  bool coversMacro = false;
};

class Findings {
public:
  explicit Findings(const Unit& unit) : unit_(unit) {}

  Finding& refuse(clang::SourceRange where, const llvm::Twine& message, const clang::Decl* context);
  Finding& warn(Warning warning, clang::SourceRange where, const llvm::Twine& message,
                const clang::Decl* context);
  void append(Findings later);
  void report();

  /// A name in quotes, for a message.
  [[nodiscard]] std::string quoted(clang::QualType type) const;
  [[nodiscard]] std::string quoted(const clang::NamedDecl* declaration) const;
  [[nodiscard]] std::string quoted(TokenIndex token) const;

  /// Where the user wrote a word of the dialect, for a fix-it to replace.
  [[nodiscard]] clang::SourceRange writtenRange(TokenIndex keyword) const;
  [[nodiscard]] clang::FixItHint insertionAfter(clang::SourceLocation token,
                                                const llvm::Twine& text) const;

private:
  [[nodiscard]] std::vector<const Finding*> distinct() const;
  void report(const Finding& finding) const;

  const Unit& unit_;
  std::deque<Finding> findings_;
};

} // namespace arc_rewrite
