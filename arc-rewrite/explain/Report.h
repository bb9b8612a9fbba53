// What a rewrite did to the user's files, with no tie to an AST. Every view is printed from this.
#pragma once

#include "cycles/Classes.h"

#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace arc_rewrite {

/// The bytes of a text from `begin` up to `end`.
struct Extent {
  unsigned begin = 0;
  unsigned end = 0;

  [[nodiscard]] llvm::StringRef in(llvm::StringRef text) const { return text.slice(begin, end); }
};

/// One thing that the program does to a count or a slot, and why.
struct Remark {
  enum class Kind : std::uint8_t {
    Retain,
    Claim,
    CopyBlock,
    Share,
    Release,
    Store,
    Move,
    WeakRead,
    WeakStore,
    WeakEnd,
    NilCheck,
    HandOff,
    Autorelease,
    PoolPush,
    PoolPop,
  };
  enum class Status : std::uint8_t {
    Inserted, ///< The output has a call for it.
    Implied,  ///< An owning type in the output does it.
    Removed,  ///< Only the literal translation has it.
  };
  /// Where it happens. The end of a scope has one for each way out.
  struct Occurrence {
    unsigned offset = 0;
    /// Of two on one line, the lower happens first.
    unsigned order = 0;
    /// The variable has been moved from by then.
    bool findsNil = false;
  };

  Kind kind = Kind::Retain;
  Status status = Status::Inserted;
  /// Code is between backquotes.
  std::string reason;
  std::string removedBecause;
  /// The macro whose body it comes from, if any.
  std::string macro;
  /// It is in a template, whose instantiations with other types leave it out.
  bool onlyIfManaged = false;
  /// The expression or name that it is about.
  Extent subject;
  /// The source that its text in the output surrounds.
  Extent anchor;
  /// In the order of the text, and never empty.
  std::vector<Occurrence> occurrences;
  /// An index into the file's functions.
  std::optional<unsigned> function;
};

struct FileReport {
  /// With its line break. The output of one source line may have several.
  struct Line {
    Extent source;
    Extent output;
  };
  /// Either side may be empty.
  struct Replacement {
    Extent erased;
    Extent inserted;
  };
  /// With the closures in it. A class counts as one, for what its implicit members do.
  struct Function {
    std::string name;
    Extent extent;
    bool isClass = false;
  };

  /// Neither text has the byte order mark.
  std::string source;
  std::string output;
  std::string byteOrderMark;
  std::vector<Line> lines;
  std::vector<Replacement> replacements;
  std::vector<Function> functions;
  std::vector<Remark> remarks;
  /// The source whose rewrite this is from.
  std::string rewrittenFor;
  /// Whether some other inclusion of this header is rewritten differently.
  bool varies = false;

  /// Counted from 0.
  [[nodiscard]] unsigned lineAt(unsigned offset) const;
};

struct Report {
  /// Of two rewrites of one header, the one with more remarks stays.
  void add(const std::string& path, FileReport file);
  /// The result is the same in whatever order reports are merged.
  void merge(Report other);

  /// By absolute path, with links followed.
  std::map<std::string, FileReport> files;
  Classes classes;
  /// Sources that could not be rewritten, and so are left out.
  std::vector<std::string> refused;
};

} // namespace arc_rewrite
