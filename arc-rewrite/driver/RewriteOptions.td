// The options of arc-rewrite.
include "llvm/Option/OptParser.td"

def Output : JoinedOrSeparate<["-"], "o">, MetaVarName<"OUT">,
  HelpText<"Write to OUT, not to standard output">;
def Build : Separate<["-"], "p">, MetaVarName<"BUILD">,
  HelpText<"Take compiler flags from BUILD/compile_commands.json">;
def : Joined<["-"], "p=">, Alias<Build>;
def NoOpt : Flag<["--"], "no-opt">,
  HelpText<"Give the literal translation, with every count in place">;
def Manual : Flag<["--"], "manual">,
  HelpText<"Leave FILE, which counts by hand, as it is; rewrite its headers">;
def Debug : Flag<["--"], "debug">,
  HelpText<"Add the sites and names that the reports of ARC_DEBUG need">;
def Clangd : Flag<["--"], "clangd-config">,
  HelpText<"Print a .clangd file with which clangd reads the dialect">;
def Help : Flag<["--"], "help">, HelpText<"Show this help">;
def : Flag<["-"], "h">, Alias<Help>;
def Version : Flag<["--"], "version">, HelpText<"Show the version">;
def Flags : Option<["--"], "", KIND_REMAINING_ARGS>, MetaVarName<"FLAGS">,
  HelpText<"Parse FILE with these compiler flags">;
