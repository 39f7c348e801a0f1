#include "languages/host/strings/expansion.h"

#include <fmt/format.h>

#include <map>

#include "languages/document.h"
#include "languages/host/strings/operator_fields.h"

namespace clptx::lang::host {
namespace {

/// For each condition, the branch that is taken.
using Choices = std::map<std::string, std::size_t>;

/// A string with its pieces joined, before anything is filled in or chosen.
class Template {
 public:
  Template(std::string_view source, const HostString& string, Strings replaced) {
    std::vector<std::uint32_t> starts;
    for (const Piece& piece : string.pieces) {
      starts.push_back(joined.text.size());
      if (piece.kind == Piece::Kind::literal) {
        add_literal(source, piece, joined);
      } else {
        joined.add(piece.kind == Piece::Kind::line_break ? "\n" : "_", piece.span);
      }
    }
    starts.push_back(joined.text.size());
    const AsmCall* assembly = string.assembly ? &*string.assembly : nullptr;
    const TemplateSyntax shown =
        assembly != nullptr
            ? TemplateSyntax{.has_braces = assembly->syntax == AsmCall::Syntax::rust, .assembly = assembly}
            : TemplateSyntax::of(joined.text);
    if (assembly == nullptr) append(replaced, word_fields(joined.text));
    for (std::size_t i = 0, run_end = 0; i < string.pieces.size(); ++i) {
      const Piece& piece = string.pieces[i];
      if (piece.kind != Piece::Kind::literal) {
        mark_piece(source, piece, starts[i]);
        continue;
      }
      literals.push_back({.span = piece.span, .quoting = piece.quoting, .syntax = shown.with(piece.format)});
      // A tag may go on in the literals that follow.
      while (run_end <= i || (run_end < string.pieces.size() && string.pieces[run_end].kind == Piece::Kind::literal))
        ++run_end;
      find_marks(std::string_view(joined.text).substr(0, starts[run_end]), {0, starts[i], starts[i + 1]},
                 literals.back().syntax, replaced, marks);
    }
    pair_tags();
  }

  MappedText joined;
  std::vector<Expansion::Literal> literals;
  std::vector<Mark> marks;

  [[nodiscard]] Span origin(std::uint32_t begin, std::uint32_t end) const {
    return {0, joined.origins[begin].begin, joined.origins[end - 1].end};
  }

 private:
  void mark_piece(std::string_view source, const Piece& piece, std::uint32_t at) {
    if (piece.kind == Piece::Kind::line_break) return;
    Mark& mark = marks.emplace_back(Mark{.kind = Mark::Kind::field, .begin = at, .end = at + 1});
    if (piece.kind == Piece::Kind::seam) mark.kind = Mark::Kind::control;
    if (piece.kind == Piece::Kind::first_branch) mark.kind = Mark::Kind::first_branch;
    if (piece.kind == Piece::Kind::next_branch) mark.kind = Mark::Kind::next_branch;
    if (piece.kind == Piece::Kind::end_of_branches) mark.kind = Mark::Kind::end_of_branches;
    mark.value = source.substr(piece.span.begin, piece.span.end - piece.span.begin);
  }

  /// Settles what each `end` and `else` belongs to. A string may start inside a branch.
  void pair_tags() {
    using enum Mark::Kind;
    std::vector<Mark::Kind> open;
    std::size_t stray = 0;
    for (Mark& mark : marks) {
      const bool is_in_loop = !open.empty() && open.back() == loop;
      if (mark.kind == end && !open.empty() && !is_in_loop) mark.kind = end_of_branches;
      if (mark.kind == next_branch && is_in_loop) mark.kind = control;
      while (mark.kind == end_of_branches && !open.empty() && open.back() == loop) open.pop_back();
      if (open.empty() && (mark.kind == next_branch || mark.kind == end_of_branches)) {
        ++stray;
        open.push_back(first_branch);
      }
      if (mark.kind == first_branch || mark.kind == loop) open.push_back(mark.kind);
      if (!open.empty() && (mark.kind == end || mark.kind == end_of_branches)) open.pop_back();
    }
    marks.insert(marks.begin(), stray, {.kind = first_branch});
  }
};

/// A stretch of a template that some choices leave out, and the choices that would take it.
struct LeftOut {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  Choices needs;
};

class Expander {
 public:
  Expander(std::string_view source, const Template& from, Choices choices)
      : source_(source), from_(from), choices_(std::move(choices)), result_{.literals = from.literals} {}

  Expansion run(std::vector<LeftOut>& left_out) && {
    for (const Mark& mark : from_.marks) {
      copy_to(mark.begin, left_out);
      at_ = mark.end;
      if (mark.kind >= Mark::Kind::control) {
        follow(mark);
      } else if (!is_taken()) {
        leave_out(mark.begin, mark.end);
      } else if (mark.kind == Mark::Kind::text) {
        result_.add(mark.value, from_.origin(mark.begin, mark.end));
      } else if (mark.kind == Mark::Kind::operand) {
        add_operand(mark);
      } else {
        add_field(mark);
      }
    }
    copy_to(from_.joined.text.size(), left_out);
    return std::move(result_);
  }

