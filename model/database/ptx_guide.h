// Looks up what the pages of specs/ptx say about a PTX instruction: the meaning of each modifier and operand, and its
// accuracy. Modifiers are written with their dot here.
#pragma once

#include <optional>

#include "model/database/database.h"
#include "model/forms/platform.h"

namespace clptx::db {

/// The page whose glossary entries hold for every opcode that has none of its own.
inline constexpr std::string_view kSharedGlossary = "ptx:modifiers";

/// Whether a mnemonic is among the forms that a selector such as ".approx !.ftz to=.f16|.bf16" stands for.
/// docs/ptx-pages.md has the notation.
bool selects(std::string_view selector, std::string_view mnemonic);

/// Puts a selector into words: "with .approx, without .ftz". A term that names `opcode` goes without saying.
std::string describe_forms(std::string_view selector, std::string_view opcode = {});

/// Whether a glossary entry is about a modifier or an operand.
bool explains(const GlossaryEntry& entry, std::string_view subject);

/// The documentation of one opcode. Making one decodes two pages, so keep it while asking about several modifiers. The
/// mnemonics that it is given need not be complete or legal.
class Guide {
 public:
  /// Takes an opcode or a whole mnemonic. Gives nothing for an unknown opcode.
  static std::optional<Guide> find(const Database& database, std::string_view mnemonic);

  Guide(db::Symbol symbol, Page page, const std::vector<GlossaryEntry>& shared);

  [[nodiscard]] const db::Symbol& symbol() const { return symbol_; }
  [[nodiscard]] const Page& page() const { return page_; }

  /// Explains `modifier`, such as ".rzi", as a part of `mnemonic`. Null if no page does. GlossaryEntry::brief is one
  /// line.
  [[nodiscard]] const GlossaryEntry* modifier(std::string_view modifier, std::string_view mnemonic) const;

  /// What the operand that the form tables call `name` is for. Empty if no page says.
  [[nodiscard]] Text operand(std::string_view name, std::string_view mnemonic) const;

  /// What each type in the mnemonic is the type of: "result", "source". Empty where there is one type.
  [[nodiscard]] Strings type_roles(std::string_view mnemonic) const;

  /// What follows from the modifiers together, or from leaving one out. GlossaryEntry::brief is the note's heading.
  [[nodiscard]] std::vector<const GlossaryEntry*> notes(std::string_view mnemonic) const;

  /// The accuracy, domain and special values of one form, in the page's order.
  [[nodiscard]] std::vector<Fact> facts(std::string_view mnemonic) const;

  /// The first glossary entry of a kind on `subject` that holds for the mnemonic, or null.
  [[nodiscard]] const GlossaryEntry* find_entry(GlossaryEntry::Kind kind, std::string_view subject,
                                                std::string_view mnemonic) const;

 private:
  db::Symbol symbol_;
  Page page_;
  /// The page's own, and then the shared ones.
  std::vector<GlossaryEntry> glossary_;
};

/// What a directive (".reg") or a special register ("%laneid") needs. Gives nothing for any other name.
std::optional<forms::Requirement> requirement_of(std::string_view name);

/// Writes "sm_80, ISA 7.0", leaving out what every platform has.
std::string describe(const forms::Requirement& requirement);

}  // namespace clptx::db
