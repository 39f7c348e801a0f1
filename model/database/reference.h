// The database's model. A symbol is a name that someone can write, and holds every fact about that name. A page is the
// prose that a family of symbols shares.
#pragma once

#include <array>
#include <map>

#include "model/database/overload.h"
#include "support/prose.h"

namespace clptx::db {

/// A piece of a name, such as the "4" of vload4. Its text is empty where leaving it out has a meaning.
struct NamePart {
  static constexpr std::string_view kWidth = "width";
  static constexpr std::string_view kSaturation = "saturation";
  static constexpr std::string_view kRounding = "rounding";

  std::string text;
  std::string kind;
  /// For rounding: "nearest-even", "toward-zero", "toward-positive" or "toward-negative".
  std::string mode;
  std::string brief;
  Text meaning;
  /// How PTX and CUDA spell it.
  Strings foreign;
};

/// Why a family has no part of some kind, and the name to use instead, if any.
struct AbsentPart {
  std::string kind;
  std::string reason;
  std::string use;
};

/// A fact about results or arguments. docs/writing-pages.md defines the attributes.
struct Fact {
  /// The numbers are stored in databases.
  enum class Kind : std::uint8_t { accuracy, domain, special, equivalent, precondition };
  static constexpr std::array<std::string_view, 5> kKindNames{"accuracy", "domain", "special", "equivalent",
                                                              "precondition"};

  Kind kind = Kind::accuracy;
  /// The names and element types that it is about; empty for all.
  Strings functions;
  Strings types;
  std::map<std::string, std::string> attributes;
  Text remark;

  [[nodiscard]] std::string get(const std::string& attribute) const {
    const auto found = attributes.find(attribute);
    return found == attributes.end() ? "" : found->second;
  }
};

/// What a piece of a PTX instruction means; docs/ptx-pages.md has the notation.
struct GlossaryEntry {
  /// The numbers are stored in databases.
  enum class Kind : std::uint8_t { modifier, type, operand, roles, note };
  static constexpr std::array<std::string_view, 5> kKindNames{"modifier", "type", "operand", "roles", "note"};

  Kind kind = Kind::modifier;
  /// The modifiers or operands that it explains, or the role of each type in turn.
  Strings subjects;
  /// Selects the forms that it holds for; empty for all.
  std::string forms;
  std::string brief;
  Text meaning;
};

struct PageRef {
  std::string id;
  /// Which of the stacked databases holds it. The built-in one is 0.
  std::size_t layer = 0;
  auto operator<=>(const PageRef&) const = default;
};

struct Symbol {
  /// The numbers are stored in databases.
  enum class Kind : std::uint8_t { function, type, constant, macro, keyword, attribute, pragma, extension, option };
  static constexpr std::array<std::string_view, 9> kKindNames{"function",  "type",   "constant",  "macro", "keyword",
                                                              "attribute", "pragma", "extension", "option"};

  std::string name;
  Kind kind = Kind::function;
  std::string summary;
  /// A constant's value, as an expression.
  std::string value;
  /// For a function, what its overloads have in common.
  Availability availability;
  std::vector<NamePart> parts;
  std::vector<AbsentPart> absences;
  std::vector<Fact> facts;
  std::vector<Overload> overloads;
  std::vector<PageRef> pages;
  /// Its pages add to those of the databases below, and do not hide them.
  bool supplements = false;
  /// For a type or constant that Clang lacks, OpenCL C that declares it. For an extension, what its pragma declares.
  std::string declaration;

  [[nodiscard]] const NamePart* part(std::string_view part_kind) const;

  /// What sets this name apart within its family: "aligned, 4 halves, round toward zero".
  [[nodiscard]] std::string variant() const;

  /// Whether a kernel can use it: not a host function, a foreign intrinsic or a PTX name.
  [[nodiscard]] bool is_opencl_c() const;
};

struct Page {
  std::string id;
  std::string title;
  std::string purpose;
  std::string category;
  Strings names;
  /// The prototypes as written, and what their placeholders stand for.
  Strings synopsis;
  std::vector<Section> sections;
  std::vector<Fact> facts;
  std::vector<GlossaryEntry> glossary;
  /// A copyright notice, which must go wherever the page's text goes.
  std::string notice;
  Origin origin;

  [[nodiscard]] const Section* section(std::string_view section_id) const;
};

/// The contents of one database.
struct Library {
  std::map<std::string, Symbol> symbols;
  std::map<std::string, Page> pages;
};

/// Something wrong with an imported file.
struct Problem {
  Origin origin;
  std::string message;
  /// The file was read, but says something that the compiler's header does not.
  bool is_disagreement = false;
};

using Problems = std::vector<Problem>;

/// The versions that any of the overloads has, and the features that all of them need.
Availability common_availability(std::span<const Overload> overloads);

}  // namespace clptx::db
