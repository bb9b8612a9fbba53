// Reads ARC_DEBUG against the table of switches.
#include "Settings.h"

#include "Switches.h"
#include "Text.h"

#include <fnmatch.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <string_view>

namespace arc::detail {
namespace {

[[noreturn]] void refuse(std::string_view word, const char* problem) {
  std::fprintf(stderr, "arc: '%.*s' in ARC_DEBUG %s\n", static_cast<int>(word.size()), word.data(),
               problem);
  printSwitches();
  std::_Exit(EXIT_FAILURE);
}

/// A comma among a template's arguments separates nothing.
std::size_t endOfWord(std::string_view text) {
  int depth = 0;
  for (std::size_t index = 0; index < text.size(); ++index) {
    depth += int{text[index] == '<'} - int{text[index] == '>'};
    if (text[index] == ',' && depth <= 0)
      return index;
  }
  return text.size();
}

/// The program may change its folder before it ends.
const char* absolutePath(std::string_view path) {
  Text whole;
  if (char folder[PATH_MAX]; path.front() != '/' && getcwd(folder, sizeof folder))
    whole << folder << "/";
  return keepText((whole << path).view());
}

void apply(SwitchKind kind, std::string_view value) {
  switch (kind) {
  case SwitchKind::Help:
    printSwitches();
    break;
  case SwitchKind::Leaks:
    settings->leaks = true;
    break;
  case SwitchKind::Live:
    settings->live = true;
    break;
  case SwitchKind::Graph:
    settings->graph = absolutePath(value);
    break;
  case SwitchKind::Zombies:
    settings->zombies = true;
    break;
  case SwitchKind::Pools:
    settings->pools = true;
    break;
  case SwitchKind::Trace:
    settings->tracedClasses.push(keepText(value));
    break;
  }
}

void readWord(std::string_view word) {
  std::string_view value = word;
  const std::string_view name = takeBefore(value, value.find('='));
  const Switch* known = std::find_if(std::begin(switchTable), std::end(switchTable),
                                     [&](const Switch& each) { return name == each.name; });
  if (known == std::end(switchTable))
    refuse(word, "is not a switch");
  if (known->value ? value.empty() : name != word)
    refuse(word, known->value ? "needs a value" : "takes no value");
  apply(known->kind, value);
}

} // namespace

Lasting<Settings> settings;

/// A class's scope and template arguments may be left out.
bool Settings::traces(const char* className) const {
  return std::any_of(tracedClasses.begin(), tracedClasses.end(), [&](const char* wanted) {
    Text pattern;
    pattern << "?(*([!<])::)@(" << wanted << ")?(<*>)";
    return fnmatch(pattern.chars(), className, FNM_EXTMATCH) == 0;
  });
}

void readSettings() noexcept {
  for (std::string_view text = switchText(); !text.empty();) {
    std::string_view word = takeBefore(text, endOfWord(text));
    while (consume(word, " ")) {
    }
    if (!word.empty())
      readWord(word);
  }
}

} // namespace arc::detail
