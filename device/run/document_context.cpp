#include "device/run/document_context.h"

#include "device/run/c_text.h"
#include "device/run/snippet.h"

namespace clptx::run {
namespace {

EvaluationRequest including(EvaluationRequest request, const SourceText& document) {
  request.configuration.host_texts.push_back(document);
  request.configuration.flags.add({"-iquote", fs::path(document.path).parent_path(), "-include", document.path}, "/");
  return request;
}

bool uses_other_files(const Unit& unit) {
  return std::ranges::any_of(unit.names.occurrences, [&](const lang::compiler::Occurrence& use) {
    const Span& declared = unit.names.entities[use.entity].span;
    return use.span.file == 0 && declared.valid() && declared.file != 0;
  });
}

/// The names of the functions that the main file calls, and that those call in turn.
Strings reachable_functions(const std::vector<Syntax>& nodes, const Unit& unit) {
  Strings names;
  for (std::size_t known = kNone; std::exchange(known, names.size()) != names.size();) {
    for (const Syntax& function : nodes) {
      if (!function.is(Node::Kind::function) || (function->span.file != 0 && !contains(names, function.text())))
        continue;
      for (const Node& node : std::span(unit.nodes).subspan(function.index(), function->size)) {
        if (node.kind == Node::Kind::call) add_once(names, unit.strings[node.text]);
      }
    }
  }
  return names;
}

std::string without_unreachable_bodies(const lang::opencl::Program& program, const SourceText& document) {
  const std::vector<Syntax> nodes = all_nodes(program.unit);
  const Strings reachable = reachable_functions(nodes, program.unit);
  std::vector<Edit> edits;
  for (const Syntax& body : nodes) {
    if (!body.is(Node::Kind::block) || !body.parent().is(Node::Kind::function) || !body->span_is_exact ||
        program.sources.path(body->span.file) != document.path || contains(reachable, body.parent().text()))
      continue;
    // Directives may have an effect beyond the body, and the lines keep their numbers.
    std::string kept = "{";
    bool is_directive = false;
    for (const std::string_view line : split_lines(program.sources.text(body->span))) {
      is_directive = is_directive || trim(line).starts_with('#');
      kept.append(is_directive ? line : "") += '\n';
      is_directive = is_directive && line.ends_with('\\');
    }
    kept.back() = '}';
    edits.push_back({body->span, kept});
  }
  if (edits.empty()) return document.text;
  const std::uint32_t file = edits.front().span.file;
  return edited_text(program.sources, {file, 0, static_cast<std::uint32_t>(program.sources.lines(file).text().size())},
                     edits);
}

bool is_expression_alone(const EvaluationRequest& request) try {
  return static_cast<bool>(Snippet(request).root());
} catch (const platform::WorkerLost&) {
  throw;
} catch (const Error&) {
  return false;
}

}  // namespace

EvaluationRequest with_document_included(const EvaluationRequest& request) try {
  if (!request.document) return request;
  const EvaluationRequest whole = including(request, *request.document);
  const Snippet snippet(whole);
  if (!uses_other_files(snippet.program().unit)) return request;
  return including(request, {request.document->path, without_unreachable_bodies(snippet.program(), *request.document)});
} catch (const Error&) {
  if (!is_expression_alone(request)) throw;
  return request;
}

}  // namespace clptx::run
