#include "languages/opencl/analysis/name_repair.h"

#include <fmt/core.h>

#include "model/database/search.h"
#include "model/numbers/types.h"

namespace clptx::lang::opencl {
namespace {

constexpr std::string_view kDigits = "0123456789";

std::pair<std::string, std::string> split_digits(const std::string& word) {
  const std::size_t end = word.find_last_not_of(kDigits) + 1;
  return {word.substr(0, end), word.substr(end)};
}

std::string width_text(int width) { return width == 1 ? "" : std::to_string(width); }

std::optional<numbers::ValueType> first_argument(const Strings& arguments) {
  return arguments.empty() ? std::nullopt : numbers::parse_value_type(arguments.front());
}

/// Whether the width in the name is that of the first argument, as for a store and unlike a load.
bool takes_its_width(const Symbol& symbol) {
  const NamePart* width = symbol.part(NamePart::kWidth);
  const auto first =
      symbol.overloads.empty() ? std::nullopt : first_argument(symbol.overloads.front().signature.parameter_types());
  return width != nullptr && first && width_text(first->width) == width->text;
}

const db::AbsentPart* absence_of(const Symbol& symbol, std::string_view kind) {
  const auto found = std::ranges::find(symbol.absences, kind, &db::AbsentPart::kind);
  return found == symbol.absences.end() ? nullptr : &*found;
}

struct Suffix {
  std::string written;
  std::string kind;
  /// What it may stand for, the likeliest first.
  std::vector<const NamePart*> meanings;
  enum class Spelling : std::uint8_t { right, foreign, unknown } spelling = Spelling::right;
};

class Repairer {
 public:
  Repairer(const db::Database& database, const Strings& arguments)
      : database_(database), known_suffixes_(database.suffixes()), argument_(first_argument(arguments)) {}

  std::optional<NameRepair> repair(const std::string& name) {
    // "add_sat_rte" is add_sat with one suffix, so suffixes are put back until a builtin appears.
    for (std::size_t most = 4; most-- > 0;) {
      result_ = {};
      const auto base = find_base(strip_suffixes(name, most));
      if (!base) continue;
      const bool is_guess = std::ranges::count(suffixes_, Suffix::Spelling::unknown, &Suffix::spelling) > 0;
      if (is_guess && base->parts.empty()) return std::nullopt;
      add_suffixes(*base, NamePart::kSaturation);
      add_suffixes(*base, NamePart::kRounding);
      check_order();
      std::erase_if(result_.candidates, [&](const std::string& candidate) { return !database_.has(candidate); });
      if (result_.candidates.size() > 1) result_.is_certain = false;
      if (!result_.reasons.empty()) return result_;
    }
    return std::nullopt;
  }

 private:
  void add_reason(const std::string& reason, bool is_certain) {
    add_once(result_.reasons, reason);
    result_.is_certain = result_.is_certain && is_certain;
  }

  [[nodiscard]] std::optional<Suffix> read_suffix(const std::string& written) const {
    const std::string text = lower_case(written);
    for (const NamePart& part : known_suffixes_) {
      if (part.text == written) return Suffix{written, part.kind, {&part}};
      if (contains(part.foreign, text)) return Suffix{written, part.kind, {&part}, Suffix::Spelling::foreign};
    }
    const auto distance = [&](const NamePart* part) {
      return text.starts_with(part->text) ? 0 : edit_distance(text, part->text);
    };
    std::vector<const NamePart*> near;
    near.reserve(known_suffixes_.size());
    for (const NamePart& part : known_suffixes_) near.push_back(&part);
    std::ranges::stable_sort(near, {}, distance);
    if (near.empty() || distance(near.front()) > (text.starts_with("_r") && text.size() <= 4 ? 2U : 1U))
      return std::nullopt;
    const NamePart* nearest = near.front();
    std::erase_if(near, [&](const NamePart* part) {
      return part != nearest && (part->kind != nearest->kind || distance(nearest) == 0);
    });
    return Suffix{written, nearest->kind, near, Suffix::Spelling::unknown};
  }

  std::string strip_suffixes(std::string stem, std::size_t most) {
    suffixes_.clear();
    std::string stray_width;
    for (auto cut = stem.rfind('_'); suffixes_.size() < most && cut != std::string::npos && cut > 0;
         cut = stem.rfind('_')) {
      const auto [letters, digits] = split_digits(stem.substr(cut));
      const auto suffix = read_suffix(letters);
      if (!suffix && (letters != "_" || digits.empty())) break;
      if (suffix) suffixes_.insert(suffixes_.begin(), *suffix);
      if (!digits.empty()) stray_width = digits;
      stem.resize(cut);
    }
    if (stray_width.empty()) return stem;
    add_reason("the width comes straight after the name, before any suffix", true);
    return stem + stray_width;
  }

