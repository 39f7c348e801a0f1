#include "languages/opencl/analysis/assumptions.h"

#include <set>

#include "languages/document.h"
#include "languages/opencl/analysis/definitions.h"
#include "languages/opencl/analysis/name_repair.h"
#include "languages/opencl/analysis/syntax.h"
#include "model/database/search.h"

namespace clptx::lang::opencl {
namespace {

using compiler::Diagnostic, compiler::UnknownName;
using Uses = std::vector<const UnknownName*>;

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

/// C's convention for macros. No use can tell `x * LIMIT` from `x * limt`, so where nothing else speaks for a name,
/// this guess withholds the error. The hint shows it, and `unknown-names = "error"` overrules it.
bool is_spelt_as_macro(std::string_view name) {
  const std::size_t first = name.find_first_not_of('_');
  // OpenCL C has no dollar sign, and templates mark their fields with it.
  return (first != std::string_view::npos && is_capital(name[first])) || has_text(name, "$");
}

/// Whether `name` is likelier a mistyped `other` than its fellow, as TILE_Y is of TILE_X, or FLOAT and floatN of float.
bool is_slip(std::string_view name, std::string_view other) {
  const std::size_t distance = other.empty() ? 0 : edit_distance(name, other);
  if (distance == 0 || distance > std::min<std::size_t>(name.size() / 3, 2)) return false;
  const std::string_view suffix = name.starts_with(other) ? name.substr(other.size()) : "";
  if (!suffix.empty() &&
      ((suffix[0] == '_' && suffix.size() > 1) || (is_capital(suffix[0]) && !is_spelt_as_macro(name))))
    return false;
  if (has_text(name, "$")) return false;
  if (!is_spelt_as_macro(name) || !is_spelt_as_macro(other)) return !is_spelt_as_macro(name) || distance == 1;
  const std::size_t same = std::ranges::mismatch(name, other).in1 - name.begin();
  const auto part_around = [&](std::string_view text) {
    const std::size_t begin = text.substr(0, same).find_last_of('_') + 1;
    return text.substr(begin, text.find('_', same) - begin);
  };
  const auto is_number_at = [&](std::string_view text) { return same < text.size() && is_digit(text[same]); };
  const bool is_at_edge = same == 0 || name[same - 1] == '_' || same + 1 >= name.size() || name[same + 1] == '_';
  const bool is_other_letter = name.size() == other.size() && name.substr(same + 1) == other.substr(same + 1);
  return distance == 1 && !is_number_at(name) && !is_number_at(other) && !(is_other_letter && is_at_edge) &&
         std::max(part_around(name).size(), part_around(other).size()) > 3;
}

class Judge {
  using Role = UnknownName::Role;
  using Evidence = Supplier::Kind;

 public:
  Judge(Program& program, const ParseRequest& request)
      : program_(program), request_(request), database_(request.configuration.database) {
    for (const UnknownName& use : program.unit.unknown_names) {
      // A field has nothing to do with a variable of its name.
      uses_[{use.name, use.role == Role::member}].push_back(&use);
      argument_words_.insert(use.arguments.begin(), use.arguments.end());
    }
  }

  void run() {
    const bool may_assume = request_.configuration.assumes_unknown_names;
    std::vector<std::pair<Assumption, const Uses*>> doubtful;
    for (const auto& [key, uses] : uses_) {
      Assumption assumption = summarise(uses);
      if (has_text(assumption.name, kPlaceholderPrefix)) continue;
      const Verdict verdict = judge(assumption, uses, may_assume);
      if (verdict == Verdict::if_host_supplies_others && may_assume) {
        doubtful.emplace_back(std::move(assumption), &uses);
      } else if (verdict == Verdict::assumed && may_assume) {
        program_.assumptions.push_back(std::move(assumption));
      } else {
        report(uses, verdict);
      }
    }
    const bool stands_alone = program_.assumptions.empty() && !has_placeholder();
    for (auto& [assumption, uses] : doubtful) {
      if (stands_alone) report(*uses, Verdict::mistake);
      if (!stands_alone) program_.assumptions.push_back(std::move(assumption));
    }
    find_members();
    std::ranges::sort(program_.assumptions, {}, [](const Assumption& one) { return std::tie(one.span, one.name); });
  }

 private:
  enum class Verdict : std::uint8_t { mistake, assumed, if_host_supplies_others };

  [[nodiscard]] bool has_placeholder() const { return has_text(request_.text->text(), kPlaceholderPrefix); }

