// Verifies builtins and instructions on a device. The command line and the language server both call it.
#pragma once

#include <string>
#include <vector>

#include "device/verify/engine/criteria.h"
#include "device/verify/engine/engine.h"
#include "languages/configuration.h"
#include "model/database/database.h"

namespace clptx::verify {

struct VerifyRequest {
  /// "sin", "sin(float)", "convert_*" or a PTX form. None means all that the device can run, or with a reference, the
  /// expression alone.
  Strings names;
  /// The user's code, to be held to the contract in place of the builtin.
  std::string expression;
  Strings includes;
  Strings build_options;
  /// As choose_device takes it.
  std::string device;
  RunOptions run;
  Criteria criteria;
  /// Of the arguments and the result of an expression with no name. If it is empty, the included functions tell.
  std::string type;
  /// The settings of the included files.
  lang::Configuration configuration;
};

struct Verification {
  VerifyRequest request;
  Device device;
  std::vector<Result> results;

  [[nodiscard]] std::size_t count(Verdict verdict) const;
};

/// Blocks the calling thread, which may be any. Throws UnknownName, Cancelled, or Error if the job cannot be done.
Verification verify(const VerifyRequest& request, const db::Database& database);

/// Whether `verify` takes this OpenCL C builtin or whole PTX mnemonic. It needs no device, and is quick.
bool is_verifiable(const std::string& name, const db::Database& database);

}  // namespace clptx::verify