  /// Sets the candidates to the names without suffixes, and returns the first one's symbol.
  std::optional<Symbol> find_base(const std::string& stem) {
    if (auto symbol = database_.symbol(stem); symbol && symbol->kind == Symbol::Kind::function) {
      result_.candidates = {stem};
      return symbol;
    }
    const auto [root, digits] = split_digits(stem);
    Strings widths;
    std::optional<Symbol> member;
    for (const int width : numbers::kVectorWidths) {
      auto sibling = database_.symbol(root + std::to_string(width));
      if (!sibling || sibling->part(NamePart::kWidth) == nullptr) continue;
      widths.push_back(std::to_string(width));
      member = std::move(sibling);
    }
    if (!member) return std::nullopt;
    choose_width(root, digits, widths, *member);
    return result_.candidates.empty() ? member : database_.symbol(result_.candidates.front());
  }

  void choose_width(const std::string& root, const std::string& digits, const Strings& widths, const Symbol& member) {
    const db::AbsentPart* no_scalar = absence_of(member, NamePart::kWidth);
    const std::string scalar = no_scalar != nullptr ? no_scalar->use : root;
    const bool follows_argument = argument_ && takes_its_width(member);
    const bool means_scalar = follows_argument ? argument_->width == 1 : digits.empty() || digits == "1";
    if (means_scalar && no_scalar != nullptr) {
      add_reason(no_scalar->reason, digits.empty() || digits == "1");
    } else if (digits.empty()) {
      add_reason(fmt::format("the name needs a width: {}", join_prose(widths, "or")), follows_argument);
    } else {
      add_reason(fmt::format("a vector's width is {}{}", join_prose(widths, "or"),
                             digits == "1" ? ", and a scalar has none" : ""),
                 digits == "1" && means_scalar);
    }
    if (means_scalar && database_.has(scalar)) {
      result_.candidates = {scalar};
    } else if (argument_ && follows_argument) {
      result_.candidates = {root + width_text(argument_->width)};
    } else {
      for (const std::string& width : widths) result_.candidates.push_back(root + width);
    }
  }

  void add_suffixes(const Symbol& base, std::string_view kind) {
    std::vector<const NamePart*> meanings;
    const Suffix* first = nullptr;
    for (const Suffix& suffix : suffixes_) {
      if (suffix.kind != kind) continue;
      if (first != nullptr) add_reason(fmt::format("a name takes one {} suffix", kind), true);
      if (first == nullptr) first = &suffix;
      for (const NamePart* meaning : suffix.meanings) add_once(meanings, meaning);
    }
    if (first == nullptr) return;
    if (!database_.has(base.name + meanings.front()->text)) {
      refuse_suffix(base, kind);
      return;
    }
    explain_spelling(*first);
    Strings candidates;
    for (const std::string& candidate : result_.candidates) {
      for (const NamePart* meaning : meanings) candidates.push_back(candidate + meaning->text);
    }
    result_.candidates = std::move(candidates);
  }

  void refuse_suffix(const Symbol& base, std::string_view kind) {
    const db::AbsentPart* absence = absence_of(base, kind);
    // Leaving a rounding mode off an exact operation loses nothing that the author wanted.
    const bool is_exact =
        std::ranges::any_of(base.facts, [](const db::Fact& fact) { return fact.get("is") == "exact"; });
    add_reason(absence != nullptr ? absence->reason : fmt::format("'{}' takes no {} suffix", base.name, kind),
               kind == NamePart::kRounding && is_exact && absence != nullptr);
  }

  void explain_spelling(const Suffix& suffix) {
    const NamePart& meaning = *suffix.meanings.front();
    if (suffix.spelling == Suffix::Spelling::foreign) {
      add_reason(fmt::format("'{}' is PTX's or CUDA's spelling; to {}, OpenCL C writes '{}'", suffix.written,
                             meaning.brief, meaning.text),
                 true);
    } else if (suffix.spelling == Suffix::Spelling::unknown) {
      Strings choices;
      for (const NamePart& part : known_suffixes_) {
        if (part.kind == suffix.kind) choices.push_back(part.text);
      }
      add_reason(fmt::format("the {} suffix is {}, not '{}'", suffix.kind, join_prose(choices, "or"), suffix.written),
                 false);
    }
  }

  void check_order() {
    const auto is_saturation = [](const Suffix& suffix) { return suffix.kind == NamePart::kSaturation; };
    const auto saturation = std::ranges::find_if(suffixes_, is_saturation);
    if (std::ranges::is_partitioned(suffixes_, is_saturation) || result_.candidates.empty()) return;
    const std::string& text = saturation->meanings.front()->text;
    if (has_text(result_.candidates.front(), text))
      add_reason(fmt::format("'{}' comes before the rounding suffix", text), true);
  }