  static Assumption summarise(const Uses& uses) {
    const UnknownName* telling = *std::ranges::max_element(uses, {}, &UnknownName::role);
    // The hint belongs in the file that is being checked, if that has a use.
    const auto own = std::ranges::find_if(uses, [](const UnknownName* use) { return use->span.file == 0; });
    return {.name = telling->name,
            .role = telling->role,
            .has_arguments = telling->has_arguments,
            .span = (own != uses.end() ? *own : uses.front())->span};
  }

  void find_members() {
    std::map<std::string_view, Strings> members;
    for (const Syntax& node : all_nodes(program_.unit)) {
      if (!node.is(Node::Kind::member) || !node.type().empty()) continue;
      const Syntax owner = node.child(0).is(Node::Kind::subscript) ? node.child(0).child(0) : node.child(0);
      add_once(members[numbers::base_type(owner.variable().written_type())], node.text());
    }
    for (Assumption& assumption : program_.assumptions) assumption.members = members[assumption.name];
  }

  /// What the unit's own files supply, in the branches of `#if` that were left out.
  const Suppliers& own_suppliers() {
    if (own_suppliers_) return *own_suppliers_;
    Suppliers& suppliers = own_suppliers_.emplace();
    for (const SourceFile& file : program_.unit.files) {
      for (const Span& skipped : file.skipped) add_declared_in(skipped, suppliers);
    }
    return suppliers;
  }

  void add_declared_in(const Span& skipped, Suppliers& suppliers) const {
    const std::string_view text = program_.sources.text(skipped);
    for (const CToken& word : maybe_declared_in(text)) {
      const bool is_macro = trim(text.substr(0, word.begin)).ends_with("define");
      const Location place{.path = program_.sources.path(skipped.file),
                           .span = {0, skipped.begin + word.begin, skipped.begin + word.end()}};
      suppliers.try_emplace(std::string(word.text),
                            Supplier{.kind = is_macro ? Evidence::macro : Evidence::declaration, .place = place});
    }
  }

  std::optional<Supplier> supplier_of(const UnknownName& use, ProjectIndex::Reach reach) {
    const std::string& name = use.name;
    if (const auto own = own_suppliers().find(name); own != own_suppliers().end()) return own->second;
    Workspace* const workspace = request_.options.workspace.get();
    auto found =
        workspace != nullptr ? workspace->cache<ProjectIndex>().supplier_of(name, request_.path, reach) : std::nullopt;
    // The host may number its options in a loop, as with `-Dindex%d=%d`.
    const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    if (!found && workspace != nullptr && stem != name) {
      found = workspace->cache<ProjectIndex>().supplier_of(stem, request_.path, reach);
      if (found && (found->kind != Evidence::option || !found->definition.empty())) found.reset();
    }
    // A declaration that was read, and still is not in scope, comes too late.
    const bool was_read =
        found && program_.unit.has_read(found->place.path) && has_extension(found->place.path, source_extensions());
    if (was_read && found->kind == Evidence::declaration) return std::nullopt;
    if (found && found->kind == Evidence::sibling && found->place.path == program_.sources.path(use.span.file))
      return std::nullopt;
    if ((!found || found->kind < Evidence::mention) && is_elsewhere_in_host_file(name))
      return Supplier{.kind = Evidence::mention};
    return found;
  }

  /// For a kernel in a string, the host may join any other string of that file to it.
  bool is_elsewhere_in_host_file(const std::string& name) {
    if (has_extension(request_.path, source_extensions())) return false;
    if (!host_text_) host_text_ = current_text(request_.path, request_.options.unsaved);
    const std::size_t own = count_word(request_.text->text(), name);
    return count_word(*host_text_, name, own + 1) > own;
  }

  [[nodiscard]] bool is_wrong_builtin(const Assumption& assumption) const {
    const std::string& name = assumption.name;
    if (assumption.role == Role::member) return false;
    if (database_.has(name)) return true;
    if (assumption.role == Role::condition) return false;
    if (assumption.has_arguments && !is_spelt_as_macro(name) && repair_name(database_, name, {})) return true;
    const Strings near = assumption.has_arguments ? db::near_names(database_, name) : Strings();
    return std::ranges::any_of(near, [&](const std::string& builtin) {
      return is_slip(name, builtin) && database_.symbol(builtin).value_or(Symbol{}).kind != Symbol::Kind::keyword;
    });
  }

