#include "languages/clang_options.h"

#include <array>
#include <cstdint>
#include <span>

#include "support/error.h"

namespace clptx::lang {
namespace {

// The names of the enumerators are those of Clang's table.
// NOLINTBEGIN(readability-identifier-naming)
enum class OptionKind : std::uint8_t {
  Group,
  Input,
  Unknown,
  Flag,
  Joined,
  CommaJoined,
  Separate,
  JoinedOrSeparate,
  JoinedAndSeparate,
  MultiArg,
  RemainingArgs,
  RemainingArgsJoined,
};

/// Which of Clang's programs take an option. Those of its other drivers, such as clang-cl, do not count.
enum Visibility : std::uint8_t {
  DefaultVis = 1,
  CC1Option = 1,
  CC1AsOption = 0,
  CLOption = 0,
  DXCOption = 0,
  FC1Option = 0,
  FlangOption = 0,
};

enum class OptionId : std::uint16_t {
#define OPTION(PREFIX, NAME, ID, ...) id_##ID,
#include <clang/Driver/Options.inc>
#undef OPTION
  id_INVALID,
};
// NOLINTEND(readability-identifier-naming)

struct OptionRow {
  std::string_view name;
  OptionKind kind;
  OptionId alias;
  /// The value that an alias without one stands for, or null.
  const char* alias_value;
  bool is_visible;
  /// How many values a MultiArg takes.
  std::uint8_t values;
};

/// In the order of OptionId.
constexpr std::array<OptionRow, static_cast<std::size_t>(OptionId::id_INVALID)> kOptionRows{{
#define OPTION(PREFIX, NAME, ID, KIND, GROUP, ALIAS, ALIAS_VALUE, FLAGS, VISIBILITY, VALUES, ...) \
  {NAME, OptionKind::KIND, OptionId::id_##ALIAS, ALIAS_VALUE, (VISIBILITY) != 0, VALUES},
#include <clang/Driver/Options.inc>
#undef OPTION
}};

/// The longest option that the word is, or that it begins with and may be joined to; or null.
const OptionRow* row_for(std::string_view word) {
  using enum OptionKind;
  static const std::vector<const OptionRow*> by_name = [] {
    std::vector<const OptionRow*> rows;
    for (const OptionRow& row : kOptionRows) {
      if (row.is_visible && row.kind != Group && row.name.starts_with('-')) rows.push_back(&row);
    }
    std::ranges::stable_sort(rows, {}, &OptionRow::name);
    return rows;
  }();
  constexpr std::size_t kLongestName = 100;
  for (std::size_t length = word.starts_with('-') ? std::min(word.size(), kLongestName) : 0; length > 1; --length) {
    for (const OptionRow* row : std::ranges::equal_range(by_name, word.substr(0, length), {}, &OptionRow::name)) {
      if (length == word.size() ||
          contains(std::array{Joined, CommaJoined, JoinedOrSeparate, JoinedAndSeparate}, row->kind))
        return row;
    }
  }
  return nullptr;
}

/// Takes the option at the front of `words` off it.
ClangOption take_clang_option(std::span<const std::string>& words) {
  using enum OptionKind;
  ClangOption option{.text = words.front()};
  words = words.subspan(1);
  std::string_view spelt = option.text;
  const OptionRow* row = row_for(spelt);
  // The table lists an option once, though it may take one dash or two.
  if (spelt.starts_with("--") && (row == nullptr || row->name == "--")) row = row_for(spelt = spelt.substr(1));
  if (row == nullptr) return option;
  option.value = row->alias_value != nullptr ? row->alias_value : trim(spelt.substr(row->name.size()));
  option.name = (row->alias == OptionId::id_INVALID ? *row : kOptionRows.at(static_cast<std::size_t>(row->alias))).name;
  const bool takes_next =
      row->kind == Separate || row->kind == JoinedAndSeparate || (row->kind == JoinedOrSeparate && spelt == row->name);
  for (std::size_t left = takes_next ? 1 : row->values; left > 0; --left) {
    if (words.empty()) throw Error("the compiler flag {} needs a value", option.text);
    option.value = words.front();
    option.text += " " + option.value;
    words = words.subspan(1);
  }
  return option;
}

}  // namespace

std::vector<ClangOption> read_clang_options(const Strings& words) {
  std::vector<ClangOption> options;
  Strings passed_on;
  const auto read_passed_on = [&] {
    for (std::span<const std::string> rest = passed_on; !rest.empty();) options.push_back(take_clang_option(rest));
    passed_on.clear();
  };
  for (std::span<const std::string> rest = words; !rest.empty();) {
    ClangOption option = take_clang_option(rest);
    if (option.name == "-Wp,") {
      append(passed_on, split(option.value, ","));
    } else if (option.name == "-Xclang" || option.name == "-Xpreprocessor" || option.name == "-Xarch_device") {
      passed_on.push_back(std::move(option.value));
    } else {
      read_passed_on();
      options.push_back(std::move(option));
    }
  }
  read_passed_on();
  return options;
}

}  // namespace clptx::lang
