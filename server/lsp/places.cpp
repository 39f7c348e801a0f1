#include "server/lsp/places.h"

#include <libxml/uri.h>

namespace clptx::lsp {
namespace {

std::string take_xml_string(void* text) {
  const std::unique_ptr<void, xmlFreeFunc> owned(text, xmlFree);
  return text == nullptr ? "" : static_cast<const char*>(text);
}

}  // namespace

std::string path_of_uri(const std::string& uri) {
  constexpr std::string_view kScheme = "file:";
  if (!uri.starts_with(kScheme)) return normal_path(replace_all(uri, "/", "_"));
  std::size_t begin = kScheme.size();
  if (uri.compare(begin, 2, "//") == 0) begin = std::min(uri.find('/', begin + 2), uri.size());
  return normal_path("/" + take_xml_string(xmlURIUnescapeString(uri.c_str() + begin, 0, nullptr)));
}

std::string uri_of_path(const std::string& path) {
  return "file://" + take_xml_string(xmlURIEscapeStr(reinterpret_cast<const xmlChar*>(path.c_str()),
                                                     reinterpret_cast<const xmlChar*>("/")));
}

std::uint32_t Places::offset(const Json& position) const {
  const auto count = [&](const char* key) {
    return static_cast<std::size_t>(std::max<std::int64_t>(position.at(key).get<std::int64_t>(), 0));
  };
  return lines_.offset({.line = count("line"), .column = count("character")}, unit_);
}

Span Places::span(const Json& range) const {
  const std::uint32_t start = offset(range.at("start"));
  const std::uint32_t end = offset(range.at("end"));
  return {.file = 0, .begin = std::min(start, end), .end = std::max(start, end)};
}

Json Places::position(std::size_t offset) const {
  const Position place = position_of(offset);
  return Json::object_t{{"line", place.line}, {"character", place.column}};
}

Json Places::range(const Span& span) const { return {{"start", position(span.begin)}, {"end", position(span.end)}}; }

Json Places::edits(const std::vector<Edit>& edits) const {
  Json list = Json::array();
  for (const Edit& edit : edits) list.push_back({{"range", range(edit.span)}, {"newText", edit.text}});
  return list;
}

Json Locations::operator()(const lang::Location& location) {
  for (const auto& [uri, file] : scheduler_.files()) {
    if (file.path == location.path) return {{"uri", uri}, {"range", Places(file.lines(), unit_).range(location.span)}};
  }
  auto saved = saved_.find(location.path);
  if (saved == saved_.end()) saved = saved_.emplace(location.path, current_text(location.path)).first;
  Json range = Places(saved->second, unit_).range(location.span);
  // Editors hide a byte-order mark.
  const std::size_t hidden = saved->second.text().starts_with(kByteOrderMark)
                                 ? saved->second.position(kByteOrderMark.size(), unit_).column
                                 : 0;
  for (Json& position : range) {
    const auto column = position["character"].get<std::size_t>();
    if (position["line"] == 0) position["character"] = column - std::min(column, hidden);
  }
  return {{"uri", uri_of_path(location.path)}, {"range", std::move(range)}};
}

}  // namespace clptx::lsp
