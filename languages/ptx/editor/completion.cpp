
#include <fmt/format.h>

#include <ranges>
#include <set>

#include "docgen/article/ptx_article.h"
#include "languages/ptx/editor/features.h"
#include "model/database/ptx_guide.h"
#include "model/forms/listing.h"

namespace clptx::lang::ptx {
namespace {

class Completer {
 public:
  Completer(const View& view, const db::Database& database, std::uint32_t offset)
      : view_(view),
        module_(view.module()),
        database_(database),
        cursor_(view.cursor(offset)),
        word_(view.word_before(offset)),
        typed_(view.code({word_.begin, offset})),
        result_{.replaces = {.file = 0, .begin = word_.begin, .end = offset}} {}

  Completions run() && {
    const bool is_dotted = typed_.starts_with('.');
    if (cursor_.place == Place::mnemonic && is_dotted) {
      offer_modifiers();
    } else if (cursor_.place == Place::mnemonic) {
      offer_statements();
    } else if (cursor_.place == Place::directive) {
      offer_in_directive();
    } else if (cursor_.place == Place::operands && is_dotted) {
      offer_components();
    } else if (cursor_.place != Place::nowhere && (typed_.empty() || !is_digit(typed_[0]))) {
      offer_names();
    }
    std::ranges::stable_partition(result_.items,
                                  [&](const Completion& item) { return item.label.starts_with(typed_); });
    return std::move(result_);
  }

 private:
  using Place = Cursor::Place;
  using Kind = Completion::Kind;

  /// "lane" finds %laneid.
  [[nodiscard]] bool is_wanted(std::string_view label) const {
    return matches_loosely(typed_, label) || (label.starts_with('%') && matches_loosely(typed_, label.substr(1)));
  }

  void offer(std::string label, Kind kind, std::string detail = "") {
    if (is_wanted(label) && offered_.insert(label).second)
      result_.items.push_back({.label = std::move(label), .kind = kind, .detail = std::move(detail)});
  }

  void offer_documented(const std::string& name, Kind kind) {
    if (is_wanted(name)) offer(name, kind, article::name_summary(database_, name));
  }

  void offer_statements() {
    if (module_.is_fragment || module_.scope_at(word_.begin) != 0) {
      for (const std::string_view opcode : forms::opcodes(module_.platform))
        offer_documented(std::string(opcode), Kind::function);
    }
    offer_directives();
  }

  void offer_directives() {
    for (const auto& [name, requirement] : forms::form_tables().directives) {
      if (requirement.allows(module_.platform)) offer_documented(fmt::format(".{}", name), Kind::keyword);
    }
  }

  void offer_modifiers() {
    const std::string prefix = view_.squeezed({cursor_.head.begin, word_.begin});
    const std::string suffix = view_.squeezed({word_.end, std::max(word_.end, cursor_.head.end)});
    const auto guide = db::Guide::find(database_, prefix);
    for (const forms::NextModifier& next : forms::next_modifiers(prefix, module_.platform, suffix)) {
      const std::string label = fmt::format(".{}", next.word);
      if (!is_wanted(label)) continue;
      const db::GlossaryEntry* entry = guide ? guide->modifier(label, prefix + label + suffix) : nullptr;
      result_.items.push_back({.label = label,
                               .kind = next.role == forms::kTypeRole ? Kind::type : Kind::keyword,
                               .detail = entry && !entry->brief.empty() ? entry->brief : std::string(next.role),
                               .documentation = entry ? plain_text(entry->meaning) : ""});
    }
  }

  void offer_in_directive() {
    const forms::FormTables& tables = forms::form_tables();
    const std::string_view head = view_.code(cursor_.head);
    if (word_.begin <= cursor_.head.begin) {
      offer_directives();
    } else if (head == ".target") {
      for (const auto& [target, version] : std::views::reverse(tables.targets)) {
        if (version <= module_.platform.version.value_or(version))
          offer(target.text(), Kind::constant, "PTX ISA " + version.text());
      }
    } else if (head == ".version") {
      result_.replaces.begin = view_.code().find_first_not_of(" \t", cursor_.head.end);
      result_.replaces.begin = std::min(result_.replaces.begin, result_.replaces.end);
      typed_ = view_.code({result_.replaces.begin, result_.replaces.end});
      for (const forms::IsaVersion& version : std::views::reverse(tables.versions))
        offer(version.text(), Kind::constant);
    } else if (head == ".branchtargets" || head == ".calltargets" || head == ".alias") {
      offer_names();
    } else if (typed_.starts_with('.')) {
      // A variable can have only the types that are their own registers: .b16, but not .bf16.
      for (const auto& [name, type] : tables.types) {
        if (contains(type.registers, name) || type.kind == forms::TypeKind::opaque)
          offer_documented(fmt::format(".{}", name), Kind::type);
      }
      for (const char* vector : {".v2", ".v4"}) offer(vector, Kind::keyword, "vector");
      if (head != ".reg") offer_directives();
    }
  }

