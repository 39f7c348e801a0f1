#pragma once

#include <map>

#include "support/text.h"

namespace clptx {

/// Facts that are lists of words. Each line is a key and words to add to its list, or a comment after "# ".
class WordTable {
 public:
  explicit WordTable(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
      const Strings words = split(line);
      if (!words.empty() && words[0] != "#") append(lists_[words[0]], Strings(words.begin() + 1, words.end()));
    }
  }

  [[nodiscard]] const Strings& at(const std::string& key) const { return lists_.at(key); }

 private:
  std::map<std::string, Strings> lists_;
};

}  // namespace clptx
