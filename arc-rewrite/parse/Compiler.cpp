// Turns compiler flags into a Clang that only parses.
#include "parse/Compiler.h"

#include "parse/ClangPaths.h"
#include "parse/FileLimit.h"
#include "parse/InputLog.h"
#include "parse/OwnershipAttribute.h"

#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Support/VirtualFileSystem.h>
#include <llvm/Support/WithColor.h>

namespace arc_rewrite {
namespace {

/// Prints errors about flags, which have no place in a file.
class FlagErrors : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                        const clang::Diagnostic& diagnostic) override {
    if (level < clang::DiagnosticsEngine::Error)
      return;
    DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
    llvm::SmallString<128> message;
    diagnostic.FormatDiagnostic(message);
    commandError() << message << '\n';
  }
};

std::vector<std::string> commandLine(const ParseOptions& options,
                                     llvm::ArrayRef<const char*> extraFlags) {
  // Clang's default limits are lower than GCC's.
  std::vector<std::string> words = {clangDriver, "-resource-dir", clangResources,
                                    "-fbracket-depth=16384", "-fconstexpr-steps=33554432"};
  if (!options.runtimeIncludes.empty())
    words.push_back("-I" + options.runtimeIncludes);
  llvm::append_range(words, options.flags);
  llvm::append_range(words, extraFlags);
  words.emplace_back("-Wno-unknown-warning-option"); // Clang does not know ours.
  words.insert(words.end(), {"-fsyntax-only", "-xc++", "--", options.source});
  return words;
}

std::shared_ptr<clang::CompilerInvocation>
makeInvocation(const std::vector<std::string>& words,
               const llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>& files) {
  FlagErrors errors;
  clang::DiagnosticOptions diagnosticOptions;
  clang::CreateInvocationOptions options;
  options.Diags = clang::CompilerInstance::createDiagnostics(*files, diagnosticOptions, &errors,
                                                             /*ShouldOwnClient=*/false);
  options.VFS = files;
  std::shared_ptr<clang::CompilerInvocation> invocation = clang::createInvocation(
      llvm::map_to_vector(words, [](const std::string& word) { return word.c_str(); }), options);
  if (errors.getNumErrors() != 0)
    return nullptr;
  if (!invocation)
    commandError() << "the compiler flags do not describe one compilation\n";
  return invocation;
}

/// The host compiler gives the warnings, those that Clang makes errors by default among them.
void keepOnlyErrors(clang::DiagnosticsEngine& diagnostics) {
  diagnostics.setSeverityForAll(clang::diag::Flavor::WarningOrError,
                                clang::diag::Severity::Ignored);
  diagnostics.setIgnoreAllWarnings(true);
  diagnostics.setErrorsAsFatal(false);
  diagnostics.setErrorLimit(0);
}

/// Refuses a file before it is read whole.
class ModestFiles : public llvm::vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  static bool isTooLarge(const llvm::ErrorOr<llvm::vfs::Status>& status) {
    return status && status->getSize() > largestFileBytes;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine& path) override {
    auto file = ProxyFileSystem::openFileForRead(path);
    if (file && isTooLarge((*file)->status()))
      return std::make_error_code(std::errc::file_too_large);
    return file;
  }
};

bool isReadable(const std::string& path, llvm::vfs::FileSystem& files) {
  const llvm::ErrorOr<llvm::vfs::Status> status = files.status(path);
  std::error_code failure = status.getError();
  if (status && status->isDirectory())
    failure = std::make_error_code(std::errc::is_a_directory);
  else if (ModestFiles::isTooLarge(status))
    failure = std::make_error_code(std::errc::file_too_large);
  if (failure)
    commandError() << "cannot read '" << path << "': " << failure.message() << '\n';
  return !failure;
}

/// Gives the files with the preamble among them.
FileSystemRef addPreamble(llvm::StringRef preamble, clang::PreprocessorOptions& options,
                          FileSystemRef files) {
  options.ImplicitPCHInclude = "/<preamble>";
  // The cache has checked its inputs. Clang would object that it was built without -fblocks.
  options.DisablePCHOrModuleValidation = clang::DisableValidationForModuleKind::PCH;
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  memory->addFileNoOwn(options.ImplicitPCHInclude, 0, {preamble, options.ImplicitPCHInclude});
  auto both = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(std::move(files));
  both->pushOverlay(memory);
  return both;
}

} // namespace

llvm::raw_ostream& commandError(llvm::raw_ostream& stream) {
  return llvm::WithColor::error(stream, "arc-rewrite");
}

llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> makeFileSystem(const ParseOptions& options) {
  auto files = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(
      llvm::makeIntrusiveRefCnt<ModestFiles>(llvm::vfs::createPhysicalFileSystem()));
  if (!options.directory.empty()) {
    if (const std::error_code failure = files->setCurrentWorkingDirectory(options.directory)) {
      commandError() << "cannot enter '" << options.directory << "': " << failure.message() << '\n';
      return nullptr;
    }
  }
  if (!options.memoryFiles.empty()) {
    auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
    files->pushOverlay(memory);
    for (const auto& [path, text] : options.memoryFiles)
      memory->addFile(path, 0, llvm::MemoryBuffer::getMemBuffer(text, path));
  }
  return files;
}

std::unique_ptr<clang::CompilerInstance> makeCompiler(const ParseOptions& options,
                                                      llvm::ArrayRef<const char*> extraFlags,
                                                      clang::DiagnosticConsumer& errors) {
  registerOwnershipAttribute();
  FileSystemRef files = makeFileSystem(options);
  if (!files || !isReadable(options.source, *files))
    return nullptr;
  auto invocation = makeInvocation(commandLine(options, extraFlags), files);
  if (!invocation)
    return nullptr;
  invocation->getFrontendOpts().DisableFree = false;
  if (options.inputs)
    files = options.inputs->watch(files);
  if (!options.preamble.empty())
    files = addPreamble(options.preamble, invocation->getPreprocessorOpts(), files);

  auto compiler = std::make_unique<clang::CompilerInstance>(std::move(invocation));
  compiler->createVirtualFileSystem(files);
  compiler->createDiagnostics(&errors, /*ShouldOwnClient=*/false);
  compiler->setVerboseOutputStream(llvm::nulls());
  keepOnlyErrors(compiler->getDiagnostics());
  return compiler;
}

} // namespace arc_rewrite
