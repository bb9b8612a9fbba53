// Flags are chosen by their group in Clang's option table. Some that GCC takes have a name that
// Clang knows and a value that it does not, so Clang is also asked what it accepts.
#include "driver/ParserFlags.h"

#include <clang/Basic/TargetInfo.h>
#include <clang/Driver/CreateInvocationFromArgs.h>
#include <clang/Frontend/CompilerInvocation.h>

namespace arc_rewrite {
namespace {

using namespace clang::options;

/// The -f and -m flags, where compilers differ.
bool isFeature(const Argument& flag) {
  return flag.is(OPT_f_Group, OPT_f_clang_Group, OPT_m_Group);
}

bool affectsMeaning(const Argument& flag) {
  return isFeature(flag) ||
         flag.is(OPT_Preprocessor_Group, OPT_O_Group, OPT_std_EQ, OPT_ansi, OPT_trigraphs,
                 OPT_undef, OPT_pthread, OPT_stdlib_EQ, OPT_stdlibxx_isystem, OPT_nostdinc,
                 OPT_nostdincxx, OPT_nostdlibinc, OPT__sysroot_EQ, OPT_target, OPT_gcc_toolchain,
                 OPT_gcc_install_dir_EQ, OPT_Xclang);
}

/// Flags that print, write or load something, which only the host should do.
bool hasSideEffect(const Argument& flag) {
  if (flag.is(OPT_Xclang))
    return flag.values.front() == "-emit-pch";
  return flag.is(OPT_include_pch, OPT_M_Group, OPT_d_Group, OPT_H, OPT_C, OPT_CC, OPT_P,
                 OPT_fplugin_EQ, OPT_fplugin_arg, OPT_fpass_plugin_EQ, OPT_ftime_report,
                 OPT_ftime_report_EQ, OPT_ftime_trace, OPT_ftime_trace_EQ);
}

bool controlsOwnWarnings(const Argument& flag) {
  return flag.isArcWarning() || flag.is(OPT_w) || flag.words.front() == "-Werror" ||
         flag.words.front() == "-Wno-error";
}

/// As in -Wp,-D_FORTIFY_SOURCE=2. Other wrapped options may be known only to the host.
bool wrapsMacrosOrFolders(const Argument& flag) {
  return llvm::all_of(flag.values, [](llvm::StringRef value) {
    return value.size() > 2 && llvm::is_contained({"-D", "-U", "-I"}, value.take_front(2));
  });
}

bool concernsParser(const Argument& flag) {
  if (flag.is(OPT_Wp_COMMA, OPT_Xpreprocessor))
    return wrapsMacrosOrFolders(flag);
  return controlsOwnWarnings(flag) || (affectsMeaning(flag) && !hasSideEffect(flag));
}

/// Without a diagnostic: a warning that a flag is ignored would be an error under -Werror.
bool clangAccepts(llvm::ArrayRef<const Argument*> flags) {
  std::vector<const char*> command{"clang++", "-fsyntax-only", "-xc++", "-"};
  for (const Argument* flag : flags)
    for (const std::string& word : flag->words)
      command.push_back(word.c_str());

  clang::DiagnosticOptions diagnosticOptions;
  clang::DiagnosticConsumer counter;
  clang::CreateInvocationOptions options;
  options.Diags = llvm::makeIntrusiveRefCnt<clang::DiagnosticsEngine>(
      clang::DiagnosticIDs::create(), diagnosticOptions, &counter, /*ShouldOwnClient=*/false);
  const std::unique_ptr<clang::CompilerInvocation> invocation =
      clang::createInvocation(command, options);
  if (!invocation)
    return false;
  // Processor names are checked only here.
  const llvm::IntrusiveRefCntPtr<clang::TargetInfo> target =
      clang::TargetInfo::CreateTargetInfo(*options.Diags, invocation->getTargetOpts());
  return counter.getNumErrors() + counter.getNumWarnings() == 0;
}

/// The -f and -m flags that Clang accepts together, for the line's target and standard.
std::vector<const Argument*> acceptedFeatures(const CommandLine& line) {
  std::vector<const Argument*> accepted;
  for (const ID setting : {OPT_target, OPT_std_EQ})
    if (const Argument* flag = line.last(setting))
      accepted.push_back(flag);

  std::vector<const Argument*> all = accepted;
  for (const Argument& flag : line.arguments)
    if (isFeature(flag) && concernsParser(flag))
      all.push_back(&flag);
  if (all.size() == accepted.size() || clangAccepts(all))
    return all;

  for (const Argument* feature : llvm::drop_begin(all, accepted.size())) {
    accepted.push_back(feature);
    if (!clangAccepts(accepted))
      accepted.pop_back();
  }
  return accepted;
}

} // namespace

Words parserFlags(const CommandLine& line) {
  const std::vector<const Argument*> features = acceptedFeatures(line);
  Words flags;
  for (const Argument& flag : line.arguments)
    if (isFeature(flag) ? llvm::is_contained(features, &flag) : concernsParser(flag))
      llvm::append_range(flags, flag.is(OPT_include) ? Words{"-include", flag.values.front()}
                                                     : flag.words);
  return flags;
}

} // namespace arc_rewrite
