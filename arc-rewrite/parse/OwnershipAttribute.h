// The attribute that gives each declarator the qualifier that its declaration starts with.
#pragma once

namespace arc_rewrite {

/// Clang reads its list of attributes once, so call this before any parse.
void registerOwnershipAttribute();

} // namespace arc_rewrite
