#include "device/verify/ptx/ptx_checks.h"

#include <fnmatch.h>

#include <set>

#include "device/verify/ptx/host_model.h"
#include "device/verify/ptx/instruction_model.h"
#include "model/database/ptx_guide.h"
#include "model/forms/listing.h"

extern "C" const char clptx_ptx_check_kernel_begin[];

namespace clptx::verify {
namespace {

constexpr std::string_view kPtxPrefix = "ptx:";

bool has_model(std::string_view opcode) {
  const run::Semantics semantics = run::ptx_semantics(opcode);
  return !semantics.kind.empty() || !semantics.operation.empty();
}

/// Integer arithmetic and comparison share their opcodes with the floating forms, and are left out.
bool is_verified(const forms::Reading& reading) {
  if (!has_model(reading.form->opcode)) return false;
  if (run::ptx_semantics(reading.form->opcode).kind == "matrix-product")
    return db::MatrixProduct::of("", reading).has_value();
  if (run::ptx_semantics(reading.form->opcode).kind == "conversion") return !reading.has("pack");
  return std::ranges::any_of(reading.parameters, [](const forms::Parameter& parameter) {
    const forms::Type* type = forms::form_tables().type(parameter.type);
    return parameter.access == forms::Access::read && type != nullptr && type->kind == forms::TypeKind::floating;
  });
}

/// Whether it has each of the words, and the types among them as its first types.
bool has_words(const forms::Reading& reading, std::span<const std::string> words) {
  const forms::Words types = reading.words(forms::kTypeRole);
  std::size_t next_type = 0;
  return std::ranges::all_of(words, [&](const std::string& word) {
    if (forms::form_tables().type(word) == nullptr) return reading.has(word);
    const std::size_t place = next_type++;
    return place < types.size() && types[place] == word;
  });
}

/// Whether a pattern such as "mma*" or "cvt.*.f16" can match a mnemonic of the opcode.
bool may_match(const std::string& pattern, std::string_view opcode) {
  const std::string start = pattern.substr(0, pattern.find('*'));
  return opcode.starts_with(start) || start.starts_with(fmt::format("{}.", opcode));
}

class PtxCheckList {
 public:
  PtxCheckList(const db::Database& database, const Device& device)
      : database_(database), platform_(run::platform_of(device)) {}

  void add_all() {
    for (const std::string_view opcode : forms::opcodes(platform_)) add_family({std::string(opcode)});
  }

  void add_named(const std::string& name) {
    const std::string mnemonic = name.substr(name.starts_with(kPtxPrefix) ? kPtxPrefix.size() : 0);
    if (has_text(mnemonic, "*")) {
      if (!add_matching(mnemonic))
        throw UnknownName("no form of PTX that clptx can verify on this device matches {}", name);
      return;
    }
    const forms::Match found = forms::match(mnemonic, platform_);
    bool has_match = false;
    for (const forms::Reading& reading : found.readings) {
      if (!is_verified(reading) || (!found.fault && !reading.requirement.allows(platform_))) continue;
      add(mnemonic, reading, found.fault ? found.fault->message : "");
      has_match = true;
    }
    if (has_match || (found.readings.empty() && add_family(split(mnemonic, ".")))) return;
    if (found.fault && found.readings.empty() && has_text(mnemonic, "."))
      throw UnknownName("{}: {}", name, found.fault->message);
    throw UnknownName("{} is no floating-point arithmetic, comparison, conversion or matrix product of PTX", name);
  }

  PtxChecks take() { return std::move(checks_); }

 private:
  /// Takes an opcode and modifiers. Returns whether any form has them.
  bool add_family(const Strings& words) {
    return !words.empty() && add_forms(words.front(), [&](const std::string&, const forms::Reading& reading) {
      return has_words(reading, std::span(words).subspan(1));
    });
  }

  bool add_matching(const std::string& pattern) {
    bool has_match = false;
    for (const std::string_view opcode : forms::opcodes(platform_)) {
      if (!may_match(pattern, opcode)) continue;
      has_match |= add_forms(opcode, [&](const std::string& mnemonic, const forms::Reading&) {
        return fnmatch(pattern.c_str(), mnemonic.c_str(), 0) == 0;
      });
    }
    return has_match;
  }

  bool add_forms(std::string_view opcode, const auto& is_wanted) {
    bool has_match = false;
    if (!has_model(opcode)) return false;
    for (const std::string& mnemonic : forms::mnemonics(opcode, platform_, std::numeric_limits<std::size_t>::max())) {
      for (const forms::Reading& reading : forms::readings_of(mnemonic)) {
        // wgmma is the same instruction with or without .aligned.
        const bool is_respelling = reading.form->has_slot_for("aligned") && !reading.has("aligned");
        if (is_respelling || !is_wanted(mnemonic, reading) || !is_verified(reading) ||
            !reading.requirement.allows(platform_))
          continue;
        add(mnemonic, reading, "");
        has_match = true;
      }
    }
    return has_match;
  }

