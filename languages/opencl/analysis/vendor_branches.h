// A kernel may choose among vendors by testing their extensions, and have no branch for a device of none of them.
#pragma once

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// If the program lacks something that its inactive code may supply, returns the extensions that its conditions test in
/// vain and the settings do not rule out: one group for each vendor, in the order of the source.
std::vector<std::vector<Assumption>> vendors_to_try(const Program& program, const Configuration& configuration);

/// Whether `other` is without an error or an unknown name of `program` only because it leaves that code out.
bool hides_a_mistake(const Program& program, const Program& other);

}  // namespace clptx::lang::opencl
