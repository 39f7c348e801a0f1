#include "docgen/docbook/khronos.h"

#include <array>

#include "model/numbers/types.h"

namespace clptx::docbook {
namespace {

using namespace std::string_view_literals;

constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kImplicitPlaceholders{{
    {"n", "2 3 4 8 16"},
    {"m", "2 4 8 16"},
    {"gentypef", "float floatn"},
    {"gentyped", "double doublen"},
    {"A", "atomic_int atomic_uint atomic_long atomic_ulong atomic_float atomic_double"},
    {"aQual", "read_only write_only read_write"},
    {"op", "add min max"},
    {"key", "add sub or xor and min max"},
}};

/// Reads "float", "floatn" or "char{2|3|4}"; anything else gives no types.
Strings types_named(const std::string& word) {
  const Strings pieces = split(word, "{|}");
  if (pieces.empty()) return {};
  const std::string& stem = pieces.front();
  if (!numbers::parse_value_type(stem)) {
    return stem.ends_with('n') && numbers::parse_value_type(stem.substr(0, stem.size() - 1)) ? Strings{stem}
                                                                                             : Strings{};
  }
  Strings types;
  for (std::size_t i = 1; i < pieces.size(); ++i) types.push_back(stem + pieces[i]);
  return types.empty() ? Strings{stem} : types;
}

void add_values(std::vector<db::NamePart>& values, const Strings& texts) {
  for (const std::string& text : texts) {
    if (std::ranges::count(values, text, &db::NamePart::text) == 0) values.push_back({.text = text});
  }
}

/// Reads "gentype indicates ... float, float2", but not "aligned if gentype is char".
void read_generic_type(const Strings& words, db::Placeholders& placeholders) {
  const auto subject = std::ranges::find_if(words, [](const std::string& word) { return has_text(word, "gentype"); });
  if (subject == words.end() || (subject != words.begin() && lower_case(*(subject - 1)) == "if")) return;
  std::string name = *subject;
  if (name.ends_with("gentypen") || name.ends_with("gentypem")) name.pop_back();
  if (!name.ends_with("gentype") && name != "gentypef" && name != "gentyped") return;
  for (auto word = subject + 1; word != words.end() && *word != "if"; ++word) {
    if (const Strings types = types_named(*word); !types.empty()) add_values(placeholders[name], types);
  }
}

/// Reads "n = 1, 2, 4, 8 and 16". A sentence about one width singles that width out, and defines nothing.
void read_widths(const Strings& words, std::vector<db::NamePart>& widths, std::vector<db::NamePart>& singled_out) {
  for (std::size_t i = 0; i + 2 < words.size(); ++i) {
    if (words[i] != "n" || (words[i + 1] != "=" && words[i + 1] != "is")) continue;
    Strings found;
    for (std::size_t j = i + 2; j < words.size(); ++j) {
      if (words[j] == "and" || words[j] == "or") continue;
      if (words[j] != "1" && !numbers::parse_value_type("int" + words[j])) break;
      found.push_back(words[j] == "1" ? "" : words[j]);
    }
    add_values(found.size() > 1 ? widths : singled_out, found);
  }
}

void write_prototype(const XmlNode& node, bool in_name, bool in_type, std::string& text) {
  const bool is_variable = node.name == "replaceable" || node.name == "varname" || node.name == "emphasis";
  if (in_name && is_variable) {
    text += "{" + node.words() + "}";
    return;
  }
  if (node.name.empty()) text += in_name ? join(split(node.text), "") : node.text;
  const bool stands_apart = node.name == "function" || node.name == "parameter" || (node.name == "varname" && !in_type);
  if (stands_apart && !text.ends_with('(')) text += ' ';
  for (const XmlNode& child : node.children) {
    write_prototype(child, in_name || node.name == "function", in_type || node.name == "type" || node.name == "link",
                    text);
  }
}

/// "vstore_half{n_rtp}" is "vstore_half{n}_rtp".
std::string normalise_name(std::string_view name, const db::Placeholders& placeholders) {
  std::string normal;
  for (auto open = name.find('{'); open != std::string_view::npos && has_text(name.substr(open), "}");
       open = name.find('{')) {
    const std::size_t close = name.find('}', open);
    const std::string inside(name.substr(open + 1, close - open - 1));
    const std::string first = inside.substr(0, inside.find('_'));
    normal += name.substr(0, open);
    normal += placeholders.contains(first) ? "{" + first + "}" + inside.substr(first.size()) : inside;
    name.remove_prefix(close + 1);
  }
  return normal.append(name);
}

/// "int n *" is "intn *", and "int 4" is "int4".
std::string normalise_type(const std::string& type) {
  Strings words;
  for (const std::string& word : split(type)) {
    const bool is_width =
        !words.empty() && (word == "n" || is_digit(word.front())) && !types_named(words.back() + word).empty();
    if (!is_width) words.emplace_back();
    words.back() += word;
  }
  return join(words, " ");
}

}  // namespace

db::Placeholders infer_placeholders(const XmlNode& refentry) {
  db::Placeholders placeholders;
  std::vector<db::NamePart> widths;
  std::vector<db::NamePart> singled_out;
  for (const XmlNode* paragraph : refentry.find_all("para")) {
    for (const std::string& sentence : split(paragraph->all_text(), ".;")) {
      const Strings words = split(sentence, " \t\r\n,()");
      read_generic_type(words, placeholders);
      read_widths(words, widths, singled_out);
    }
  }
  if (!widths.empty()) {
    for (const db::NamePart& width : singled_out) add_values(widths, {width.text});
    placeholders["n"] = widths;
  }
  // Beside gentype, these follow from it.
  if (placeholders.contains("gentype")) {
    for (const char* derived : {"sgentype", "igentype", "ugentype"}) placeholders.erase(derived);
  }
  for (const auto& [name, values] : kImplicitPlaceholders)
    placeholders.try_emplace(std::string(name), db::placeholder_values(values));
  return placeholders;
}

std::string prototype_text(const XmlNode& element) {
  std::string text;
  if (element.name == "funcprototype") {
    Strings parameters;
    for (const XmlNode& child : element.children) {
      if (child.name == "funcdef") write_prototype(child, false, false, text);
      if (child.name == "paramdef") write_prototype(child, false, false, parameters.emplace_back());
      if (child.name == "varargs") parameters.emplace_back("...");
    }
    text += "(" + join(parameters, ", ") + ")";
  } else if (element.name == "synopsis") {
    for (const XmlNode& child : element.children) {
      text += child.name == "replaceable" ? "{" + child.words() + "}" : child.all_text();
    }
  } else {
    write_prototype(element, false, false, text);
  }
  text = replace_all(replace_all(text, "<{op}>", "<op>"), "_<op>", "<op>");
  return replace_all(replace_all(text, "<op>", "_{op}"), "atomic_fetch_key", "atomic_fetch_{key}");
}

db::Signature normalise_prototype(db::Signature prototype, const db::Placeholders& placeholders) {
  prototype.name = normalise_name(prototype.name, placeholders);
  prototype.result = normalise_type(prototype.result);
  for (db::Parameter& parameter : prototype.parameters) parameter.type = normalise_type(parameter.type);
  return prototype;
}

std::vector<db::Signature> substitutes(const db::Signature& prototype, const Strings& remarks) {
  std::vector<db::Signature> added;
  for (const std::string& remark : remarks) {
    const Strings words = split(remark, " \t\r\n,.");
    const auto instead = std::ranges::find(words, "instead");
    if (instead == words.begin() || words.end() - instead < 3) continue;
    db::Signature variant = prototype;
    for (db::Parameter& parameter : variant.parameters) {
      if (parameter.type == instead[2]) parameter.type = instead[-1];
    }
    if (variant != prototype && !types_named(instead[-1]).empty()) added.push_back(std::move(variant));
  }
  return added;
}

}  // namespace clptx::docbook
