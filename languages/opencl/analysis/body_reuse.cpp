#include "languages/opencl/analysis/body_reuse.h"

#include <map>
#include <tuple>
#include <unordered_map>

namespace clptx::lang::opencl {

namespace {

using compiler::Entity, compiler::Occurrence;

/// The span among `sorted` that covers `inner`, or null.
const Span* covering(const std::vector<Span>& sorted, const Span& inner) {
  const auto after = std::ranges::upper_bound(sorted, Span{.file = inner.file, .begin = inner.begin, .end = kNone});
  return after != sorted.begin() && std::prev(after)->covers(inner) ? &*std::prev(after) : nullptr;
}

class BodyRestorer {
 public:
  BodyRestorer(const Unit& old, const std::vector<Span>& kept, const TextChange& change, Unit& fresh)
      : old_(old), kept_(kept), change_(change), fresh_(fresh), strings_(old.strings.size(), kNone) {
    for (const SourceFile& file : old.files) {
      const auto same = std::ranges::find(fresh.files, file.path, &SourceFile::path);
      files_.push_back(same == fresh.files.end() ? kNone : same - fresh.files.begin());
    }
    for (std::uint32_t i = 0; i < fresh.strings.size(); ++i) string_indices_.emplace(fresh.strings[i], i);
  }

  bool run() {
    for (const Span& body : kept_) {
      const Span span = in_fresh(body);
      const auto now = std::ranges::lower_bound(fresh_.bodies, span, {}, &compiler::Body::span);
      if (now == fresh_.bodies.end() || now->span != span || !now->is_self_contained) return false;
    }
    restore_nodes();
    restore_names();
    restore_unknown_names();
    for (std::size_t file = 0; file < files_.size(); ++file) {
      if (files_[file] != kNone) restore_spans(old_.files[file].skipped, fresh_.files[files_[file]].skipped);
    }
    restore_spans(old_.names.inactive, fresh_.names.inactive);
    return is_consistent_;
  }

 private:
  using EntityKey = std::tuple<Span, Span, Entity::Kind, std::string_view>;

  Span in_fresh(Span span) {
    if (!span.valid()) return span;
    span.file = files_[span.file];
    if (span.file == 0) span = change_.carry(span);
    is_consistent_ = is_consistent_ && span.valid();
    return span;
  }

  std::uint32_t string_index(std::uint32_t old_index) {
    if (strings_[old_index] == kNone) {
      const auto [entry, is_new] = string_indices_.emplace(old_.strings[old_index], fresh_.strings.size());
      if (is_new) fresh_.strings.push_back(entry->first);
      strings_[old_index] = entry->second;
    }
    return strings_[old_index];
  }

  void restore_spans(const std::vector<Span>& before, std::vector<Span>& now) {
    for (const Span& span : before) {
      if (covering(kept_, span) != nullptr) now.push_back(in_fresh(span));
    }
    std::ranges::sort(now);
  }

  void restore_unknown_names() {
    for (compiler::UnknownName use : old_.unknown_names) {
      if (covering(kept_, use.span) == nullptr) continue;
      use.span = in_fresh(use.span);
      use.spelled = in_fresh(use.spelled);
      fresh_.unknown_names.push_back(std::move(use));
    }
  }

  /// Copies the declaration at `root` of either unit. Variables at file scope are matched by where they are declared.
  void copy_tree(const Unit& from, std::uint32_t root, std::vector<Node>& nodes) {
    const bool is_old = &from == &old_;
    const auto base = static_cast<std::uint32_t>(nodes.size());
    const auto key_of = [&](const Node& global) {
      return std::tuple(is_old ? in_fresh(global.token) : global.token,
                        is_old ? in_fresh(global.spelled) : global.spelled, from.strings[global.text]);
    };
    if (from.nodes[root].kind == Node::Kind::variable) globals_[key_of(from.nodes[root])] = base;
    for (std::uint32_t i = root; i < root + from.nodes[root].size; ++i) {
      Node& node = nodes.emplace_back(from.nodes[i]);
      if (node.parent != kNone) node.parent += base - root;
      if (node.target != kNone) node.target += base - root;
      if (node.variable != kNone && node.variable >= root) {
        node.variable += base - root;
      } else if (node.variable != kNone) {
        const auto global = globals_.find(key_of(from.nodes[node.variable]));
        is_consistent_ = is_consistent_ && global != globals_.end();
        if (is_consistent_) node.variable = global->second;
      }
      if (!is_old) continue;
      for (std::uint32_t* text : {&node.type, &node.text, &node.callee}) *text = string_index(*text);
      for (Span* span : {&node.span, &node.token, &node.spelled}) *span = in_fresh(*span);
    }
  }

