// The second file of a generated program. The parts that its idioms have in it follow.
#include <arc/arc.h>

#include <cstdlib>
#include <vector>

void upsetFromElsewhere();
