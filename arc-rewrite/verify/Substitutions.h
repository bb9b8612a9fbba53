// The parts of a template that Clang fills in for an instance but does not keep with it, so that no
// walk over the instantiations comes to them.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/TemplateBase.h>
#include <clang/AST/Type.h>

#include <vector>

namespace arc_rewrite {

struct Substitution {
  /// The type or expression, with the arguments filled in.
  clang::TemplateArgument result;
  /// Where the template spells it.
  clang::SourceLocation location;
  /// Which instance, from shapeOfArguments().
  std::size_t shape = 0;
};

/// The default template arguments of a function, class or variable, and the types of its non-type
/// parameters. This may instantiate more, so it must not run during a walk.
std::vector<Substitution> substitutionsOf(const Unit& unit, const clang::Decl* instance);

/// The same for a use of an alias template, with the type that it stands for.
std::vector<Substitution> substitutionsOf(const Unit& unit,
                                          const clang::TemplateSpecializationType* aliasUse);

} // namespace arc_rewrite