  const db::Database& database_;
  std::vector<NamePart> known_suffixes_;
  std::optional<numbers::ValueType> argument_;
  std::vector<Suffix> suffixes_;
  NameRepair result_;
};

/// Explains "convert_bool" and "as_size_t4": a family that is named after types, but not after this one.
std::optional<NameRepair> refuse_type(const db::Database& database, const std::string& name) {
  const std::string prefix = name.substr(0, name.find('_') + 1);
  const std::string type = split_digits(name.substr(prefix.size())).first;
  const auto symbol = database.symbol(type);
  if (prefix.empty() || !symbol || symbol->kind != Symbol::Kind::type || database.has(prefix + type) ||
      !database.has(prefix + "int")) {
    return std::nullopt;
  }
  return NameRepair{
      .reasons = {fmt::format("'{}' is followed by a numeric type of fixed size, which '{}' is not", prefix, type)}};
}

std::optional<NameRepair> translate(const db::Database& database, const std::string& name, const Strings& arguments) {
  Strings equivalents = database.equivalents_of(name);
  if (equivalents.empty()) return std::nullopt;
  // Of several, the namesake comes first: fmin for fminf, native_exp for __expf. Before that, one that takes the
  // arguments.
  std::ranges::stable_partition(equivalents, [&](const std::string& own) {
    return name == own + "f" || "native_" + name.substr(2) == own + "f";
  });
  std::ranges::stable_partition(equivalents, [&](const std::string& own) {
    return db::nearest_overload(database.symbol(own).value_or(Symbol{}).overloads, arguments) != nullptr;
  });
  NameRepair repair{.reasons = {fmt::format("it is {}'s name, and OpenCL C has '{}'",
                                            name.starts_with("__") ? "CUDA" : "C's or CUDA", equivalents.front())},
                    .is_certain = false};
  const Symbol symbol = database.symbol(equivalents.front()).value_or(Symbol{});
  if (db::nearest_overload(symbol.overloads, arguments) != nullptr) repair.candidates = {symbol.name};
  return repair;
}

/// Explains "vload4_half".
std::optional<NameRepair> move_width(const db::Database& database, const std::string& name) {
  const std::size_t cut = name.find('_');
  if (cut == std::string::npos) return std::nullopt;
  const auto [root, width] = split_digits(name.substr(0, cut));
  const std::string moved =
      std::string(root + name.substr(cut)).insert(std::min(name.find('_', cut + 1), name.size()) - width.size(), width);
  if (width.empty() || !database.has(moved)) return std::nullopt;
  return NameRepair{.reasons = {"the width comes after the type"}, .candidates = {moved}};
}

std::optional<NameRepair> respell(const db::Database& database, const std::string& name, const Strings& arguments) {
  Strings near = db::near_names(database, name);
  const auto is_variant = [&](const std::string& other) {
    return database.symbol(other).value_or(Symbol{}).part(NamePart::kWidth) != nullptr;
  };
  if (near.empty() || !is_variant(near.front()) || edit_distance(name, near.front()) > 2) return std::nullopt;
  std::ranges::stable_partition(near, [&](const std::string& other) {
    return !name_for_argument_width(database, database.symbol(other).value_or(Symbol{}), arguments);
  });
  near.resize(std::min<std::size_t>(near.size(), 4));
  return NameRepair{
      .reasons = {fmt::format("the nearest builtin is '{}'", near.front())}, .candidates = near, .is_certain = false};
}

}  // namespace

std::optional<NameRepair> repair_name(const db::Database& database, const std::string& name, const Strings& arguments) {
  if (auto repair = Repairer(database, arguments).repair(name)) return repair;
  if (auto repair = refuse_type(database, name)) return repair;
  if (auto repair = translate(database, name, arguments)) return repair;
  if (auto repair = move_width(database, name)) return repair;
  return respell(database, name, arguments);
}

std::optional<std::string> name_for_argument_width(const db::Database& database, const Symbol& symbol,
                                                   const Strings& arguments) {
  const auto argument = first_argument(arguments);
  if (!argument || !takes_its_width(symbol) || symbol.part(NamePart::kWidth)->text == width_text(argument->width))
    return std::nullopt;
  std::string suffixes;
  for (const std::string_view kind : {NamePart::kSaturation, NamePart::kRounding}) {
    if (const NamePart* part = symbol.part(kind)) suffixes += part->text;
  }
  std::string root = split_digits(symbol.name.substr(0, symbol.name.size() - suffixes.size())).first;
  const db::AbsentPart* no_scalar = absence_of(symbol, NamePart::kWidth);
  if (argument->width == 1 && no_scalar != nullptr) root = no_scalar->use;
  const std::string name = root + width_text(argument->width) + suffixes;
  return database.has(name) ? std::optional(name) : std::nullopt;
}

}  // namespace clptx::lang::opencl
