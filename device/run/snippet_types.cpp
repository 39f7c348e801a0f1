#include "device/run/snippet_types.h"

#include "device/run/snippet.h"

namespace clptx::run {

std::string type_wanted_of_x(const std::string& expression, const Strings& includes,
                             const lang::Configuration& configuration) {
  if (includes.empty()) return "float";
  const std::string source = fmt::format("{}{}kernel void clptx_probe(float x, float y, float z) {{ (void)({}\n); }}\n",
                                         kEnableFloatTypes, include_lines(includes), expression);
  const lang::Analysis analysis = analyse_generated(source, configuration, {});
  Strings types;
  for (const Syntax& call : all_nodes(lang::opencl::program_of(analysis)->unit)) {
    if (!call.is(Node::Kind::call) || call->is_builtin || call->span.file != 0) continue;
    const Strings parameters = call.parameter_types();
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      const Syntax argument = call.child(i).is(Node::Kind::implicit_cast) ? call.child(i).child(0) : call.child(i);
      if (argument.is(Node::Kind::reference, "x")) add_once(types, parameters[i]);
    }
  }
  return types == Strings{"half"} || types == Strings{"double"} ? types.front() : "float";
}

}  // namespace clptx::run
