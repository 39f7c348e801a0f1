// Finds what a name that a user types stands for among the PTX and CUDA pages.
#pragma once

#include <optional>

#include "docgen/article/article.h"

namespace clptx::article {

struct Documentation {
  db::Dialect dialect = db::Dialect::ptx;
  Article article;
  /// One for each concrete form or overload.
  Strings signatures;
  std::vector<Fact> facts;
};

/// Takes an opcode, a whole mnemonic or the untyped start of one ("cp.async"), a directive, a special register, a
/// modifier, an intrinsic or a page id, with or without "ptx:" or "cuda:". Memory instructions have tens of thousands
/// of signatures, which are listed only `with_signatures`.
std::optional<Documentation> look_up(const Database& database, std::string_view name, bool with_signatures);

struct ConstantArticle {
  Article article;
  std::uint64_t value = 0;
  /// In brief.
  std::string meaning;
};

/// Explains a constant for an instruction, as in "prmt 0x5410", or finds the one for "lop3 (a & b) | c". It also takes
/// a whole instruction. Nothing if the text is none of those.
std::optional<ConstantArticle> look_up_constant(std::string_view text);

/// Why look_up_constant() gave nothing for text that seems meant for it. Empty for any other text.
std::string why_no_constant(std::string_view text);

/// Why a name that begins with an opcode is no instruction, and what would be one. Empty for any other name.
std::string why_illegal(std::string_view name);

}  // namespace clptx::article