  /// Whether a macro may have pasted it together, from a name that is unknown or from the argument of one.
  [[nodiscard]] bool may_be_derived(const Uses& uses) const {
    const std::string& name = uses.front()->name;
    const auto is_part = [&](const std::string& part) {
      return part != name && (name.starts_with(part) || name.ends_with(part));
    };
    const bool is_pasted = std::ranges::none_of(uses, [](const UnknownName* use) { return use->spelled.valid(); });
    const bool has_unknown_part = std::ranges::any_of(uses_, [&](const auto& other) {
      const UnknownName& part = *other.second.front();
      if (is_pasted) return part.name != name && has_text(name, part.name);
      // The host may also replace it as text.
      return uses.front()->has_arguments ? part.role == Role::type && has_text(name, "_" + part.name)
                                         : is_spelt_as_macro(part.name) && name.ends_with("_" + part.name);
    });
    return has_unknown_part || (is_pasted && std::ranges::any_of(name, is_capital)) ||
           (uses.front()->follows_unknown_code &&
            (argument_words_.contains(name) || std::ranges::any_of(argument_words_, is_part)));
  }

  /// A name that the project supplies and this file uses is as good as visible.
  bool has_supplied_neighbour(const std::string& name) {
    for (const auto& [key, uses] : uses_) {
      const auto supplier =
          is_slip(name, key.first) ? supplier_of(*uses.front(), ProjectIndex::Reach::nearby) : std::nullopt;
      if (supplier && supplier->kind > Evidence::sibling) neighbours_.try_emplace(name, key.first);
    }
    return neighbours_.contains(name);
  }

  /// A slip or a lost declaration is in one function or one macro, and a name that several share is meant.
  [[nodiscard]] bool is_widespread(const Uses& uses) const {
    const UnknownName& first = *uses.front();
    if (std::ranges::none_of(uses, [](const UnknownName* use) { return use->span == use->spelled; }))
      return std::ranges::any_of(uses, [&](const UnknownName* use) { return use->spelled != first.spelled; });
    for (Syntax top(program_.unit, 0); top; top = Syntax(program_.unit, top.end())) {
      if (top->span.covers(first.span)) return !top->span.covers(uses.back()->span);
    }
    return false;
  }

  /// What speaks for a name and against it, besides the project.
  struct Signs {
    /// Its use or its spelling is that of a macro.
    bool is_plausible = false;
    /// It is near a visible name, or one letter away from it.
    bool is_near_miss = false;
    bool is_close_miss = false;
    bool is_wrong_builtin = false;
  };

  [[nodiscard]] Signs signs_of(const Assumption& assumption, const Uses& uses) const {
    const Role role = assumption.role;
    const auto slip = std::ranges::find_if(uses, [&](const UnknownName* use) {
      // As cfloat is a fellow of float.
      const bool has_prefix =
          role == Role::type && use->name.ends_with(use->suggestion) && use->name[0] != use->name[1];
      return !has_prefix && is_slip(use->name, use->suggestion);
    });
    return {.is_plausible = is_spelt_as_macro(assumption.name) || role == Role::type || role == Role::constant ||
                            role == Role::condition || role == Role::argument,
            .is_near_miss = slip != uses.end(),
            .is_close_miss = slip != uses.end() && edit_distance(assumption.name, (*slip)->suggestion) == 1,
            .is_wrong_builtin = is_wrong_builtin(assumption)};
  }

  /// The weaker the evidence, the less it outweighs. Gives nothing if it settles nothing.
  [[nodiscard]] static std::optional<Verdict> weigh(Evidence evidence, const Signs& signs, Role role,
                                                    const Uses& uses) {
    bool is_enough = true;
    switch (evidence) {
      case Evidence::fragment:
        is_enough = (role == Role::value || (!signs.is_near_miss && !signs.is_wrong_builtin)) &&
                    std::ranges::all_of(uses, &UnknownName::follows_unknown_code);
        break;
      case Evidence::argument:
        if (!signs.is_plausible && role == Role::value && !signs.is_close_miss) return Verdict::if_host_supplies_others;
        is_enough = signs.is_plausible;
        break;
      case Evidence::sibling:
        // A slip may be copied from one kernel to the next.
        is_enough = (!signs.is_close_miss || signs.is_plausible) && !signs.is_wrong_builtin;
        break;
      case Evidence::mention:
        is_enough = !signs.is_near_miss || role != Role::value || signs.is_plausible;
        break;
      default:
        break;
    }
    return is_enough ? std::optional(Verdict::assumed) : std::nullopt;
  }

