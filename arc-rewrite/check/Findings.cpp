// Drops repeats, sorts, and names the instantiation that each fault is in.
#include "check/Findings.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/DenseSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

SourceLocation pointOfInstantiation(const Decl* declaration) {
  if (const auto* function = dyn_cast<FunctionDecl>(declaration))
    return function->getPointOfInstantiation();
  if (const auto* record = dyn_cast<ClassTemplateSpecializationDecl>(declaration))
    return record->getPointOfInstantiation();
  if (const auto* variable = dyn_cast<VarDecl>(declaration))
    return variable->getPointOfInstantiation();
  return {};
}

/// Prefers an instantiation that the user asked for to one that a library did.
const NamedDecl* enclosingInstantiation(const Unit& unit, const Decl* declaration) {
  const Decl* innermost = nullptr;
  for (; declaration; declaration = cast_or_null<Decl>(declaration->getDeclContext())) {
    const SourceLocation point = pointOfInstantiation(declaration);
    if (point.isValid() && unit.inDialect(point))
      return cast<NamedDecl>(declaration);
    if (point.isValid() && !innermost)
      innermost = declaration;
  }
  return cast_or_null<NamedDecl>(innermost);
}

} // namespace

Finding& Finding::fix(FixItHint hint) {
  if (!hint.isNull())
    fixes.push_back(std::move(hint));
  return *this;
}

Finding& Finding::note(SourceRange place, const Twine& text) {
  notes.push_back({place, text.str()});
  return *this;
}

Finding& Finding::unlessLineIsRefused() {
  mayFollowFromOthers = true;
  return *this;
}

Finding& Findings::refuse(SourceRange where, const Twine& message, const Decl* context) {
  return findings_.emplace_back(
      Finding{.where = where, .message = message.str(), .context = context});
}

Finding& Findings::warn(Warning warning, SourceRange where, const Twine& message,
                        const Decl* context) {
  Finding& finding = refuse(where, message, context);
  finding.warning = warning;
  return finding;
}

void Findings::append(Findings later) {
  llvm::move(later.findings_, std::back_inserter(findings_));
}

void Findings::report() {
  std::vector<const Finding*> findings = distinct();
  llvm::sort(findings, [&](const Finding* left, const Finding* right) {
    return unit_.sources.isBeforeInTranslationUnit(left->where.getBegin(), right->where.getBegin());
  });
  for (const Finding* finding : findings)
    report(*finding);
}

std::vector<const Finding*> Findings::distinct() const {
  std::vector<const Finding*> kept;
  llvm::DenseSet<SourceLocation> places;
  llvm::DenseSet<SourceLocation> coveredMacros;
  llvm::DenseSet<std::pair<FileID, unsigned>> refusedLines;
  const auto claimLine = [&](const Finding& finding) {
    const SourceLocation place = unit_.sources.getFileLoc(finding.where.getBegin());
    return refusedLines
        .insert({unit_.sources.getFileID(place), unit_.sources.getSpellingLineNumber(place)})
        .second;
  };
  for (const Finding& finding : findings_) {
    const SourceLocation macro = unit_.sources.getExpansionLoc(finding.where.getBegin());
    if (finding.mayFollowFromOthers || coveredMacros.contains(macro) ||
        !places.insert(finding.where.getBegin()).second)
      continue;
    if (finding.coversMacro && finding.where.getBegin().isFileID())
      coveredMacros.insert(macro);
    kept.push_back(&finding);
    if (!finding.warning)
      claimLine(finding);
  }
  for (const Finding& finding : findings_)
    if (finding.mayFollowFromOthers && claimLine(finding))
      kept.push_back(&finding);
  return kept;
}

void Findings::report(const Finding& finding) const {
  const NamedDecl* instantiation = enclosingInstantiation(unit_, finding.context);
  // What mends one instantiation may break another.
  const ArrayRef<FixItHint> fixes = instantiation ? ArrayRef<FixItHint>() : ArrayRef(finding.fixes);
  Reporter& reporter = unit_.reporter;
  if (finding.warning)
    reporter.warn(*finding.warning, finding.where, finding.message, fixes);
  else
    reporter.refuse(finding.where, finding.message, fixes);
  for (const Finding::Note& note : finding.notes)
    reporter.note(note.where, note.message);
  if (instantiation)
    reporter.note(pointOfInstantiation(instantiation),
                  "in instantiation of " + quoted(instantiation) + " requested here");
}

std::string Findings::quoted(QualType type) const {
  // The sugar would show the attributes that stand in for the dialect's words.
  const QualType plain = type.getCanonicalType().getUnqualifiedType();
  return "'" + plain.getAsString(unit_.context.getPrintingPolicy()) + "'";
}

std::string Findings::quoted(const NamedDecl* declaration) const {
  std::string name;
  llvm::raw_string_ostream stream(name);
  declaration->getNameForDiagnostic(stream, unit_.context.getPrintingPolicy(),
                                    isa<FunctionDecl, TagDecl>(declaration));
  return "'" + name + "'";
}

std::string Findings::quoted(TokenIndex token) const {
  return ("'" + unit_.tokens.spelling(token) + "'").str();
}

SourceRange Findings::writtenRange(TokenIndex keyword) const {
  return unit_.sources.getImmediateExpansionRange(unit_.tokens[keyword].location).getAsRange();
}

FixItHint Findings::insertionAfter(SourceLocation token, const Twine& text) const {
  return FixItHint::CreateInsertion(unit_.preprocessor.getLocForEndOfToken(token), text.str());
}

} // namespace arc_rewrite
