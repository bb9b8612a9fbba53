// The tool's warnings obey the usual flags, and each is given once however often it is instantiated.
// DEFINE: %{run} = %arc-rewrite %s -o %t --
// DEFINE: %{check} = FileCheck %s --implicit-check-not=warning: --implicit-check-not=error: --check-prefix

// RUN: %{run} 2>&1 | %{check}=WARNING
// RUN: %{run} -Wno-arc-unheld-object -Warc-unheld-object 2>&1 | %{check}=WARNING
// RUN: %{run} -Wno-error=arc-unheld-object -Werror 2>&1 | %{check}=WARNING
// RUN: not %{run} -Werror 2>&1 | %{check}=ERROR
// RUN: not %{run} -Werror=arc-unheld-object 2>&1 | %{check}=ERROR
// RUN: %{run} -w -Werror 2>&1 | count 0
// RUN: %{run} -Wno-arc-unheld-object -Werror 2>&1 | count 0
#include <arc/arc.h>

struct Node : arc::Object {};

template <int> void drop() {
  // WARNING: warning-flags.cpp:[[@LINE+2]]:{{[0-9]+}}: warning: {{.*}} [-Warc-unheld-object]
  // ERROR: warning-flags.cpp:[[@LINE+1]]:{{[0-9]+}}: error: {{.*}} [-Werror,-Warc-unheld-object]
  __weak Node* lost = new Node;
}
template void drop<1>();
template void drop<2>();
