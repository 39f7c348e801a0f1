// The interface of every language. The linter and the language server know a file only as a Document, so they need no
// change for a new language. Positions are byte offsets into the present text, and broken source gives partial answers.
#pragma once

#include "languages/analysis.h"
#include "languages/features.h"
#include "support/source_map.h"

namespace clptx::lang {

class Document;

/// A host language puts an identifier that begins so in place of what the program fills in, such as `{width}`.
inline constexpr std::string_view kPlaceholderPrefix = "__clptx_host_";

struct Language {
  /// As users write it in settings.
  std::string_view name;
  std::vector<const RuleInfo*> rules;
  std::unique_ptr<Document> (*open)(std::string path, SharedText text);
  /// If its files include each other, the extensions that they have. The first is for files that nothing includes.
  Strings source_extensions;
  /// Whether a selection can be evaluated on a device.
  bool can_evaluate = true;
  std::string_view line_comment = "//";
  /// Starts what the calling thread's first check would have to wait for. It may be null.
  void (*warm_up)() = nullptr;

  [[nodiscard]] bool has_includes() const { return !source_extensions.empty(); }
};

/// Text of another language inside a document, such as the PTX of an asm statement. It is a document of its own, whose
/// spans are in its own text, or with kOuterFile in that of the document around it.
struct Region {
  std::unique_ptr<Document> document;
  SourceMap map;
  /// Places outside the text that it explains too, such as the constraints of an asm statement.
  std::vector<Span> attached;
};

/// What a request of the editor knows besides the text.
struct Query {
  const Configuration& configuration;
  /// The last analysis, which may be of an older text, or null.
  const Analysis* analysis = nullptr;
  /// The cursor. For a region, it is kNone in one of the attached places, and `outer_offset` says where.
  std::uint32_t offset = 0;
  std::uint32_t outer_offset = kNone;
  /// The character whose typing made the editor ask, if the user did not.
  char trigger = 0;
};

/// How much an answer gains from an analysis of the present text.
enum class Need : std::uint8_t { nothing, if_quick, analysis };

/// Looks for one name in all the files of a project. That is slow, so any thread may do it.
class NameSearch {
 public:
  virtual ~NameSearch() = default;
  [[nodiscard]] virtual std::vector<Use> references(const SearchScope& scope, const GiveUp& give_up) const = 0;
  /// Returns the places to change. Throws Error, saying why, if the new name is invalid, would change what some name
  /// means, or cannot reach every use.
  [[nodiscard]] virtual std::vector<Location> rename(const SearchScope& scope, const std::string& new_name,
                                                     const GiveUp& give_up) const = 0;
};

/// A language overrides the features that it has. It keeps what it has parsed from one call to the next, so only one
/// thread may use a document; another opens its own on the same text.
class Document {
 public:
  Document(const Language& language, std::string path, SharedText text)
      : language_(language), path_(std::move(path)), text_(std::move(text)) {}
  virtual ~Document() = default;

  [[nodiscard]] const Language& language() const { return language_; }
  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const SharedText& text() const { return text_; }
  [[nodiscard]] std::string_view source() const { return text_->text(); }
  void set_text(SharedText text) { text_ = std::move(text); }

  /// Gives the findings of every rule, those in regions too. Throws Error if the document cannot be checked.
  virtual Analysis check(const Configuration& configuration, const CheckOptions& options) = 0;

  /// In order. `is_wanted` is given the bytes around each, which saves opening the others.
  using Filter = std::function<bool(const Span&)>;
  [[nodiscard]] virtual std::vector<Region> regions(const Configuration& /*configuration*/,
                                                    const Filter& /*is_wanted*/) const {
    return {};
  }

  // Features at a cursor. Ask them through a RoutedQuery, which finds the region that the cursor is in.

  /// `is_typing` is for completion and signature help.
  [[nodiscard]] virtual Need need(const Query& /*query*/, bool /*is_typing*/) const { return Need::nothing; }
  [[nodiscard]] virtual std::optional<Hover> hover(const Query& /*query*/) const { return {}; }
  [[nodiscard]] virtual Completions complete(const Query& /*query*/) const { return {}; }
  [[nodiscard]] virtual std::optional<SignatureHelp> signature_help(const Query& /*query*/) const { return {}; }
  [[nodiscard]] virtual std::vector<Location> definitions(const Query& /*query*/) const { return {}; }
  [[nodiscard]] virtual std::vector<Mention> mentions(const Query& /*query*/) const { return {}; }
  /// The user's own name, which rename would change. Throws Error if there is one that it cannot change.
  [[nodiscard]] virtual std::optional<Span> name(const Query& /*query*/) const { return {}; }
  /// Null unless other files may have the name too. Otherwise this takes the place of mentions() and rename().
  [[nodiscard]] virtual std::unique_ptr<NameSearch> search(const Query& /*query*/) const { return {}; }
  /// Throws Error, saying why not.
  [[nodiscard]] virtual std::vector<Edit> rename(const Query& /*query*/, const std::string& /*new_name*/) const {
    return {};
  }
  /// Changes that answer no finding, such as another rounding mode.
  [[nodiscard]] virtual std::vector<Fix> rewrites(const Query& /*query*/) const { return {}; }
  /// The builtin or PTX form, as `clptx doc` and `clptx verify` take it; empty if there is none.
  [[nodiscard]] virtual std::string subject(const Query& /*query*/) const { return {}; }

  // Features of the whole text.

  [[nodiscard]] virtual std::vector<OutlineItem> outline() const { return {}; }
  [[nodiscard]] virtual std::vector<Fold> folds() const { return {}; }
  [[nodiscard]] virtual std::vector<SemanticToken> semantic_tokens(const Query& /*query*/) const { return {}; }
  [[nodiscard]] virtual std::vector<InlayHint> inlay_hints(const Query& /*query*/, const Span& /*range*/) const {
    return {};
  }
  /// It may be slow. Gives nothing for a language that has no formatter.
  [[nodiscard]] virtual std::optional<std::vector<Edit>> format(const FormatOptions& /*options*/,
                                                                const GiveUp& /*give_up*/) const {
    return {};
  }

 private:
  const Language& language_;
  std::string path_;
  SharedText text_;
};

/// A Language::open for a class of documents.
template <class Kind>
std::unique_ptr<Document> open_as(std::string path, SharedText text) {
  return std::make_unique<Kind>(std::move(path), std::move(text));
}

}  // namespace clptx::lang
