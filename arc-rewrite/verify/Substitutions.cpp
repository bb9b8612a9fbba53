#include "verify/Substitutions.h"

#include "verify/TypeShape.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/Template.h>

using namespace clang;

namespace arc_rewrite {
namespace {

TemplateArgumentLoc defaultOf(const NamedDecl* parameter) {
  if (const auto* type = dyn_cast<TemplateTypeParmDecl>(parameter))
    return type->getDefaultArgument();
  const auto* value = dyn_cast<NonTypeTemplateParmDecl>(parameter);
  return value ? value->getDefaultArgument() : TemplateArgumentLoc();
}

/// A parameter that has no name is only there to enable the template.
TemplateArgumentLoc writtenTypeOfValue(const NamedDecl* parameter) {
  const auto* value = dyn_cast<NonTypeTemplateParmDecl>(parameter);
  if (!value || !value->getIdentifier() || value->isParameterPack())
    return {};
  return {TemplateArgument(value->getType()), value->getTypeSourceInfo()};
}

/// Fills in the parts of one template parameter. Errors are dropped: a default may never be used.
class ParameterFiller {
public:
  ParameterFiller(const Unit& unit, TemplateDecl* primary, ArrayRef<TemplateArgument> earlier)
      : unit_(unit), primary_(primary), earlier_(earlier),
        wasSilent_(unit.sema.getDiagnostics().getSuppressAllDiagnostics()), trap_(unit.sema),
        instantiating_(unit.sema, primary->getLocation(), primary, earlier),
        context_(unit.sema, primary->getDeclContext()), scope_(unit.sema) {
    unit.sema.getDiagnostics().setSuppressAllDiagnostics(true);
  }
  ~ParameterFiller() { unit_.sema.getDiagnostics().setSuppressAllDiagnostics(wasSilent_); }
  ParameterFiller(const ParameterFiller&) = delete;
  ParameterFiller& operator=(const ParameterFiller&) = delete;

  std::optional<TemplateArgumentLoc> fill(const TemplateArgumentLoc& written) {
    TemplateArgumentLoc result;
    if (unit_.sema.SubstTemplateArgument(written, {primary_, earlier_, /*Final=*/true}, result) ||
        trap_.hasErrorOccurred())
      return std::nullopt;
    return result;
  }

  /// Whether the parameter, given `filled`, has the value of `actual`.
  bool gives(NamedDecl* parameter, TemplateArgumentLoc filled, const TemplateArgument& actual) {
    Sema::CheckTemplateArgumentInfo checked;
    checked.SugaredConverted.assign(earlier_.begin(), earlier_.end());
    const SourceLocation location = primary_->getLocation();
    return !unit_.sema.CheckTemplateArgument(parameter, filled, primary_, location, location, 0,
                                             checked, Sema::CTAK_Specified) &&
           unit_.context.isSameTemplateArgument(checked.CanonicalConverted.back(),
                                                unit_.context.getCanonicalTemplateArgument(actual));
  }

private:
  const Unit& unit_;
  TemplateDecl* primary_;
  ArrayRef<TemplateArgument> earlier_;
  bool wasSilent_;
  Sema::SFINAETrap trap_;
  Sema::InstantiatingTemplate instantiating_;
  Sema::ContextRAII context_;
  LocalInstantiationScope scope_;
};

bool needsFilling(const Unit& unit, const TemplateArgumentLoc& part) {
  return !part.getArgument().isNull() && part.getArgument().isInstantiationDependent() &&
         unit.inDialect(part.getLocation());
}

std::vector<Substitution> inParametersOf(const Unit& unit, TemplateDecl* primary,
                                         ArrayRef<TemplateArgument> arguments) {
  std::vector<Substitution> found;
  // The latest declaration has every default.
  TemplateParameterList* parameters =
      cast<TemplateDecl>(primary->getMostRecentDecl())->getTemplateParameters();
  for (const auto [index, parameter] : llvm::enumerate(*parameters)) {
    const ArrayRef<TemplateArgument> earlier = arguments.take_front(index);
    if (const TemplateArgumentLoc type = writtenTypeOfValue(parameter); needsFilling(unit, type))
      if (const auto filled = ParameterFiller(unit, primary, earlier).fill(type))
        found.push_back({filled->getArgument(), type.getLocation(), shapeOfArguments(earlier)});
    if (const TemplateArgumentLoc written = defaultOf(parameter); needsFilling(unit, written)) {
      ParameterFiller filler(unit, primary, earlier);
      // Clang does not note each use of a default. One that gives another argument was not used.
      if (const auto filled = filler.fill(written);
          filled && filler.gives(parameter, *filled, arguments[index]))
        found.push_back({filled->getArgument(), written.getLocation(), shapeOfArguments(earlier)});
    }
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
