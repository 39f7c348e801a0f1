// The scopes that are open while a module is parsed, and the names in them.
#pragma once

#include <string_view>
#include <unordered_map>
#include <vector>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

class Scopes {
 public:
  /// Opens scope 0.
  explicit Scopes(Module& module);

  void open(std::uint32_t offset);
  /// Also resolves the terms that waited for one of the scope's labels.
  void close(std::uint32_t offset);
  [[nodiscard]] std::size_t depth() const { return open_.size(); }

  /// Makes a symbol of the module visible in the innermost scope, unless its name is taken there.
  void bind(std::uint32_t symbol);

  /// The symbol that a name has now, or kNone.
  [[nodiscard]] std::uint32_t find(std::string_view name) const;
  /// The same, in the innermost scope alone.
  [[nodiscard]] std::uint32_t find_here(std::string_view name) const;

  /// Gives a term its symbol: now, or when the scope of a label further down closes.
  void resolve(std::uint32_t term);

 private:
  using Table = std::unordered_map<std::string_view, std::uint32_t>;

  struct OpenScope {
    std::uint32_t scope;
    std::size_t first_bound;
    std::size_t first_waiting;
    bool has_labels = false;
  };

  [[nodiscard]] std::uint32_t find_numbered(std::string_view name) const;
  Table& table_of(const Symbol& symbol) { return symbol.count > 0 ? numbered_ : plain_; }

  Module& module_;
  Table plain_;
  /// By stem: "%r" for %r<8>.
  Table numbered_;
  /// For each symbol, the one that it hides.
  std::vector<std::uint32_t> hidden_;
  std::vector<std::uint32_t> bound_;
  std::vector<std::uint32_t> waiting_;
  std::vector<OpenScope> open_;
};

/// Splits "%r12" into "%r" and "12".
std::pair<std::string_view, std::string_view> split_number(std::string_view name);

}  // namespace clptx::lang::ptx