 private:
  struct OpenCondition {
    std::string condition;
    /// `not x` is `x` with its branches swapped, so that the two are never both taken.
    bool is_negated = false;
    std::size_t branch = 0;

    [[nodiscard]] std::size_t choice() const { return is_negated && branch < 2 ? 1 - branch : branch; }
  };

  [[nodiscard]] std::uint32_t size() const { return result_.text.size(); }

  bool is_taken() {
    return std::ranges::all_of(open_,
                               [&](const OpenCondition& one) { return choices_[one.condition] == one.choice(); });
  }

  void copy_to(std::uint32_t end, std::vector<LeftOut>& left_out) {
    if (at_ >= end) return;
    if (is_taken()) {
      if (!open_.empty()) result_.conditional.push_back({0, size(), size() + end - at_});
      result_.text += std::string_view(from_.joined.text).substr(at_, end - at_);
      result_.origins.insert(result_.origins.end(), from_.joined.origins.begin() + at_,
                             from_.joined.origins.begin() + end);
      return;
    }
    leave_out(at_, end);
    if (trim(std::string_view(from_.joined.text).substr(at_, end - at_)).empty()) return;
    left_out.push_back({.begin = at_, .end = end});
    for (const OpenCondition& one : open_) left_out.back().needs[one.condition] = one.choice();
  }

  /// The cursor is not in this expansion there.
  void leave_out(std::uint32_t begin, std::uint32_t end) {
    if (begin == end) return;
    const Span gone = from_.origin(begin, end);
    std::vector<Expansion::Literal> kept;
    for (const Expansion::Literal& literal : result_.literals) {
      if (literal.span.begin < gone.begin) kept.emplace_back(literal).span.end = std::min(literal.span.end, gone.begin);
      if (literal.span.end > gone.end) kept.emplace_back(literal).span.begin = std::max(literal.span.begin, gone.end);
    }
    result_.literals = std::move(kept);
  }

  void follow(const Mark& mark) {
    constexpr std::string_view kNot = "not ";
    const bool is_negated = mark.value.starts_with(kNot);
    if (mark.kind == Mark::Kind::first_branch)
      open_.push_back({mark.value.substr(is_negated ? kNot.size() : 0), is_negated});
    if (mark.kind == Mark::Kind::next_branch) ++open_.back().branch;
    if (mark.kind == Mark::Kind::end_of_branches) open_.pop_back();
    leave_out(mark.begin, mark.end);
    result_.seams.push_back(size());
  }

  [[nodiscard]] std::string written(const Span& origin) const {
    return join(split(source_.substr(origin.begin, origin.end - origin.begin)), " ");
  }

  void add_substitute(const std::string& name, const Span& origin, bool is_operand) {
    const std::uint32_t begin = size();
    result_.add(name, origin);
    result_.substitutes.push_back({{0, begin, size()}, name, written(origin), is_operand});
  }

  void add_operand(const Mark& mark) {
    const std::vector<AsmArgument>& operands = from_.literals.front().syntax.assembly->operands;
    std::string number = mark.value.empty() ? std::to_string(next_operand_++) : mark.value;
    if (!is_digit(number[0]))
      number = std::to_string(std::ranges::find(operands, number, &AsmArgument::name) - operands.begin());
    add_substitute("$" + number, from_.origin(mark.begin, mark.end), true);
  }

  /// A field takes in the rest of a number that it is a part of, as in `0x%x` and `{scale}.0f`.
  void add_field(const Mark& mark) {
    const std::string_view text = from_.joined.text;
    // What the host puts on lines of its own before or after the string needs no name.
    const std::string_view before = result_.text;
    const std::string_view after = text.substr(mark.end);
    const bool is_first = mark.begin == 0 && (after.starts_with('\n') || after.starts_with('\r') ||
                                              after.starts_with("//") || trim(after).starts_with('#'));
    if (is_first || (after.empty() && !mark.value.empty())) {
      result_.seams.push_back(size());
      return;
    }
    const std::size_t earliest = result_.substitutes.empty() ? 0 : result_.substitutes.back().span.end;
    std::size_t begin = before.size();
    while (begin > earliest && (is_word_char(before[begin - 1]) || before[begin - 1] == '.')) --begin;
    if (begin == before.size() || !is_digit(before[begin])) begin = before.size() - (before.ends_with('$') ? 1 : 0);
    if (after.size() > 1 && after[0] == '.' && (is_digit(after[1]) || (after[1] == 'f' && word_at(after, 1) == "f")))
      at_ += 1 + word_at(after, 1).size();
    Span origin = from_.origin(mark.begin, at_);
    if (begin < before.size()) origin.begin = result_.origins[begin].begin;
    result_.text.resize(begin);
    result_.origins.resize(begin);

    // Each `%s` and `{}` takes the next value.
    const std::string spelling = written(origin);
    const bool is_positional = mark.value.empty() && (has_text(spelling, "{}") || has_text(spelling, "{:") ||
                                                      (text[mark.begin] == '%' && text[mark.begin + 1] != '('));
    const std::size_t number =
        numbers_.try_emplace(is_positional ? std::to_string(origin.begin) : spelling, numbers_.size()).first->second;
    add_substitute(fmt::format("{}{}_", kPlaceholderPrefix, number), origin, false);
  }

