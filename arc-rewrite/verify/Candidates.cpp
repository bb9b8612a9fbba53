#include "verify/Candidates.h"

#include <clang/AST/DeclCXX.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {

std::string nameOf(const NamedDecl* declaration) {
  if (const auto* constructor = dyn_cast<CXXConstructorDecl>(declaration))
    return constructor->getParent()->getName().str();
  return isa<CXXConversionDecl>(declaration) ? "operator" : declaration->getNameAsString();
}

const FunctionDecl* writtenFormOf(const FunctionDecl* function) {
  if (function->getTemplateSpecializationKind() != TSK_ExplicitSpecialization)
    if (const FunctionDecl* pattern = function->getTemplateInstantiationPattern(false))
      function = pattern;
  // Clang makes up the first declaration of an explicit specialisation.
  if (function->getTemplateSpecializationKind() == TSK_ExplicitSpecialization)
    return function->getMostRecentDecl();
  return function->getCanonicalDecl();
}

void Candidates::add(const NamedDecl* declaration) {
  if (const auto [rank, isNew] = ranks_.try_emplace(declaration->getLocation()); isNew)
    rank->second = peers_[groupOf(declaration)]++;
}

Outcome Candidates::outcomeFor(const NamedDecl* chosen) {
  const FileRole role = unit_.files.roleOf(chosen->getLocation());
  if (role == FileRole::Standard || role == FileRole::Runtime || chosen->isImplicit())
    return {Outcome::Kind::Library};
  return {Outcome::Kind::Declaration, 0, lines_.of(chosen->getLocation(), unit_.sources),
          ranks_.lookup(chosen->getLocation()), peers_[groupOf(chosen)]};
}

Candidates::PeerGroup Candidates::groupOf(const NamedDecl* declaration) const {
  const auto [file, offset] = unit_.sources.getDecomposedExpansionLoc(declaration->getLocation());
  return {file, unit_.sources.getLineNumber(file, offset), nameOf(declaration)};
}

} // namespace arc_rewrite
