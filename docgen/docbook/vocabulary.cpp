#include "docgen/docbook/vocabulary.h"

#include <fmt/core.h>

namespace clptx::docbook {
namespace {

constexpr std::array<std::pair<ElementRole, std::string_view>, 9> kElementsByRole{{
    {ElementRole::omitted,
     "indexterm remark anchor beginpage titleabbrev manvolnum alt areaspec co sectioninfo blockinfo objectinfo "
     "refsect1info refsect2info refsect3info refsectioninfo refsynopsisdivinfo"},
    {ElementRole::plain,
     "refentry refnamediv refname refpurpose refclass refdescriptor refentrytitle refsynopsisdiv funcsynopsis "
     "funcprototype funcdef paramdef funcparams void varargs modifier initializer listitem varlistentry term tgroup "
     "colspec spanspec col colgroup thead tbody tfoot row tr entry td th link ulink olink xref phrase quote footnote "
     "superscript subscript abbrev acronym application productname productnumber trademark orgname corpname hardware "
     "database email uri citation optional arg group mathphrase inlineequation inlinemediaobject imageobject "
     "lineannotation keycap keycombo keysym guibutton guilabel guimenu guimenuitem errortext sbr"},
    {ElementRole::code,
     "code type function constant literal errorname errorcode errortype option command filename citerefentry parameter "
     "classname methodname structname structfield symbol token property returnvalue envar systemitem userinput "
     "computeroutput prompt markup sgmltag tag package exceptionname interfacename"},
    {ElementRole::emphasis, "emphasis varname replaceable firstterm glossterm foreignphrase wordasword citetitle"},
    {ElementRole::division,
     "para simpara formalpara note warning caution important tip refsect1 refsect2 refsect3 refsection equation "
     "informalequation example informalexample figure informalfigure blockquote epigraph attribution sidebar abstract "
     "highlights address member step callout glossentry glossdef mediaobject textobject programlistingco screenco"},
    {ElementRole::heading, "title subtitle bridgehead caption"},
    {ElementRole::listing, "programlisting literallayout screen synopsis funcsynopsisinfo"},
    {ElementRole::list, "itemizedlist orderedlist variablelist simplelist procedure substeps calloutlist glosslist"},
    {ElementRole::table, "informaltable table entrytbl"},
}};

/// Only the notices are taken from these.
bool is_metadata(const XmlNode& node) {
  return node.name == "refentryinfo" || node.name == "refmeta" || node.name == "info" || node.name == "docinfo";
}

void drop_omitted(XmlNode& node) {
  std::erase_if(node.children, [](const XmlNode& child) { return role_of(child) == ElementRole::omitted; });
  for (XmlNode& child : node.children) drop_omitted(child);
}

/// A refentry is a page, and so can be linked to.
std::optional<XmlNode> label_of(const XmlNode& target) {
  XmlNode label{.name = "phrase"};
  const auto names = target.name == "refentry" ? target.find_all("refname") : std::vector<const XmlNode*>();
  const auto title = std::ranges::find_if(target.children, [](const XmlNode& child) {
    return child.name == "title" || child.name == "term" || child.name == "glossterm" || child.name == "caption";
  });
  if (!names.empty()) label = {.name = "link", .attributes = {{"linkend", target.attribute("id")}}};
  if (const std::string given = target.attribute("xreflabel"); !given.empty()) {
    label.children = {{.text = given}};
  } else if (!names.empty() || title != target.children.end()) {
    label.children = (names.empty() ? *title : *names.front()).children;
  } else if (role_of(target) == ElementRole::heading || role_of(target) == ElementRole::code || target.name == "term" ||
             target.name == "phrase") {
    label.children = target.children;
  } else {
    return std::nullopt;
  }
  drop_omitted(label);
  // Only its words are kept, so that labels cannot multiply each other.
  constexpr std::size_t kLongestLabel = 400;
  label.children = {{.text = label.words().substr(0, kLongestLabel)}};
  return label;
}

void add_labels(const XmlNode& node, Labels& labels) {
  if (const std::string id = node.attribute("id"); !id.empty()) {
    if (auto label = label_of(node)) labels.emplace(id, std::move(*label));
  }
  for (const XmlNode& child : node.children) add_labels(child, labels);
}

class Resolver {
 public:
  explicit Resolver(const Labels& labels) : labels_(labels) {}

  void resolve(XmlNode& node) {
    if (node.name.empty() || is_metadata(node)) return;
    if (role_of(node) == ElementRole::unknown) {
      if (reported_.insert(node.name).second)
        faults.emplace_back(node.line, fmt::format("<{}> is not understood, so only its text is kept", node.name));
      return;
    }
    // An image has no place in a terminal. Khronos's icons stand alone in an imageobject, and mean nothing.
    if (node.name == "imageobject") node.children.clear();
    if (node.name.ends_with("mediaobject") && node.find_all("textobject").empty())
      faults.emplace_back(node.line, "an image with no <textobject> is left out");
    for (XmlNode& child : node.children) resolve(child);
    if (node.children.empty() && (node.name == "xref" || node.name.ends_with("link"))) give_text(node);
  }

  std::vector<std::pair<std::uint32_t, std::string>> faults;

 private:
  void give_text(XmlNode& reference) {
    const std::string address = reference.attribute(reference.name == "ulink" ? "url" : "href");
    const std::string id = reference.attribute(reference.attributes.contains("endterm") ? "endterm" : "linkend");
    if (const auto label = labels_.find(id); label != labels_.end()) {
      reference = label->second;
    } else if (!address.empty()) {
      reference.children = {{.text = address}};
    } else if (!id.empty()) {
      // It may be the id of a page in another file.
      faults.emplace_back(reference.line, fmt::format("this file has no title for '{}', so the id is shown", id));
      reference = {.name = "link", .attributes = {{"linkend", id}}, .children = {{.text = id}}};
    }
  }

  const Labels& labels_;
  std::set<std::string> reported_;
};

}  // namespace

ElementRole role_of(const XmlNode& element) {
  static const std::map<std::string, ElementRole> roles = [] {
    std::map<std::string, ElementRole> all;
    for (const auto& [role, names] : kElementsByRole) {
      for (const std::string& name : split(names)) all.emplace(name, role);
    }
    return all;
  }();
  if (element.name.empty() || element.name.starts_with("x:")) return ElementRole::plain;
  const auto found = roles.find(element.name);
  return found == roles.end() ? ElementRole::unknown : found->second;
}

Labels labels_in(const XmlNode& file) {
  Labels labels;
  add_labels(file, labels);
  return labels;
}

std::vector<std::pair<std::uint32_t, std::string>> resolve_markup(XmlNode& refentry, const Labels& labels) {
  drop_omitted(refentry);
  Resolver resolver(labels);
  resolver.resolve(refentry);
  return std::move(resolver.faults);
}

}  // namespace clptx::docbook
