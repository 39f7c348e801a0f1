#include "docgen/docbook/refentry.h"

#include "docgen/docbook/facts.h"
#include "docgen/docbook/khronos.h"
#include "docgen/docbook/markup.h"
#include "docgen/docbook/vocabulary.h"
#include "support/error.h"
#include "support/folder_walk.h"

namespace clptx::docbook {
namespace {

bool uses_our_elements(const XmlNode& node) {
  return node.name.starts_with("x:") || node.attributes.contains("x:declared") ||
         std::ranges::any_of(node.children, uses_our_elements);
}

std::string first_words(const XmlNode& parent, std::string_view element) {
  const auto found = parent.find_all(element);
  return found.empty() ? "" : plain_text(read_text(*found.front()));
}

db::Availability read_availability(const XmlNode& element, const std::string& prefix) {
  db::Availability availability{.features = split(element.attribute(prefix + "requires"))};
  if (const std::string since = element.attribute(prefix + "since"); !since.empty()) {
    const auto version = db::parse_version(since);
    if (!version) throw Error("'{}' is no version of OpenCL C", since);
    availability.versions = db::VersionSet::since(*version);
  }
  return availability;
}

std::vector<db::NamePart> read_part(const XmlNode& part) {
  std::vector<db::NamePart> values;
  for (const XmlNode* value : part.find_all("x:value")) {
    const std::string text = value->attribute("text");
    values.push_back({.text = text == "-" ? "" : text,
                      .kind = part.attribute("kind"),
                      .mode = value->attribute("mode"),
                      .brief = value->attribute("brief"),
                      .meaning = read_text(*value),
                      .foreign = split(value->attribute("foreign"))});
  }
  return values;
}

class RefentryReader {
 public:
  RefentryReader(XmlNode root, const Labels& labels, const fs::path& path, bool is_whole_file, db::Problems& problems)
      : root_(std::move(root)), problems_(problems) {
    result_.is_exact = uses_our_elements(root_);
    for (auto& [line, message] : resolve_markup(root_, labels))
      problems.push_back({.origin = {.file = path, .line = line},
                          .message = std::move(message),
                          .is_disagreement = !result_.is_exact});
    page().id = root_.attribute("id");
    if (page().id.empty() && !is_whole_file) page().id = first_words(root_, "refname");
    if (page().id.empty()) page().id = path.stem();
    page().origin = {.file = path, .line = root_.line};
  }

  Refentry read() && {
    read_head();
    read_synopses();
    for (const XmlNode& child : root_.children) {
      if (child.name.starts_with("refsect")) read_section(child);
    }
    for (const XmlNode* facts : root_.find_all("x:facts")) {
      for (const XmlNode& fact : facts->children) {
        if (!fact.name.empty()) guarded(fact.line, [&] { page().facts.push_back(read_fact(fact)); });
      }
    }
    return std::move(result_);
  }

 private:
  db::Page& page() { return result_.page; }

  /// A fault in one element costs that element alone.
  void guarded(std::uint32_t line, const auto& read_element) {
    try {
      read_element();
    } catch (const Error& error) {
      problems_.push_back({.origin = {.file = page().origin.file, .line = line}, .message = error.what()});
    }
  }

  void read_head() {
    Strings titles;
    for (const XmlNode* name : root_.find_all("refname")) titles.push_back(name->words());
    page().title = titles.empty() ? page().id : join(titles, ", ");
    page().purpose = first_words(root_, "refpurpose");
    page().category = first_words(root_, "refclass");
    if (const Strings names = split(page().title, ",");
        std::ranges::none_of(names, [](const std::string& name) { return has_text(name, " "); })) {
      result_.mentioned_names = names;
    }
    Strings notices;
    for (const XmlNode* copyright : root_.find_all("copyright")) {
      notices.push_back("Copyright © " + first_words(*copyright, "year") + " " + first_words(*copyright, "holder"));
    }
    for (const XmlNode* notice : root_.find_all("legalnotice")) notices.push_back(notice->words());
    page().notice = join(notices, " ");
    for (const XmlNode* entry : root_.find_all("x:entry")) guarded(entry->line, [&] { read_entry(*entry); });
  }

