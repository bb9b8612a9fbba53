// Sets up Clang, for the source and again for the output.
#pragma once

#include "parse/ParseOptions.h"

#include <clang/Frontend/CompilerInstance.h>

#include <memory>

namespace arc_rewrite {

/// Starts an error that has no place in a file.
llvm::raw_ostream& commandError(llvm::raw_ostream& stream = llvm::errs());

/// The options' files, as seen from the options' directory. Null after an error, which it prints.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeFileSystem(const ParseOptions& options);

/// A compiler that gives no warnings, and sends every error to `errors`. Its
/// diagnostic options still hold the user's -W flags. Null after an error, which it prints.
std::unique_ptr<clang::CompilerInstance> makeCompiler(const ParseOptions& options,
                                                      llvm::ArrayRef<const char*> extraFlags,
                                                      clang::DiagnosticConsumer& errors);

} // namespace arc_rewrite
