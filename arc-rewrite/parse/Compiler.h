// Sets up and runs Clang, for the source and again for the output.
#pragma once

#include "parse/ParseOptions.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>

#include <memory>

namespace arc_rewrite {

/// The options' files, as seen from the options' directory. Null after an error, which it prints.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeFileSystem(const ParseOptions& options);

/// A compiler that writes no files, gives no warnings, and sends every error to `errors`. Its
/// diagnostic options still hold the user's -W flags. Null after an error, which it prints.
std::unique_ptr<clang::CompilerInstance> makeCompiler(const ParseOptions& options,
                                                      llvm::ArrayRef<const char*> extraFlags,
                                                      clang::DiagnosticConsumer& errors);

/// Runs the action on a stack that is large enough for deeply nested code.
void runAction(clang::CompilerInstance& compiler, clang::FrontendAction& action);

} // namespace arc_rewrite
