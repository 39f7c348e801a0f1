// Targets and ISA versions, and what an instruction asks of them.
#pragma once

#include <compare>
#include <optional>

#include "support/text.h"

namespace clptx::forms {

struct IsaVersion {
  int major = 1;
  int minor = 0;

  /// Reads "7.8".
  static std::optional<IsaVersion> parse(std::string_view text);
  [[nodiscard]] std::string text() const;
  auto operator<=>(const IsaVersion&) const = default;
};

struct Target {
  int number = 0;
  /// 'a' for one architecture's own features, 'f' for its family's, or 0.
  char suffix = 0;

  /// Reads "sm_90a" or "compute_90", whether or not such a target exists.
  static std::optional<Target> parse(std::string_view text);
  [[nodiscard]] std::string text() const;
  /// Whether code for `needed` can be written for this target.
  [[nodiscard]] bool includes(const Target& needed) const;
  auto operator<=>(const Target&) const = default;
};

/// What the code is written for. A part that is not known rules nothing out.
struct Platform {
  std::optional<Target> target;
  std::optional<IsaVersion> version;
};

struct Requirement {
  /// Any one of them, or a target that includes it, will do. Empty if every target does.
  std::vector<Target> targets;
  IsaVersion version;

  [[nodiscard]] bool allows(const Target& target) const;
  [[nodiscard]] bool allows(const Platform& platform) const;
  /// Asks for `other` as well.
  void add(const Requirement& other);
  /// "sm_80", or "sm_100a or sm_120f". Empty if every target does.
  [[nodiscard]] std::string targets_text() const;
  /// What the platform lacks: "sm_80 or later and PTX ISA 7.0, but the target is sm_75 and the version is 6.5".
  [[nodiscard]] std::string shortfall(const Platform& platform) const;
  bool operator==(const Requirement&) const = default;
};

}  // namespace clptx::forms
