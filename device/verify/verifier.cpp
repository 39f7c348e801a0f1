#include "device/verify/verifier.h"

#include "device/run/snippet_types.h"
#include "device/verify/opencl/opencl_checks.h"
#include "device/verify/ptx/ptx_checks.h"

namespace clptx::verify {
namespace {

/// With no names, the choice of a device decides.
std::optional<driver::Backend> backend_for(const VerifyRequest& request) {
  const auto ptx_names = static_cast<std::size_t>(std::ranges::count_if(request.names, is_ptx_name));
  if (request.names.empty())
    return request.device.empty() || !request.expression.empty() ? std::optional(driver::Backend::opencl)
                                                                 : std::nullopt;
  if (ptx_names == 0) return driver::Backend::opencl;
  if (ptx_names == request.names.size()) return driver::Backend::cuda;
  throw Error("OpenCL builtins and PTX instructions run on different devices; verify them in two commands");
}

/// Checks that share a contract still do.
std::vector<Check> held_to(std::vector<Check> checks, const Criteria& criteria) {
  std::map<std::shared_ptr<const Contract>, std::shared_ptr<const Contract>> replaced;
  for (Check& check : checks) {
    if (!check.contract || criteria.is_empty()) continue;
    std::shared_ptr<const Contract>& contract = replaced[check.contract];
    if (!contract) contract = std::make_shared<const Contract>(with_criteria(*check.contract, criteria));
    check.contract = contract;
  }
  return checks;
}

std::vector<SelectedOverload> selection_of(const VerifyRequest& request, std::size_t arity,
                                           const db::Database& database) {
  if (request.expression.empty() || !request.names.empty())
    return select_overloads(request.names.empty() ? Strings{"*"} : request.names, request.expression, database);
  const std::string type = !request.type.empty()
                               ? request.type
                               : run::type_wanted_of_x(request.expression, request.includes, request.configuration);
  return {own_function(request.expression, type, arity)};
}

std::vector<Result> verify_ptx(const VerifyRequest& request, const db::Database& database, const Device& device,
                               const driver::DeviceList& devices) {
  if (!request.expression.empty() || !request.includes.empty() || !request.build_options.empty()) {
    throw Error("--with, --include and build options are for OpenCL C builtins, and not for PTX");
  }
  const PtxChecks checks = ptx_checks(request.names, database, device);
  if (!checks.matrices.empty() && !request.criteria.is_empty())
    throw Error("--reference, --range, --ulp and --abs are not for matrix instructions, which are held to their model");
  std::vector<Result> results =
      run_checks(held_to(checks.scalars, request.criteria), ptx_toolchain(device, devices), device, request.run);
  append(results, run_matrix_checks(checks.matrices, device, request.run));
  return results;
}

}  // namespace

std::size_t Verification::count(Verdict verdict) const {
  return std::ranges::count(results, verdict, &Result::verdict);
}

Verification verify(const VerifyRequest& request, const db::Database& database) try {
  const std::optional<driver::Backend> backend = backend_for(request);
  // A slip in a name is reported even where there is no device.
  std::vector<SelectedOverload> selection;
  const std::size_t arity = request.criteria.checked_arity();
  if (backend == driver::Backend::opencl) selection = selection_of(request, arity, database);
  driver::Driver driver({.time_limit = request.run.time_limit, .give_up = request.run.give_up});
  const driver::DeviceList devices = driver.devices();
  const Device device = driver::choose_device(devices, request.device, backend);
  if (device.backend == driver::Backend::cuda) return {request, device, verify_ptx(request, database, device, devices)};

  if (!backend) selection = selection_of(request, arity, database);
  const OpenclPlan plan =
      plan_opencl(selection, request.includes, request.build_options, device, driver, request.configuration);
  return {request, device, run_checks(held_to(plan.checks, request.criteria), plan.toolchain, device, request.run)};
} catch (const platform::WorkerLost&) {
  if (request.run.give_up && request.run.give_up()) throw Cancelled();
  throw;
}

bool is_verifiable(const std::string& name, const db::Database& database) {
  if (is_ptx_name(name)) return can_verify_mnemonic(name);
  const std::optional<db::Symbol> symbol = database.symbol(name);
  return symbol && symbol->is_opencl_c() && can_verify(*symbol);
}

}  // namespace clptx::verify