  void read_entry(const XmlNode& entry) {
    const std::string kind_name = entry.attribute("kind").empty() ? "function" : entry.attribute("kind");
    const auto* const kind = std::ranges::find(db::Symbol::kKindNames, kind_name);
    if (kind == db::Symbol::kKindNames.end()) throw Error("'{}' is no kind of name", kind_name);
    for (const std::string& name : split(entry.attribute("name"))) {
      result_.entries.push_back({.name = name,
                                 .kind = static_cast<db::Symbol::Kind>(kind - db::Symbol::kKindNames.begin()),
                                 .summary = plain_text(read_text(entry)),
                                 .value = entry.attribute("value"),
                                 .availability = read_availability(entry, ""),
                                 .declaration = entry.attribute("declaration")});
    }
  }

  void read_synopses() {
    const db::Placeholders common = result_.is_exact ? db::Placeholders{{"n", db::placeholder_values("2 3 4 8 16")},
                                                                        {"m", db::placeholder_values("2 3 4 8 16")}}
                                                     : infer_placeholders(root_);
    // Khronos puts some prototypes, and remarks on the others, in tables ahead of the first real section.
    std::vector<const XmlNode*> table_prototypes;
    for (const XmlNode& child : root_.children) {
      if (child.name == "refsect1") break;
      if (child.name != "refsect2") continue;
      for (const XmlNode* entry : child.find_all("entry")) {
        const bool is_prototype = !entry->find_all("function").empty() && db::parse_prototype(prototype_text(*entry));
        if (is_prototype) table_prototypes.push_back(entry);
        if (is_prototype) consumed_.insert(&child);
        if (!is_prototype) read_remark(*entry);
      }
    }
    for (const XmlNode* division : root_.find_all("refsynopsisdiv")) read_division(*division, common);
    for (const XmlNode* entry : table_prototypes) {
      db::Placeholders placeholders = common;
      if (has_text(entry->words(), "half extension")) placeholders["gentype"] = db::placeholder_values("half halfn");
      add_prototype(prototype_text(*entry), placeholders, {.line = entry->line});
    }
  }

  void read_remark(const XmlNode& entry) {
    remarks_.push_back(entry.words());
    // The conversions and reinterpretations are given as patterns that fit more names than exist.
    if (has_text(remarks_.back(), "convert_destType")) add_once(result_.name_prefixes, std::string("convert_"));
    if (remarks_.back().starts_with("as_type")) add_once(result_.name_prefixes, std::string("as_"));
  }

  void read_division(const XmlNode& division, db::Placeholders placeholders) {
    PagePrototype shared;
    Strings legend;
    for (const XmlNode& child : division.children) {
      if (child.name == "x:absent") {
        shared.absences.push_back(
            {.kind = child.attribute("kind"), .reason = child.words(), .use = child.attribute("use")});
      } else if (child.name == "x:where" || child.name == "x:part") {
        const auto values = child.name == "x:part" ? read_part(child) : db::placeholder_values(child.attribute("is"));
        placeholders[child.attribute("name")] = values;
        Strings texts;
        for (const db::NamePart& value : values) texts.push_back(value.text.empty() ? "nothing" : value.text);
        legend.push_back(fmt::format("// {}: {}", child.attribute("name"), join_prose(texts, "or")));
      }
    }
    for (const XmlNode* prototype : division.find_all("funcprototype")) {
      shared.line = prototype->line;
      add_prototype(prototype_text(*prototype), placeholders, shared);
    }
    for (const XmlNode* synopsis : division.find_all("synopsis")) {
      guarded(synopsis->line, [&] { read_synopsis(*synopsis, placeholders, shared); });
    }
    append(page().synopsis, legend);
  }

  void read_synopsis(const XmlNode& synopsis, const db::Placeholders& placeholders, PagePrototype shared) {
    const std::string declared = synopsis.attribute("x:declared");
    using enum db::Provenance;
    const std::map<std::string, db::Provenance> choices{
        {"", shared.provenance}, {"language", language}, {"driver", driver}, {"elsewhere", elsewhere}};
    if (!choices.contains(declared)) throw Error("x:declared=\"{}\" is not language, driver or elsewhere", declared);
    shared.provenance = choices.at(declared);
    shared.availability = read_availability(synopsis, "x:");
    const std::string text = prototype_text(synopsis);
    shared.line = synopsis.line;
    std::size_t counted_to = 0;
    for (std::size_t begin = 0; (begin = text.find_first_not_of(" \t\r\n;", begin)) != std::string::npos;) {
      const std::size_t end = std::min(text.find(';', begin), text.size());
      shared.line += std::ranges::count(std::string_view(text).substr(counted_to, begin - counted_to), '\n');
      counted_to = begin;
      add_prototype(text.substr(begin, end - begin), placeholders, shared);
      begin = end;
    }
  }

