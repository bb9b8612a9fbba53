// Like compilers, this allows spaces after the backslash.
#include "parse/Splices.h"

#include <clang/Basic/CharInfo.h>

namespace arc_rewrite {

using llvm::StringRef;

StringRef skipSplices(StringRef text) {
  while (text.starts_with("\\")) {
    StringRef rest = text.drop_front().drop_while(clang::isHorizontalWhitespace);
    if (!rest.consume_front("\r\n") && !rest.consume_front("\n") && !rest.consume_front("\r"))
      break;
    text = rest;
  }
  return text;
}

std::string withoutSplices(StringRef text) {
  std::string joined;
  joined.reserve(text.size());
  for (text = skipSplices(text); !text.empty(); text = skipSplices(text)) {
    const StringRef run = text.substr(0, text.find('\\', 1));
    joined += run;
    text = text.drop_front(run.size());
  }
  return joined;
}

} // namespace arc_rewrite