  void add(const std::string& mnemonic, const forms::Reading& reading, const std::string& skip_reason) {
    Check check{
        .name = mnemonic, .signature = mnemonic + " " + forms::spelled(reading.parameters), .skip_reason = skip_reason};
    if (!seen_.insert(check.signature).second) return;
    if (auto product = db::MatrixProduct::of(mnemonic, reading)) {
      checks_.matrices.push_back({std::move(*product), skip_reason});
      return;
    }
    try {
      if (skip_reason.empty()) fill_in(check, reading);
    } catch (const Error& error) {
      check.skip_reason = error.what();
    }
    checks_.scalars.push_back(std::move(check));
  }

  void fill_in(Check& check, const forms::Reading& reading) {
    const auto layout = std::make_shared<const InstructionLayout>(check.name, reading);
    for (const run::Register& held : layout->registers) {
      if (held.type.format.bits < 8) throw Error("clptx has no check for .{}", held.type.name);
    }
    if (is_special_conversion(reading))
      throw Error("clptx has no check for stochastic rounding, scale factors, .pzo or fixed point");
    if (!guide_ || guide_opcode_ != layout->opcode()) guide_ = db::Guide::find(database_, check.name);
    guide_opcode_ = layout->opcode();
    if (!guide_) throw Error("no page says what {} promises", layout->opcode());
    check.contract = std::make_shared<const Contract>(contract_of(*layout, guide_->facts(check.name)));
    check.lanes = layout->lanes;
    check.code = layout->loop_body();
    check.reproduce = [layout](std::span<const Operands> inputs, std::size_t lane) {
      return layout->with_literals(inputs, lane);
    };
  }

  const db::Database& database_;
  forms::Platform platform_;
  std::optional<db::Guide> guide_;
  std::string_view guide_opcode_;
  std::set<std::string> seen_;
  PtxChecks checks_;
};

/// Check::code finds its call's number in %call, and returns once that is past the end.
std::string check_module(const forms::Platform& platform, std::span<const Check* const> checks) {
  std::string branches;
  std::string loops;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    branches += fmt::format("setp.eq.u32 %test, %which, {0};\n@%test bra CHECK{0};\n", i);
    loops += fmt::format("CHECK{0}:\n{1}add.u32 %call, %call, %stride;\nbra CHECK{0};\n", i, checks[i]->code);
  }
  const std::string kernel = replace_all(clptx_ptx_check_kernel_begin, "$SCRATCH_BYTES", std::to_string(kScratchBytes));
  return run::module_header(platform) + replace_all(kernel, "$CHECKS", branches + "ret;\n" + loops);
}

/// NVIDIA's OpenCL driver passes the offsets of a launch in %envreg registers, which a CUDA launch does not clear.
std::string without_launch_offsets(std::string text) {
  constexpr std::string_view kName = "%envreg";
  for (std::size_t at = text.find(kName); at != std::string::npos; at = text.find(kName, at))
    text.replace(at, text.find_first_not_of("0123456789", at + kName.size()) - at, "0");
  return text;
}

}  // namespace

bool is_ptx_name(const std::string& name) {
  const std::size_t end = name.find_first_of(".*");
  const std::string opcode = name.substr(0, end);
  // Without a dot, "fma" and "min*" are OpenCL C's, which has no matrix products.
  const bool is_dotted = end != std::string::npos && name[end] == '.';
  return name.starts_with(kPtxPrefix) || (is_dotted && forms::form_tables().forms.contains(opcode)) ||
         run::ptx_semantics(opcode).kind == "matrix-product";
}

bool can_verify_mnemonic(const std::string& mnemonic) {
  return std::ranges::any_of(forms::readings_of(mnemonic), is_verified);
}

PtxChecks ptx_checks(const Strings& names, const db::Database& database, const Device& device) {
  PtxCheckList list(database, device);
  if (names.empty()) list.add_all();
  for (const std::string& name : names) list.add_named(name);
  return list.take();
}

Toolchain ptx_toolchain(const Device& device, const driver::DeviceList& list) {
  Toolchain toolchain{.program = [platform = run::platform_of(device)](std::span<const Check* const> checks) {
    return check_module(platform, checks);
  }};
  const auto opencl = std::ranges::find_if(list.devices, [&](const Device& other) {
    return other.backend == driver::Backend::opencl && other.name == device.name && other.platform == "NVIDIA CUDA";
  });
  if (opencl == list.devices.end()) return toolchain;
  toolchain.build_screen = [device, compiler = *opencl](driver::Driver& driver, const std::string& source) {
    return driver.build(device, without_launch_offsets(driver.binary(driver.build(compiler, source, "-w"))));
  };
  return toolchain;
}

}  // namespace clptx::verify