  void add_prototype(const std::string& text, const db::Placeholders& placeholders, PagePrototype prototype) {
    constexpr std::size_t kMostOverloads = 20'000;
    guarded(prototype.line, [&] {
      if (overloads_ > kMostOverloads) {
        if (std::exchange(is_full_, true)) return;
        throw Error("the page stands for more than the limit of {} overloads", kMostOverloads);
      }
      auto signature = db::parse_prototype(text);
      if (!signature) {
        keep_unparsed(join(split(text), " "), prototype.line);
        return;
      }
      signature = normalise_prototype(*signature, placeholders);
      if (is_host_function(signature->name)) prototype.provenance = db::Provenance::elsewhere;
      prototype.written = db::to_string(*signature);
      page().synopsis.push_back(prototype.written + ";");
      prototype.expansions = db::expand_prototype(*signature, placeholders);
      for (const db::Signature& variant : substitutes(*signature, remarks_)) {
        append(prototype.expansions, db::expand_prototype(variant, placeholders));
      }
      overloads_ += prototype.expansions.size();
      result_.prototypes.push_back(std::move(prototype));
    });
  }

  /// Only a page that is meant exactly must have prototypes that C allows.
  void keep_unparsed(const std::string& prototype, std::uint32_t line) {
    page().synopsis.push_back(prototype);
    problems_.push_back({.origin = {.file = page().origin.file, .line = line},
                         .message = fmt::format("cannot read the prototype '{}'", prototype),
                         .is_disagreement = !result_.is_exact});
  }

  void read_section(const XmlNode& element) {
    if (consumed_.contains(&element)) return;
    Section section{.id = element.attribute("id"), .blocks = read_blocks(element)};
    if (!section.blocks.empty() && section.blocks.front().kind == Block::Kind::heading) {
      section.title = plain_text(section.blocks.front().text);
      section.blocks.erase(section.blocks.begin());
    }
    if (section.blocks.empty()) return;
    if (section.id.empty()) section.id = lower_case(join(split(section.title), ""));
    if (section.title.empty() && !page().sections.empty()) {
      append(page().sections.back().blocks, std::move(section.blocks));
      return;
    }
    if (section.title.empty()) section.title = element.name == "refsect1" ? "Description" : "Usage";
    page().sections.push_back(std::move(section));
  }

  XmlNode root_;
  db::Problems& problems_;
  Refentry result_;
  Strings remarks_;
  std::size_t overloads_ = 0;
  bool is_full_ = false;
  std::set<const XmlNode*> consumed_;
};

}  // namespace

bool is_host_function(std::string_view name) {
  return name.size() > 2 && name.starts_with("cl") && name[2] >= 'A' && name[2] <= 'Z';
}

std::vector<Refentry> read_refentries(const fs::path& path, db::Problems& problems) {
  if (!fs::exists(path)) throw Error("cannot read {}: No such file or directory", path.string());
  const bool is_folder = fs::is_directory(path);
  const auto is_xml = [](const fs::path& file) { return lower_case(file.extension().string()) == ".xml"; };
  const fs::path folder = is_folder ? path : fs::absolute(path).parent_path();

  std::vector<Refentry> refentries;
  std::set<fs::path> entities;
  std::vector<std::pair<fs::path, db::Problem>> failures;
  const FoundFiles found = is_folder ? walk_folder(path, is_xml) : FoundFiles{.files = {path}};
  for (const auto& [inner, error] : found.unreadable)
    problems.push_back({.origin = {.file = inner, .line = 1}, .message = "cannot read it: " + error.message()});
  for (const fs::path& file : found.files) {
    XmlFile xml = read_xml(file, folder);
    entities.merge(xml.entities);
    const bool may_hold_pages = contains(
        Strings{"", "refentry", "reference", "book", "part", "chapter", "appendix", "article"}, xml.first_element);
    if (xml.problem && (may_hold_pages || !is_folder)) failures.emplace_back(file, *xml.problem);
    if (!xml.root) continue;
    const Labels labels = labels_in(*xml.root);
    for (const XmlNode* root : xml.root->find_all("refentry"))
      refentries.push_back(RefentryReader(*root, labels, file, root == &*xml.root, problems).read());
  }
  for (auto& [file, problem] : failures) {
    if (!entities.contains(fs::canonical(file))) problems.push_back(std::move(problem));
  }
  if (refentries.empty() && failures.empty()) {
    problems.push_back({.origin = {.file = path, .line = 1}, .message = "it holds no DocBook refentry"});
  }
  return refentries;
}

}  // namespace clptx::docbook
