#include "docgen/article/word_index.h"

#include <sqlite3.h>

#include <unordered_set>

#include "support/error.h"

namespace clptx::article {

const Strings& common_words() {
  static const Strings words =
      split("a an and are as be by do does for from how i in is it of on that the this to what which with");
  return words;
}

Strings search_words(std::string_view text) {
  static const std::unordered_set<std::string> common(common_words().begin(), common_words().end());
  Strings words;
  std::string word;
  for (const char c : replace_all(lower_case(text), "iz", "is") + ' ') {
    if ((c >= 'a' && c <= 'z') || is_digit(c)) {
      word += c;
    } else if (!word.empty()) {
      if (!common.contains(word)) words.push_back(word);
      word.clear();
    }
  }
  return words;
}

WordIndex::WordIndex() {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(":memory:", &opened);
  connection_.reset(opened, sqlite3_close_v2);
  check(status);
  check(sqlite3_exec(opened,
                     "BEGIN; CREATE VIRTUAL TABLE texts USING fts5(name, text, content='', tokenize='porter ascii')",
                     nullptr, nullptr, nullptr));
  insert_ = prepare("INSERT INTO texts(rowid, name, text) VALUES (?, ?, ?)");
  select_ = prepare("SELECT rowid, 1 - 10 * bm25(texts, 2, 1) FROM texts(?)");
}

void WordIndex::check(int status) const {
  if (status != SQLITE_OK && status != SQLITE_DONE)
    throw Error("SQLite cannot search: {}", sqlite3_errmsg(connection_.get()));
}

WordIndex::Statement WordIndex::prepare(const char* sql) const {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  return {statement, sqlite3_finalize};
}

void WordIndex::add(int document, std::string_view name, std::string_view text) {
  Strings columns;
  for (const std::string_view column : {name, text}) {
    const Strings words = search_words(column);
    vocabulary_.insert(words.begin(), words.end());
    columns.push_back(join(words, " "));
  }
  sqlite3_reset(insert_.get());
  sqlite3_bind_int(insert_.get(), 1, document);
  sqlite3_bind_text(insert_.get(), 2, columns[0].c_str(), -1, nullptr);
  sqlite3_bind_text(insert_.get(), 3, columns[1].c_str(), -1, nullptr);
  check(sqlite3_step(insert_.get()));
}

WordIndex::Scores WordIndex::find(const std::string& word) const {
  const std::string quoted = '"' + word + '"';
  sqlite3_reset(select_.get());
  sqlite3_bind_text(select_.get(), 1, quoted.c_str(), -1, nullptr);
  Scores scores;
  int status = SQLITE_OK;
  while ((status = sqlite3_step(select_.get())) == SQLITE_ROW)
    scores.emplace_hint(scores.end(), sqlite3_column_int(select_.get(), 0), sqlite3_column_int(select_.get(), 1));
  check(status);
  return scores;
}

}  // namespace clptx::article
