#include "docgen/docbook/xml.h"

#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/uri.h>

#include <memory>

#include "support/error.h"

namespace clptx::docbook {
namespace {

constexpr std::size_t kMaxXmlBytes = std::size_t{16} << 20;
constexpr std::size_t kMaxEntityBytes = std::size_t{32} << 20;
constexpr int kMaxElementDepth = 128;
constexpr std::string_view kXIncludeNamespace = "http://www.w3.org/2001/XInclude";
constexpr std::string_view kFactsNamespace = "urn:clptx:facts:1";

/// The file being read, for libxml2's callbacks.
struct ParseState {
  fs::path path;
  fs::path folder;
  XmlFile result;
  /// The parser of the file itself; each entity has its own.
  xmlParserCtxt* parser = nullptr;
  std::size_t entity_bytes = 0;

  void fail_here(std::string_view message) { fail(path, xmlSAX2GetLineNumber(parser), message); }

  void fail(std::string file, int line, std::string_view message) {
    if (result.problem) return;
    result.problem = {.origin = {.file = std::move(file), .line = static_cast<std::uint32_t>(std::max(line, 1))},
                      .message = std::string(trim(message))};
  }
};
thread_local ParseState* reading = nullptr;

std::string to_string(const xmlChar* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }
const xmlChar* to_xml(const std::string& text) { return reinterpret_cast<const xmlChar*>(text.c_str()); }

std::string take_string(void* text) {
  const std::unique_ptr<void, xmlFreeFunc> owner(text, xmlFree);
  return to_string(static_cast<const xmlChar*>(text));
}

// libxml2 reads a file's name as a URI, and resolves entities against it.
std::string to_uri(const fs::path& path) { return take_string(xmlURIEscapeStr(to_xml(path), to_xml("/"))); }
fs::path from_uri(const char* uri) { return take_string(xmlURIUnescapeString(uri, 0, nullptr)); }

/// libxml2 limits what internal entities expand to, but not what files that name each other do.
void spend_on_entities(std::size_t bytes) {
  reading->entity_bytes += bytes;
  if (reading->entity_bytes > kMaxEntityBytes)
    throw Error("its entities expand to more than the limit of {} MiB", kMaxEntityBytes >> 20);
}

std::string too_deep() { return fmt::format("elements are nested deeper than the limit of {}", kMaxElementDepth); }

/// Pays for a copy of the nodes from `first` to `last`.
void spend_on_nodes(const xmlNode* first, const xmlNode* last, int depth) {
  for (const xmlNode* node = first; node != nullptr; node = node == last ? nullptr : node->next) {
    spend_on_entities(sizeof(xmlNode) + (node->type == XML_ELEMENT_NODE ? 0 : xmlStrlen(node->content)));
    if (node->type != XML_ELEMENT_NODE) continue;
    if (depth > kMaxElementDepth) throw Error("{}", too_deep());
    for (const xmlAttr* attribute = node->properties; attribute != nullptr; attribute = attribute->next)
      spend_on_nodes(attribute->children, nullptr, depth);
    spend_on_nodes(node->children, nullptr, depth + 1);
  }
}

xmlParserInputPtr load_entity(const char* uri, const char* /*id*/, xmlParserCtxtPtr context) {
  try {
    const fs::path named = uri == nullptr ? fs::path() : from_uri(uri);
    std::error_code error;
    const fs::path path = fs::weakly_canonical(named, error);
    const fs::path inside = path.lexically_relative(reading->folder);
    if (!named.is_absolute() || inside.empty() || *inside.begin() == "..") {
      throw Error("the entity {} lies outside the imported folder", named.string());
    }
    if (!fs::is_regular_file(path, error)) throw Error("cannot find the entity {}", named.string());
    const std::string bytes = read_file(path, kMaxXmlBytes);
    reading->result.entities.insert(path);
    spend_on_entities(bytes.size());
    xmlParserInputPtr input = xmlNewIOInputStream(
        context, xmlParserInputBufferCreateMem(bytes.data(), static_cast<int>(bytes.size()), XML_CHAR_ENCODING_NONE),
        XML_CHAR_ENCODING_NONE);
    if (input != nullptr) input->filename = xmlMemStrdup(uri);
    return input;
  } catch (const Error& error) {
    reading->fail_here(error.what());
    return nullptr;
  }
}

xmlEntityPtr find_entity(void* context, const xmlChar* name) {
  if (xmlEntityPtr declared = xmlSAX2GetEntity(context, name)) {
    try {
      spend_on_entities(declared->length);
      spend_on_nodes(declared->children, declared->last, 1);
      return declared;
    } catch (const Error& error) {
      reading->fail_here(error.what());
      xmlStopParser(static_cast<xmlParserCtxtPtr>(context));
      return nullptr;
    }
  }
  const htmlEntityDesc* character = htmlEntityLookup(name);
  xmlDocPtr document = static_cast<xmlParserCtxtPtr>(context)->myDoc;
  if (character == nullptr || document == nullptr) return nullptr;
  if (document->intSubset == nullptr) xmlCreateIntSubset(document, name, nullptr, nullptr);
  const std::string reference = fmt::format("&#{};", character->value);
  return xmlAddDocEntity(document, name, XML_INTERNAL_GENERAL_ENTITY, nullptr, nullptr, to_xml(reference));
}

constexpr auto kRecordError = [](void* /*data*/, auto* error) {
  // Khronos's older pages use the xlink prefix without declaring it.
  if (error->level < XML_ERR_ERROR || error->domain == XML_FROM_NAMESPACE || error->domain == XML_FROM_VALID) return;
  if (has_text(error->message, "Excessive depth")) {
    reading->fail_here(too_deep());
  } else if (error->code == XML_ERR_ENTITY_LOOP) {
    reading->fail_here("its entities refer to themselves, or expand beyond reason");
  } else if (error->file == nullptr) {
    reading->fail_here("malformed XML: " + join(split(error->message), " "));
  }
  const bool in_entity = error->file != nullptr && from_uri(error->file) != fs::absolute(reading->path);
  reading->fail(in_entity ? from_uri(error->file) : reading->path, error->line,
                "malformed XML: " + join(split(error->message), " "));
};

constexpr auto kStartElement = [](void* context, const xmlChar* name, auto... rest) {
  if (reading->result.first_element.empty()) reading->result.first_element = to_string(name);
  xmlSAX2StartElementNs(context, name, rest...);
};

std::string name_of(const xmlChar* name, const xmlNs* space) {
  const std::string written = to_string(name);
  if (space != nullptr && to_string(space->href) == kFactsNamespace) return "x:" + written;
  return written.substr(written.find(':') + 1);
}

/// The lines of an entity count from its own start, so an element is never put above its parent's line.
XmlNode convert(const xmlNode& element, int depth, int parent_line) {
  const int line = std::max(static_cast<int>(xmlGetLineNo(&element)), parent_line);
  if (depth > kMaxElementDepth) {
    reading->fail(reading->path, line, too_deep());
    return {};
  }
  if (element.ns != nullptr && to_string(element.ns->href) == kXIncludeNamespace)
    reading->fail(reading->path, line, "XInclude is not supported; use an entity, or 'xmllint --xinclude'");
  XmlNode node{.name = name_of(element.name, element.ns), .line = static_cast<std::uint32_t>(line)};
  for (const xmlAttr* attribute = element.properties; attribute != nullptr; attribute = attribute->next) {
    node.attributes[name_of(attribute->name, attribute->ns)] =
        take_string(xmlNodeListGetString(element.doc, attribute->children, 1));
  }
  for (const xmlNode* child = element.children; child != nullptr; child = child->next) {
    if (child->type == XML_ELEMENT_NODE) node.children.push_back(convert(*child, depth + 1, line));
    if (child->type == XML_TEXT_NODE) node.children.push_back({.text = to_string(child->content)});
  }
  return node;
}

void parse(const std::string& bytes) {
  const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> context(xmlNewParserCtxt(), xmlFreeParserCtxt);
  reading->parser = context.get();
  context->sax->getEntity = find_entity;
  context->sax->startElementNs = kStartElement;
  xmlSetExternalEntityLoader(load_entity);
  xmlSetStructuredErrorFunc(nullptr, kRecordError);
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
      xmlCtxtReadMemory(context.get(), bytes.data(), static_cast<int>(bytes.size()),
                        to_uri(fs::absolute(reading->path)).c_str(), nullptr,
                        XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_BIG_LINES),
      xmlFreeDoc);
  const xmlNode* root = document ? xmlDocGetRootElement(document.get()) : nullptr;
  if (root == nullptr) reading->fail(reading->path, 1, "malformed XML: the file holds no element");
  if (root == nullptr || reading->result.problem) return;
  XmlNode converted = convert(*root, 1, 1);
  if (!reading->result.problem) reading->result.root = std::move(converted);
}

}  // namespace

XmlFile read_xml(const fs::path& path, const fs::path& folder) {
  ParseState current{.path = path, .folder = fs::canonical(folder)};
  reading = &current;
  try {
    parse(read_file(path, kMaxXmlBytes));
  } catch (const Error& error) {
    current.fail(path, 1, error.what());
  }
  reading = nullptr;
  return std::move(current.result);
}

std::string XmlNode::attribute(const std::string& key) const {
  const auto found = attributes.find(key);
  return found == attributes.end() ? "" : found->second;
}

std::vector<const XmlNode*> XmlNode::find_all(std::string_view element) const {
  if (name == element) return {this};
  std::vector<const XmlNode*> found;
  for (const XmlNode& child : children) append(found, child.find_all(element));
  return found;
}

std::string XmlNode::all_text() const {
  std::string all = text;
  for (const XmlNode& child : children) all += child.all_text();
  return all;
}

std::string XmlNode::words() const { return join(split(all_text()), " "); }

}  // namespace clptx::docbook
