#include "languages/opencl/analysis/syntax.h"
#include "tests/helpers.h"

namespace clptx::lang::compiler {
namespace {

using opencl::Syntax;
using testing::ElementsAre;
using enum Node::Kind;
using Role = Node::Role;

Unit compile(const std::string& text, const std::string& header = "", Detail detail = Detail::all_files) {
  return lang::compiler::compile({.source = {.path = "/kernel.cl", .text = text},
                                  .unsaved = {{.path = "/lib.h", .text = header}},
                                  .arguments = {"-triple", "spir64", "-fgnu-keywords"},
                                  .detail = detail});
}

std::vector<Syntax> nodes_of(const Unit& unit, Node::Kind kind) {
  std::vector<Syntax> nodes = opencl::all_nodes(unit);
  std::erase_if(nodes, [&](Syntax node) { return !node.is(kind); });
  return nodes;
}

TEST(SyntaxTree, TellsThePartsOfAStatementApart) {
  // The text of the init, condition, increment, body and else_body.
  for (const auto& [statement, expected] : std::vector<std::pair<std::string, std::string>>{
           {"for (int i = 0; i < n; ++i) n--;", "int i = 0;|i < n|++i|n--|"},
           {"for (n = 1;;) {}", "n = 1|||{}|"},
           {"for (; (n);) {}", "|n||{}|"},
           {"for (;; n++);", "||n++|;|"},
           {"if (n) n++; else n--;", "|n||n++|n--"},
           {"if (n) {}", "|n||{}|"},
           {"while (n) n--;", "|n||n--|"},
           {"do n--; while (n);", "|n||n--|"},
           {"switch (n) {}", "|n||{}|"},
           {"out: n++;", "|||n++|"}}) {
    const std::string text = "void f(int n) { " + statement + " }";
    const Unit unit = compile(text);
    Strings parts;
    for (const Role role : {Role::init, Role::condition, Role::increment, Role::body, Role::else_body}) {
      const Span span = Syntax(unit, 0).child(1).child(0).child(role)->span;
      parts.push_back(span.valid() ? text.substr(span.begin, span.end - span.begin) : "");
    }
    EXPECT_EQ(join(parts, "|"), expected) << statement;
  }
}

TEST(SyntaxTree, GivesEachJumpAndLabelAnIdentity) {
  const Unit unit = compile(
      "void f(int n) { top: do switch (n) { case 1: break; case 2: continue; default: goto out; } while (n);\n"
      "goto top; out: return; }\n"
      "void g() { goto out; out:; }");
  std::vector<Node::Kind> kinds;
  for (const Syntax& label : nodes_of(unit, switch_statement).at(0).child(Role::body).children())
    append(kinds, {label->kind, label.child(Role::body)->kind});
  EXPECT_THAT(kinds,
              ElementsAre(case_label, break_statement, case_label, continue_statement, default_label, goto_statement));
  EXPECT_EQ(nodes_of(unit, case_label).at(1).child(0)->value, 2);
  const std::vector<Syntax> labels = nodes_of(unit, label);
  std::vector<Syntax> targets;
  for (const Syntax& jump : nodes_of(unit, goto_statement)) targets.push_back(jump.target());
  EXPECT_TRUE(targets == (std::vector{labels.at(1), labels.at(0), labels.at(2)}));
  EXPECT_EQ(labels.at(0).text(), "top");
}

TEST(SyntaxTree, KeepsIncludedIntegerFunctionsOfAnySize) {
  const std::string header = "int late(int x);\nint idle(int x) { return x & 31; }\nint cipher(int x) {" +
                             join(Strings(500, "x ^= x << 1;"), "") +
                             "return late(x); }\nint late(int x) { return x; }\nint scaled(int x) { return x * 0.5f; "
                             "}\nkernel void k(global int *p) { *p = 0; }";
  const auto functions = [&](Detail detail) {
    const Unit unit = compile("#include \"lib.h\"\nint own(int x) { return cipher(x); }", header, detail);
    Strings names;
    for (const Syntax& each : nodes_of(unit, function))
      names.push_back(each.text() + (each->is_integer_helper ? "!" : ""));
    return join(names, " ");
  };
  EXPECT_EQ(functions(Detail::all_files), "idle! cipher! late! scaled k! own");
  EXPECT_EQ(functions(Detail::reachable), "cipher! late! scaled k! own");
}

TEST(ClangDiagnostics, ComeWithTheirKindAndSubject) {
  using Kind = Diagnostic::Kind;
  for (const auto& [statement, kind, subject] : std::vector<std::tuple<std::string, Kind, std::string>>{

           {"sin(v, v);", Kind::no_overload, "sin"},
           {"sin(n);", Kind::ambiguous_call, "sin"},
           {"v = v * 0.5;", Kind::scalar_outranks_vector, ""},
           {"#include \"it's.h\"", Kind::missing_include, "it's.h"},
           {"int m __attribute__((nothing));", Kind::unknown_attribute, ""},
           {"#pragma OPENCL EXTENSION cl_nothing : enable", Kind::unknown_extension, ""},
           {R"(asm("%1" : "=r"(n));)", Kind::asm_operand_number, ""},
           {R"(asm("" : "r"(n));)", Kind::asm_output_constraint, "r"},
           {R"(asm("" ::: "nothing");)", Kind::asm_register, ""}}) {
    const Diagnostic found = compile("void f(int n, float4 v) {\n" + statement + "\n}").diagnostics.at(0);
    EXPECT_EQ(found.kind, kind) << found.message;
    EXPECT_EQ(found.subject, subject) << found.message;
  }
}

}  // namespace
}  // namespace clptx::lang::compiler
