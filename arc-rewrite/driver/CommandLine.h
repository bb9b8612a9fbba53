// The arguments of c++, classified by Clang's option table and kept in their own spelling.
#pragma once

#include "driver/Installation.h"

#include <clang/Options/Options.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace arc_rewrite {

using Words = std::vector<std::string>;

/// An option with its values, or an input file.
struct Argument {
  llvm::opt::Option option;
  Words words;
  Words values;
  /// For an input: what the last -x before it said.
  std::string language;

  /// Whether it is one of these options, or in one of these groups.
  template <class... Ids> bool is(Ids... ids) const { return (option.matches(ids) || ...); }

  /// An input that the compiler reads, as opposed to the linker.
  bool isSource() const;
  /// A source that the rewriter can read: C++, or a C++ header to precompile.
  bool isCxx() const;
  bool isStandardInput() const { return is(clang::options::OPT_INPUT) && values.front() == "-"; }
  /// An input or option that gives the linker something to link.
  bool feedsLinker() const;
  /// A -W flag about one of the rewriter's own warnings.
  bool isArcWarning() const;
};

struct CommandLine {
  /// Without -x, whose effect is in each input, and without the --arc- options.
  std::vector<Argument> arguments;
  bool optimise = true;
  bool manual = false;
  bool debug = false;
  Installation runtime;

  /// Response files are read, from `directory` if there is one.
  static llvm::Expected<CommandLine> parse(llvm::ArrayRef<std::string> words,
                                           llvm::StringRef directory = {});

  template <class... Ids> const Argument* last(Ids... ids) const {
    for (const Argument& argument : llvm::reverse(arguments))
      if (argument.is(ids...))
        return &argument;
    return nullptr;
  }

  /// The value of -o, or nothing.
  llvm::StringRef output() const;
  bool links() const;
  /// Whether its only output is a Make rule.
  bool listsHeadersOnly() const;
  /// Whether its output is preprocessed text.
  bool preprocesses() const;
};

} // namespace arc_rewrite
