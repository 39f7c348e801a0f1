#pragma once

#include "docgen/article/article.h"

namespace clptx::article {

/// The first version in the set.
db::Version first_version(db::VersionSet versions);

/// Writes a feature of Availability::features: "cl_khr_subgroups or cl_intel_subgroups".
std::string describe_feature(const std::string& feature);

/// Writes "OpenCL C 2.0 and 3.0. In 3.0 it needs __opencl_c_pipes."
std::string describe_availability(const db::Availability& availability);

/// What one overload needs beyond `common`, in a few words. Double and half show in the types, and are left out.
std::string extra_requirements(const db::Availability& own, const db::Availability& common);

/// Says which versions and features the names of a page need, grouping those that are alike.
Section availability_section(const std::vector<Symbol>& symbols);

}  // namespace clptx::article