  void offer_components() {
    const std::string_view name = view_.code(view_.word_before(word_.begin));
    const forms::SpecialRegister* special = forms::form_tables().special_register(name);
    const Term* term = module_.term_at(word_.begin);
    std::uint32_t lanes = term && term->symbol != kNone ? module_.symbols[term->symbol].lanes : 1;
    if (special && special->vector) lanes = 3;
    constexpr std::string_view kComponents = "xyzw";
    for (const char component : kComponents.substr(0, lanes > 1 ? lanes : 0)) offer({'.', component}, Kind::field);
  }

  /// 0 for the likeliest, and nothing for a symbol that cannot stand here.
  [[nodiscard]] std::optional<int> misfit(const Symbol& symbol, const std::optional<Parameter>& parameter) const {
    const bool is_predicate = symbol.type != nullptr && symbol.type->kind == forms::TypeKind::predicate;
    const bool is_label = symbol.kind == SymbolKind::label;
    const bool is_register = symbol.space == "reg" || symbol.kind == SymbolKind::reg;
    if (cursor_.place == Place::guard) return is_predicate ? std::optional(0) : std::nullopt;
    if (!parameter || parameter->shape == forms::Shape::any || parameter->shape == forms::Shape::list)
      return symbol.function == kNone ? 1 : 0;
    if (is_label != (parameter->shape == forms::Shape::label)) return std::nullopt;
    if (is_label) return 0;
    if (cursor_.in_address) return is_predicate || symbol.function != kNone ? std::nullopt : std::optional(0);
    if (!is_register) return parameter->access == forms::Access::read ? std::optional(2) : std::nullopt;
    const forms::Type* type = forms::form_tables().type(parameter->type);
    return type && symbol.type && !contains(type->registers, symbol.type->name) ? 1 : 0;
  }

  void offer_names() {
    std::optional<Parameter> parameter = view_.parameter_at(cursor_);
    std::set<std::uint32_t> scopes;
    for (std::uint32_t scope = module_.scope_at(word_.begin); scope != kNone; scope = module_.scopes[scope].parent)
      scopes.insert(scope);
    std::vector<std::pair<int, const Symbol*>> visible;
    for (const Symbol& symbol : module_.symbols) {
      const bool is_declared = symbol.name_range.end < word_.begin || symbol.declaration.end == 0 ||
                               symbol.kind == SymbolKind::label || symbol.function != kNone;
      const auto rank = is_declared && scopes.contains(symbol.scope) ? misfit(symbol, parameter) : std::nullopt;
      if (rank) visible.emplace_back(*rank, &symbol);
    }
    // An inner scope has a higher number, and hides the names of outer ones.
    std::ranges::stable_sort(visible, {},
                             [](const auto& entry) { return std::pair(entry.first, ~entry.second->scope); });
    for (const auto& [rank, symbol] : visible) offer_symbol(*symbol);
    const bool takes_value =
        !parameter || (parameter->access == forms::Access::read && parameter->shape != forms::Shape::label);
    if (cursor_.place == Place::operands && !cursor_.in_address && takes_value) offer_special_registers();
  }

  void offer_symbol(const Symbol& symbol) {
    const std::string name(symbol.name);
    if (symbol.count == 0) {
      const bool is_callable = symbol.kind == SymbolKind::function || symbol.kind == SymbolKind::kernel;
      const Kind kind = symbol.kind == SymbolKind::label ? Kind::constant : Kind::variable;
      if (is_wanted(name)) offer(name, is_callable ? Kind::function : kind, declaration_of(view_, symbol));
      return;
    }
    // nvcc declares registers by the thousand. Offer those that go on from the digits typed, up to two more digits.
    const std::string_view digits = typed_.starts_with(name) ? typed_.substr(name.size()) : "";
    if (!std::ranges::all_of(digits, is_digit) || digits.size() > 9 || (digits.empty() && !is_wanted(name))) return;
    const std::string declaration = declaration_of(view_, symbol);
    const std::uint64_t start = digits.empty() ? 0 : std::stoull(std::string(digits));
    for (const std::uint64_t spread : {1, 10, 100}) {
      for (std::uint64_t number = start * spread; number < std::min<std::uint64_t>((start + 1) * spread, symbol.count);
           ++number)
        offer(name + std::to_string(number), Kind::variable, declaration);
    }
    result_.is_partial = result_.is_partial || symbol.count > 100;
  }

  void offer_special_registers() {
    for (const forms::SpecialRegister& special : forms::form_tables().special_registers) {
      if (!special.requirement.allows(module_.platform)) continue;
      if (special.count == 0) offer_documented(std::string(special.name), Kind::constant);
      for (int i = 0; i < special.count; ++i) offer_documented(fmt::format("{}{}", special.name, i), Kind::constant);
    }
  }

  const View& view_;
  const Module& module_;
  const db::Database& database_;
  Cursor cursor_;
  Range word_;
  std::string_view typed_;
  Completions result_;
  std::set<std::string> offered_;
};

}  // namespace

Completions complete(const View& view, const db::Database& database, std::uint32_t offset) {
  return Completer(view, database, offset).run();
}

}  // namespace clptx::lang::ptx
