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
def Jobs : JoinedOrSeparate<["-"], "j">, MetaVarName<"N">,
  HelpText<"Read N sources at once for a view, not one for each core">;
def Function : Separate<["--"], "function">, MetaVarName<"NAME">,
  HelpText<"Limit --explain, --json or --stats to the functions of this name">;
def : Joined<["--"], "function=">, Alias<Function>;

def Views : OptionGroup<"views">,
  HelpText<"VIEWS, of one FILE or several, or with -p alone of the whole project">;
let Group = Views in {
def Diff : Flag<["--"], "diff">, HelpText<"Show the changes as a unified diff">;
def Explain : Flag<["--"], "explain">, HelpText<"Show each operation, with its reason">;
def Html : Flag<["--"], "html">, HelpText<"Write a page with source and output side by side">;
def Json : Flag<["--"], "json">, HelpText<"Write the operations and cycles for other programs">;
def Stats : Flag<["--"], "stats">, HelpText<"Count the operations inserted and removed">;
def Cycles : Flag<["--"], "cycles">, HelpText<"List the strong cycles that the classes allow">;
def CycleGraph : Flag<["--"], "cycles=dot">, HelpText<"Write those cycles as a Graphviz graph">;
}

def Clangd : Flag<["--"], "clangd-config">,
  HelpText<"Print a .clangd file with which clangd reads the dialect">;
def Help : Flag<["--"], "help">, HelpText<"Show this help">;
def : Flag<["-"], "h">, Alias<Help>;
def Version : Flag<["--"], "version">, HelpText<"Show the version">;
def Flags : Option<["--"], "", KIND_REMAINING_ARGS>, MetaVarName<"FLAGS">,
  HelpText<"Parse FILE with these compiler flags">;
