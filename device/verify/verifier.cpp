#include "device/verify/verifier.h"

#include "device/verify/opencl/opencl_checks.h"
#include "device/verify/ptx/ptx_checks.h"

namespace clptx::verify {
namespace {

/// With no names, the choice of a device decides.
std::optional<driver::Backend> backend_for(const VerifyRequest& request) {
  const auto ptx_names = static_cast<std::size_t>(std::ranges::count_if(request.names, is_ptx_name));
  if (request.names.empty()) return request.device.empty() ? std::optional(driver::Backend::opencl) : std::nullopt;
  if (ptx_names == 0) return driver::Backend::opencl;
  if (ptx_names == request.names.size()) return driver::Backend::cuda;
  throw Error("OpenCL builtins and PTX instructions run on different devices; verify them in two commands");
}

std::vector<Result> verify_ptx(const VerifyRequest& request, const db::Database& database, const Device& device,
                               const driver::DeviceList& devices) {
  if (!request.expression.empty() || !request.includes.empty() || !request.build_options.empty()) {
    throw Error("--with, --include and build options are for OpenCL C builtins, and not for PTX");
  }
  return run_checks(ptx_checks(request.names, database, device), ptx_toolchain(device, devices), device, request.run);
}

}  // namespace

std::size_t Verification::count(Verdict verdict) const {
  return std::ranges::count(results, verdict, &Result::verdict);
}

Verification verify(const VerifyRequest& request, const db::Database& database) try {
  const std::optional<driver::Backend> backend = backend_for(request);
  // A slip in a name is reported even where there is no device.
  std::vector<SelectedOverload> selection;
  if (backend == driver::Backend::opencl) selection = select_overloads(request.names, request.expression, database);
  driver::Driver driver({.time_limit = request.run.time_limit, .give_up = request.run.give_up});
  const driver::DeviceList devices = driver.devices();
  const Device device = driver::choose_device(devices, request.device, backend);
  if (device.backend == driver::Backend::cuda) return {request, device, verify_ptx(request, database, device, devices)};

  if (request.names.empty()) selection = select_overloads({"*"}, request.expression, database);
  const OpenclPlan plan = plan_opencl(selection, request.includes, request.build_options, device, driver);
  return {request, device, run_checks(plan.checks, plan.toolchain, device, request.run)};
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
