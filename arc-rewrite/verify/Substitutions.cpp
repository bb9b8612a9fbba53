#include "verify/Substitutions.h"

#include "verify/TypeShape.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/Template.h>
#include <llvm/ADT/ScopeExit.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Errors are dropped: a function's default may be one that was never used.
std::optional<TemplateArgument> substitute(Sema& sema, const TemplateArgumentLoc& written,
                                           TemplateDecl* primary,
                                           ArrayRef<TemplateArgument> arguments) {
  DiagnosticsEngine& diagnostics = sema.getDiagnostics();
  const llvm::scope_exit restore([&, before = diagnostics.getSuppressAllDiagnostics()] {
    diagnostics.setSuppressAllDiagnostics(before);
  });
  diagnostics.setSuppressAllDiagnostics(true);
  const Sema::SFINAETrap trap(sema);
  const Sema::InstantiatingTemplate instantiating(sema, written.getLocation(), primary, arguments);
  const Sema::ContextRAII context(sema, primary->getDeclContext());
  const LocalInstantiationScope scope(sema);
  TemplateArgumentLoc result;
  if (sema.SubstTemplateArgument(written, {primary, arguments, /*Final=*/true}, result) ||
      trap.hasErrorOccurred())
    return std::nullopt;
  return result.getArgument();
}

SmallVector<TemplateArgumentLoc, 2> partsOf(const NamedDecl* parameter, bool usesDefault) {
  SmallVector<TemplateArgumentLoc, 2> parts;
  if (const auto* type = dyn_cast<TemplateTypeParmDecl>(parameter); type && usesDefault)
    parts.push_back(type->getDefaultArgument());
  if (const auto* value = dyn_cast<NonTypeTemplateParmDecl>(parameter)) {
    if (usesDefault)
      parts.push_back(value->getDefaultArgument());
    // One that has no name is only there to enable the template.
    if (value->getIdentifier() && !value->isParameterPack())
      parts.emplace_back(TemplateArgument(value->getType()), value->getTypeSourceInfo());
  }
  llvm::erase_if(parts, [](const TemplateArgumentLoc& part) {
    return part.getArgument().isNull() || !part.getArgument().isInstantiationDependent();
  });
  return parts;
}

std::vector<Substitution> inParametersOf(const Unit& unit, TemplateDecl* primary,
                                         ArrayRef<TemplateArgument> arguments) {
  std::vector<Substitution> found;
  // The latest declaration has every default.
  const TemplateParameterList* parameters =
      cast<TemplateDecl>(primary->getMostRecentDecl())->getTemplateParameters();
  for (const auto [index, parameter] : llvm::enumerate(*parameters)) {
    // Clang does not note which of a function's arguments are defaults.
    const bool usesDefault =
        arguments[index].getIsDefaulted() || isa<FunctionTemplateDecl>(primary);
    const ArrayRef<TemplateArgument> earlier = arguments.take_front(index);
    for (const TemplateArgumentLoc& part : partsOf(parameter, usesDefault))
      if (unit.inDialect(part.getLocation()))
        if (const auto result = substitute(unit.sema, part, primary, earlier))
          found.push_back({*result, part.getLocation(), shapeOfArguments(earlier)});
  }
  return found;
}

TemplateDecl* templateOf(const Decl* instance) {
  if (const auto* function = dyn_cast<FunctionDecl>(instance))
    return function->getPrimaryTemplate();
  if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(instance))
    return record->getSpecializedTemplate();
  return cast<VarTemplateSpecializationDecl>(instance)->getSpecializedTemplate();
}

/// A use of an alias keeps only the arguments that were written.
SmallVector<TemplateArgument, 4> withDefaults(Sema& sema, TemplateDecl* alias,
                                              ArrayRef<TemplateArgument> written) {
  const SourceLocation location = alias->getLocation();
  TemplateArgumentListInfo arguments(location, location);
  for (const TemplateArgument& argument : written)
    arguments.addArgument(sema.getTrivialTemplateArgumentLoc(argument, {}, location));
  const Sema::SFINAETrap trap(sema);
  Sema::CheckTemplateArgumentInfo checked;
  if (sema.CheckTemplateArgumentList(alias, location, arguments, {}, /*PartialTemplateArgs=*/false,
                                     checked))
    return {};
  return checked.SugaredConverted;
}

} // namespace

std::vector<Substitution> substitutionsOf(const Unit& unit, const Decl* instance) {
  TemplateDecl* primary = templateOf(instance);
  return primary ? inParametersOf(unit, primary, ownArgumentsOf(instance))
                 : std::vector<Substitution>();
}

std::vector<Substitution> substitutionsOf(const Unit& unit,
                                          const TemplateSpecializationType* aliasUse) {
  TemplateDecl* alias = aliasUse->getTemplateName().getAsTemplateDecl();
  std::vector<Substitution> found;
  if (const auto arguments = withDefaults(unit.sema, alias, aliasUse->template_arguments());
      !arguments.empty())
    found = inParametersOf(unit, alias, arguments);
  found.push_back({aliasUse->getAliasedType(), alias->getLocation(),
                   shapeOfArguments(aliasUse->template_arguments())});
  return found;
}

} // namespace arc_rewrite