  std::string_view source_;
  const Template& from_;
  Choices choices_;
  Expansion result_;
  /// How much of the template has been read.
  std::uint32_t at_ = 0;
  std::vector<OpenCondition> open_;
  std::map<std::string, std::size_t> numbers_;
  std::size_t next_operand_ = 0;
};

/// Takes as many of the stretches as agree with each other.
Choices choices_for(const std::vector<LeftOut>& stretches) {
  Choices choices;
  for (const LeftOut& stretch : stretches) {
    const auto agrees = [&](const auto& need) {
      return !choices.contains(need.first) || choices[need.first] == need.second;
    };
    if (std::ranges::all_of(stretch.needs, agrees)) choices.insert(stretch.needs.begin(), stretch.needs.end());
  }
  return choices;
}

std::optional<std::string> written_in(const std::vector<Expansion::Literal>& literals, std::string_view text,
                                      std::uint32_t offset) {
  const auto holds = [&](const Expansion::Literal& literal) { return literal.span.touches(offset); };
  const auto literal = std::ranges::find_if(literals, holds);
  return literal != literals.end() ? quoted(literal->syntax.escape(text), literal->quoting) : std::nullopt;
}

}  // namespace

bool Expansion::has_placeholders() const { return !std::ranges::all_of(substitutes, &Substitute::is_operand); }

void Expansion::prepend(std::string_view prefix) {
  const std::uint32_t start = literals.front().span.begin;
  const auto length = static_cast<std::uint32_t>(prefix.size());
  text.insert(0, prefix);
  origins.insert(origins.begin(), length, {0, start, start});
  const auto shift = [&](Span& span) { span = {0, span.begin + length, span.end + length}; };
  for (Substitute& substitute : substitutes) shift(substitute.span);
  for (std::uint32_t& seam : seams) seam += length;
  std::ranges::for_each(conditional, shift);
}

std::string Expansion::restore(std::string_view message) const {
  std::string restored;
  for (std::string_view rest = message; !rest.empty();) {
    const auto is_next = [&](const Substitute& one) {
      return rest.starts_with(one.name) &&
             (!one.is_operand || rest.size() == one.name.size() || !is_digit(rest[one.name.size()]));
    };
    const auto found =
        rest[0] == '_' || rest[0] == '$' ? std::ranges::find_if(substitutes, is_next) : substitutes.end();
    restored += found != substitutes.end() ? std::string_view(found->written) : rest.substr(0, 1);
    rest.remove_prefix(found != substitutes.end() ? found->name.size() : 1);
  }
  return restored;
}

bool Expansion::can_make(const Edit& edit) const {
  const auto [file, begin, end] = edit.span;
  const auto is_changed = [&](const Substitute& one) {
    return one.name != one.written && ((one.span.begin < end && begin < one.span.end) || has_text(edit.text, one.name));
  };
  if (end > text.size() || text.empty() || std::ranges::any_of(substitutes, is_changed) ||
      std::ranges::any_of(seams, [&](std::uint32_t seam) { return edit.span.begin < seam && seam < edit.span.end; }))
    return false;
  const std::uint32_t offset = begin < end || begin == 0 ? origins[begin].begin : origins[begin - 1].end;
  return written_in(literals, edit.text, offset).has_value();
}

SourceMap Expansion::map() const {
  SourceMap map{.origins = origins};
  for (const Literal& literal : literals) map.literals.push_back(literal.span);
  map.quote = [this](std::string_view added, std::uint32_t offset) {
    return written_in(literals, added, offset).value_or(std::string(added));
  };
  return map;
}

std::vector<Expansion> expand(std::string_view source, const HostString& string, const Strings& replaced,
                              std::vector<Note>& unchecked) {
  constexpr std::size_t kMostExpansions = 6;
  const Template whole(source, string, replaced);
  std::vector<LeftOut> unseen;
  std::vector<Expansion> expansions{Expander(source, whole, {}).run(unseen)};
  while (!unseen.empty() && expansions.size() < kMostExpansions) {
    std::vector<LeftOut> left_out;
    Expansion next = Expander(source, whole, choices_for(unseen)).run(left_out);
    const auto is_seen = [&](const LeftOut& one) {
      return std::ranges::count(left_out, one.begin, &LeftOut::begin) == 0;
    };
    if (std::erase_if(unseen, is_seen) == 0) break;
    expansions.push_back(std::move(next));
  }
  for (const LeftOut& stretch : unseen)
    unchecked.push_back(
        {whole.origin(stretch.begin, stretch.end), "the template has too many branches to check this one"});
  for (const Mark& mark : whole.marks) {
    if (mark.kind == Mark::Kind::unread)
      unchecked.push_back({whole.origin(mark.begin, mark.end), "the functions of a template are not read"});
  }
  std::erase_if(expansions, [](const Expansion& one) { return one.literals.empty(); });
  return expansions;
}

}  // namespace clptx::lang::host
