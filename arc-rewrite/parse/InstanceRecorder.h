// Lists what a parse makes from templates and from implicit members. Walking the whole AST would
// find the same, but would load all of the preamble.
#pragma once

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTMutationListener.h>
#include <clang/AST/DeclTemplate.h>

#include <utility>
#include <vector>

namespace arc_rewrite {

class InstanceRecorder : public clang::ASTConsumer, public clang::ASTMutationListener {
public:
  std::vector<const clang::Decl*> takeInstances() { return std::exchange(instances_, {}); }

  clang::ASTMutationListener* GetASTMutationListener() override { return this; }

  void AddedCXXTemplateSpecialization(const clang::ClassTemplateDecl*,
                                      const clang::ClassTemplateSpecializationDecl* made) override {
    instances_.push_back(made);
  }
  void AddedCXXTemplateSpecialization(const clang::VarTemplateDecl*,
                                      const clang::VarTemplateSpecializationDecl* made) override {
    instances_.push_back(made);
  }
  void AddedCXXTemplateSpecialization(const clang::FunctionTemplateDecl*,
                                      const clang::FunctionDecl* made) override {
    instances_.push_back(made);
  }
  void CompletedTagDefinition(const clang::TagDecl* made) override {
    if (made->isFromASTFile())
      instances_.push_back(made);
  }
  void CompletedImplicitDefinition(const clang::FunctionDecl* made) override {
    instances_.push_back(made);
  }
  void FunctionDefinitionInstantiated(const clang::FunctionDecl* made) override {
    instances_.push_back(made);
  }
  void VariableDefinitionInstantiated(const clang::VarDecl* made) override {
    instances_.push_back(made);
  }

private:
  std::vector<const clang::Decl*> instances_;
};

} // namespace arc_rewrite