  void restore_nodes() {
    std::map<Span, std::uint32_t> old_functions;

    for (std::uint32_t root = 0; root < old_.nodes.size(); root += old_.nodes[root].size) {
      if (const Span body = body_of(old_, root); std::ranges::binary_search(kept_, body))
        old_functions[in_fresh(body)] = root;
    }
    std::vector<Node> nodes;
    nodes.reserve(old_.nodes.size() + fresh_.nodes.size());
    for (std::uint32_t root = 0; root < fresh_.nodes.size(); root += fresh_.nodes[root].size) {
      const auto kept = old_functions.find(body_of(fresh_, root));
      const bool is_kept = kept != old_functions.end();
      copy_tree(is_kept ? old_ : fresh_, is_kept ? kept->second : root, nodes);
    }
    fresh_.nodes = std::move(nodes);
  }

  static Span body_of(const Unit& unit, std::uint32_t root) {
    const Syntax top(unit, root);
    return top.is(Node::Kind::function) ? top.children().back()->span : Span{};
  }

  void restore_names() {
    std::vector<Entity>& entities = fresh_.names.entities;
    // The keys hold views of the names, which must not move.
    entities.reserve(entities.size() + old_.names.entities.size());
    std::map<EntityKey, std::uint32_t> known;
    for (std::uint32_t i = 0; i < entities.size(); ++i)
      known.emplace(EntityKey(entities[i].span, entities[i].scope, entities[i].kind, entities[i].name), i);
    const auto index_of = [&](const Entity& entity) {
      const auto found = known.find({in_fresh(entity.span), in_fresh(entity.scope), entity.kind, entity.name});
      if (found != known.end()) return found->second;
      is_consistent_ = is_consistent_ && entity.scope.valid();
      entities.push_back(entity);
      entities.back().span = in_fresh(entity.span);
      entities.back().scope = in_fresh(entity.scope);
      return static_cast<std::uint32_t>(entities.size() - 1);
    };
    std::vector<std::uint32_t> indices(old_.names.entities.size(), kNone);
    for (std::size_t i = 0; i < indices.size(); ++i) {
      const Span& scope = old_.names.entities[i].scope;
      if (scope.file == 0 && covering(kept_, {.file = 0, .begin = scope.end - 1, .end = scope.end}) != nullptr)
        indices[i] = index_of(old_.names.entities[i]);
    }
    for (Occurrence occurrence : old_.names.occurrences) {
      const Span site{.file = 0, .begin = occurrence.site, .end = occurrence.site + 1};
      if (occurrence.site == kNone || covering(kept_, site) == nullptr) continue;
      if (indices[occurrence.entity] == kNone)
        indices[occurrence.entity] = index_of(old_.names.entities[occurrence.entity]);
      occurrence.entity = indices[occurrence.entity];
      occurrence.span = in_fresh(occurrence.span);
      occurrence.site = in_fresh(site).begin;
      fresh_.names.occurrences.push_back(occurrence);
    }
    std::ranges::sort(fresh_.names.occurrences);
  }

  const Unit& old_;
  const std::vector<Span>& kept_;
  const TextChange& change_;
  Unit& fresh_;
  bool is_consistent_ = true;
  /// The indices in the fresh unit of the old one's files and strings.
  std::vector<std::uint32_t> files_;
  std::vector<std::uint32_t> strings_;
  std::unordered_map<std::string, std::uint32_t> string_indices_;
  std::map<std::tuple<Span, Span, std::string>, std::uint32_t> globals_;
};

}  // namespace

bool reads_same_headers(const Unit& old, const Unit& fresh, std::uint32_t until) {
  if (until == kNone && fresh.files.size() != old.files.size()) return false;
  return std::all_of(old.files.begin() + 1, old.files.end(), [&](const SourceFile& file) {
    const auto same = std::ranges::find(fresh.files, file.path, &SourceFile::path);
    return file.included_at.begin >= until || (same != fresh.files.end() && same->digest == file.digest);
  });
}

bool restore_skipped_bodies(const Unit& old, const std::vector<Span>& kept, const TextChange& change, Unit& fresh) {
  return BodyRestorer(old, kept, change, fresh).run();
}

}  // namespace clptx::lang::opencl