  Verdict judge(Assumption& assumption, const Uses& uses, bool may_search) {
    const std::string& name = assumption.name;
    const Role role = assumption.role;
    if (role == Role::header) return Verdict::assumed;
    // A tag with its keyword has been chosen as the host's before the parse.
    if (has_text(name, " ")) return Verdict::assumed;
    const Signs signs = signs_of(assumption, uses);
    const bool is_suspect = signs.is_near_miss || signs.is_wrong_builtin;
    const auto reach = signs.is_plausible && !is_suspect ? ProjectIndex::Reach::nearby : ProjectIndex::Reach::project;
    std::optional<Supplier> supplier = may_search ? supplier_of(*uses.front(), reach) : std::nullopt;
    // Two strings of a host file may well have the same wrong builtin.
    if (supplier && supplier->kind == Evidence::mention && supplier->place.path.empty() && signs.is_wrong_builtin)
      supplier.reset();
    if (supplier && !supplier->place.path.empty()) assumption.supplier = supplier;
    const bool is_defined = supplier && supplier->kind >= Evidence::macro;
    const auto assumed_if = [](bool condition) { return condition ? Verdict::assumed : Verdict::mistake; };

    if (role == Role::member) return assumed_if(is_defined || (signs.is_plausible && !signs.is_near_miss));
    // The host's own strings name builtins too, and a kernel may define one for the devices that lack it.
    if (database_.has(name) && database_.symbol(name).value_or(Symbol{}).is_opencl_c())
      return assumed_if(supplier && is_defined && role != Role::condition && !is_for_other_build(*supplier));
    if (may_be_derived(uses) || name.starts_with(kCompilerBuiltinPrefix)) return Verdict::assumed;
    if (const auto verdict = supplier ? weigh(supplier->kind, signs, role, uses) : std::nullopt) return *verdict;
    if (is_suspect) return Verdict::mistake;
    if (signs.is_plausible)
      return assumed_if(!may_search || supplier || uses.size() > 1 || !has_supplied_neighbour(name));
    const bool is_variable = role == Role::value || role == Role::fragment;
    return is_variable && !is_widespread(uses) ? Verdict::mistake : Verdict::if_host_supplies_others;
  }

  /// Whether it stands in a branch that this build leaves out.
  [[nodiscard]] bool is_for_other_build(const Supplier& supplier) const {
    return program_.unit.has_read(supplier.place.path);
  }

  void report(const Uses& uses, Verdict verdict) {
    for (const UnknownName* use : uses) {
      const bool is_identifier = use->role != Role::member && use->role != Role::condition;
      Diagnostic error{.kind = is_identifier ? Diagnostic::Kind::undeclared_name : Diagnostic::Kind::other,
                       .message = use->message,
                       .subject = use->name,
                       .suggestion = neighbours_.contains(use->name) ? neighbours_[use->name] : use->suggestion,
                       .span = use->span,
                       .spelled = use->spelled,
                       .condition = use->condition,
                       .is_judged = true,
                       .host_flag = verdict == Verdict::assumed ? flag_for(summarise(uses)) : ""};
      // To turn the host's FLOAT into float would be damage.
      if (!error.host_flag.empty()) error.suggestion.clear();
      if (!error.suggestion.empty()) error.message += "; did you mean '" + error.suggestion + "'?";
      if (!error.suggestion.empty() && error.spelled.valid())
        error.fix = {{.span = error.spelled, .text = error.suggestion}};
      program_.unit.diagnostics.push_back(std::move(error));
    }
  }

  Program& program_;
  const ParseRequest& request_;
  const db::Database& database_;
  std::map<std::pair<std::string, bool>, Uses> uses_;
  std::set<std::string> argument_words_;
  std::map<std::string, std::string> neighbours_;
  std::optional<Suppliers> own_suppliers_;
  std::optional<std::string> host_text_;
};

}  // namespace

void judge_unknown_names(Program& program, const ParseRequest& request) {
  Unit& unit = program.unit;
  std::erase_if(unit.diagnostics, [](const Diagnostic& one) { return one.is_judged; });
  program.assumptions.clear();
  // Clang says nothing after a header that stops it, and any name may come from there.
  if (unit.unknown_names.empty() ||
      std::ranges::count(unit.diagnostics, Diagnostic::Kind::missing_include, &Diagnostic::kind) > 0)
    return;
  std::ranges::stable_sort(unit.unknown_names, {}, &UnknownName::span);
  Judge(program, request).run();
  const auto judged = std::ranges::partition_point(unit.diagnostics, std::not_fn(&Diagnostic::is_judged));
  std::ranges::stable_sort(judged, unit.diagnostics.end(), {}, &Diagnostic::span);
  // A later parse must not skip a body that has an error, since that may choose the language version.
  for (const Diagnostic& error : std::ranges::subrange(judged, unit.diagnostics.end())) {
    const auto after = std::ranges::upper_bound(unit.bodies, error.span, {}, &compiler::Body::span);
    if (after != unit.bodies.begin() && std::prev(after)->span.covers(error.span)) std::prev(after)->is_clean = false;
  }
}

}  // namespace clptx::lang::opencl
