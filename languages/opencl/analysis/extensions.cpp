#include "languages/opencl/analysis/extensions.h"

#include <fmt/core.h>

#include "model/numbers/types.h"

namespace clptx::lang::opencl {

std::string condition_of(const db::Availability& availability, const CompileFlags* flags) {
  Strings terms{"1"};
  for (const std::string& feature : availability.features) {
    Strings choices;
    for (const std::string& macro : split(feature, "|!")) {
      const bool is_assumed = flags != nullptr && macro.starts_with("cl_") && flags->may_have(macro);
      choices.push_back(is_assumed ? "1" : "defined(" + macro + ")");
    }
    terms.push_back(fmt::format("{}({})", feature.starts_with('!') ? "!" : "", join(choices, " || ")));
  }
  return join(terms, " && ");
}

std::set<std::string> enabled_extensions(const compiler::Unit& unit, const Sources& sources) {
  constexpr std::string_view kKeyword = "EXTENSION";
  std::set<std::string> names;
  for (std::uint32_t file = 0; file < unit.files.size(); ++file) {
    const std::string_view text = sources.lines(file).text();
    for (std::size_t at = 0; (at = text.find(kKeyword, at)) != std::string_view::npos; at += kKeyword.size()) {
      const std::size_t begin = text.rfind('\n', at) + 1;
      const std::string_view line = without_byte_order_mark(text.substr(begin, text.find('\n', at) - begin));
      const Strings words = split(line, " \t\r:#/");
      if (trim(line).starts_with('#') && words.size() >= 5 && words[0] == "pragma" && words[4] == "enable" &&
          !unit.files[file].skips(at))
        names.insert(words[3]);
    }
  }
  return names;
}

std::string driver_declarations(const std::set<std::string>& names, const Configuration& configuration) {
  std::set<std::string> needed = names;
  for (const std::string& name : names) {
    for (const db::Overload& overload : configuration.database.symbol(name).value_or(db::Symbol{}).overloads) {
      if (overload.provenance != db::Provenance::driver) continue;
      for (const std::string& type : overload.signature.parameter_types()) needed.emplace(numbers::base_type(type));
    }
  }
  std::string text;
  for (const std::string& name : needed) {
    db::Symbol symbol = configuration.database.symbol(name).value_or(db::Symbol{});
    if (symbol.declaration.empty()) continue;
    const bool is_extension = symbol.kind == db::Symbol::Kind::extension;
    if (is_extension) symbol.availability.features.push_back(name);
    text += fmt::format("#if {}{}\n{}\n#endif\n", is_extension ? "" : "!defined(" + name + ") && ",
                        condition_of(symbol.availability, &configuration.flags), symbol.declaration);
  }
  return text;
}

}  // namespace clptx::lang::opencl
