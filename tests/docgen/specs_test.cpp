// The pages of specs/opencl, held against Clang's header, the compiler and MPFR.

#include <mpfr.h>

#include <cmath>
#include <map>
#include <set>

#include "languages/clang/overloads.h"
#include "model/numbers/patterns.h"
#include "server/project/settings.h"
#include "tests/helpers.h"

namespace clptx::article {
namespace {

using testing::IsEmpty;

struct Specs {
  db::Database database = project::builtin_database();
  std::map<std::string, db::Symbol> symbols;
  std::vector<db::Page> pages;
};

const Specs& opencl_specs() {
  static const Specs specs = [] {
    Specs read;
    for (const db::IndexEntry& brief : read.database.index()) {
      const std::string name(brief.name);
      if (db::dialect_of(name) == db::Dialect::opencl)
        read.symbols[name] = read.database.symbol(name).value_or(db::Symbol{});
    }
    for (const db::PageRef& reference : read.database.pages()) {
      db::Page page = read.database.page(reference);
      if (db::dialect_of(page.id) == db::Dialect::opencl && page.category != "Rules")
        read.pages.push_back(std::move(page));
    }
    return read;
  }();
  return specs;
}

void visit_blocks(const Blocks& blocks, const std::function<void(const Block&)>& visit) {
  for (const Block& block : blocks) {
    visit(block);
    visit_blocks(block.children, visit);
  }
}

void visit_page(const db::Page& page, const std::function<void(const Block&)>& visit) {
  for (const Section& section : page.sections) visit_blocks(section.blocks, visit);
  for (const db::Fact& fact : page.facts) visit(paragraph(fact.remark));
}

Strings compile_errors(const std::string& source, const std::string& flags) {
  Strings errors;
  for (const Finding& finding : analyse_text(source, split(flags)).findings) {
    if (finding.severity == Severity::error) errors.push_back(finding.message);
  }
  return errors;
}

TEST(Specs, EveryNameInTheHeaderHasAPage) {
  const lang::compiler::Unit header =
      lang::compiler::compile({.source = {.path = "/empty.cl"},
                               .arguments = lang::CompileFlags().arguments(db::Version::cl30),
                               .detail = lang::compiler::Detail::builtin_header});
  std::set<std::string> names;
  for (const lang::compiler::Declaration& declaration : header.declarations) names.insert(declaration.signature.name);
  EXPECT_EQ(names.size(), 1213);
  for (const auto& [name, symbol] : opencl_specs().symbols) {
    EXPECT_EQ(symbol.pages.size(), 1) << name;
    EXPECT_THAT(symbol.summary, testing::Not(IsEmpty())) << name;
    names.erase(name);
  }
  EXPECT_THAT(names, IsEmpty());
}

TEST(Specs, HoldEveryOverloadOfEachVersion) {
  std::map<db::Version, int> counts;
  for (const auto& [name, symbol] : opencl_specs().symbols) {
    for (const db::Overload& overload : symbol.overloads) {
      for (const db::Version version : db::kVersions)
        counts[version] +=
            overload.provenance == db::Provenance::header && overload.availability.versions.has(version) ? 1 : 0;
    }
  }
  EXPECT_EQ(counts[db::Version::cl12], 11997);
  EXPECT_EQ(counts[db::Version::cl20], 12883);
  EXPECT_EQ(counts[db::Version::cl30], 13459);
}

TEST(Specs, NameNoFunctionThatDoesNotExist) {
  std::string probes;
  for (const auto& [name, symbol] : opencl_specs().symbols) {
    if (symbol.kind != db::Symbol::Kind::function) continue;
    ASSERT_THAT(symbol.overloads, testing::Not(IsEmpty())) << name;
    const db::Provenance provenance = symbol.overloads.front().provenance;
    EXPECT_NE(provenance, db::Provenance::page) << name << " is on a page, but not in the header";
    if (provenance == db::Provenance::language)
      probes +=
          fmt::format("#if !defined({0}) && !__has_builtin({0}) && __is_identifier({0})\n#error {0}\n#endif\n", name);
  }
  EXPECT_THAT(probes, testing::HasSubstr("read_pipe"));
  EXPECT_THAT(compile_errors(probes, "-cl-std=CL2.0"), IsEmpty());
}

/// Functions that use a name in every way that only drivers declare.
Strings uses_of_driver_name(const db::Symbol& symbol) {
  Strings uses;
  if (symbol.kind == db::Symbol::Kind::constant && !symbol.declaration.empty())
    uses.push_back(fmt::format("int use_{0}(void) {{ return {0}; }}\n", symbol.name));
  for (const db::Overload& overload : symbol.overloads) {
    if (overload.provenance != db::Provenance::driver) continue;
    db::Signature caller = overload.signature;
    caller.name = fmt::format("use_{}_{}", symbol.name, uses.size());
    Strings arguments;
    for (const db::Parameter& parameter : caller.parameters) arguments.push_back(parameter.name);
    uses.push_back(fmt::format("{} {{ return {}({}); }}\n", db::to_string(caller), symbol.name, join(arguments, ", ")));
  }
  return uses;
}

TEST(Specs, WhatOnlyDriversDeclareCanBeUsed) {
  std::size_t count = 0;
  for (const db::Page& page : opencl_specs().pages) {
    Strings uses;
    for (const std::string& name : page.names) append(uses, uses_of_driver_name(opencl_specs().symbols.at(name)));
    if (uses.empty()) continue;
    count += uses.size();
    EXPECT_THAT(compile_errors("#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + join(uses, ""), "-cl-std=CL2.0 -w"),
                IsEmpty())
        << page.id;
  }
  EXPECT_GT(count, 1000);
}

TEST(Specs, LinksResolve) {
  const db::Database& database = opencl_specs().database;
  for (const db::Page& page : opencl_specs().pages) {
    visit_page(page, [&](const Block& block) {
      for (const clptx::Run& run : block.text) {
        EXPECT_TRUE(run.link.empty() || run.links_to_web() || database.has(run.link) || database.find_page(run.link))
            << page.id << " links to " << run.link;
      }
    });
  }
}

TEST(Specs, EveryPageIsCompleteAndItsOwn) {
  std::map<std::string, std::string> first_with;
  for (const db::Page& page : opencl_specs().pages) {
    for (const char* id : {"description", "seealso", "specification"})
      ASSERT_NE(page.section(id), nullptr) << page.id << " " << id;
    const std::string description = plain_text(flatten(page.section("description")->blocks));
    EXPECT_GE(split(description).size(), 20) << page.id;
    // A page from a template would repeat another but for its names.
    Strings words = split(description, " ,.()");
    std::erase_if(words, [](const std::string& word) { return opencl_specs().symbols.contains(word); });
    const auto [first, is_new] = first_with.try_emplace(join(words, " "), page.id);
    EXPECT_TRUE(is_new) << page.id << " repeats " << first->second;
    const Strings of_vendors{"AMD", "Arm", "Imagination", "Intel", "Qualcomm", "Extensions"};
    const bool is_core = !page.synopsis.empty() && !contains(of_vendors, page.category);
    EXPECT_TRUE(!is_core || page.section("example") != nullptr) << page.id << " has no example";
  }
}

TEST(Specs, ExplainEveryParameter) {
  for (const db::Page& page : opencl_specs().pages) {
    std::set<std::string> explained;
    if (const Section* section = page.section("parameters")) {
      for (const Block& entry : section->blocks.front().children) {
        for (const std::string& name : split(plain_text(entry.text), ", ")) explained.insert(name);
      }
    }
    std::set<std::string> unexplained;
    for (const std::string& name : page.names) {
      for (const db::Overload& overload : opencl_specs().symbols.at(name).overloads) {
        for (const db::Parameter& parameter : overload.signature.parameters) {
          if (!explained.contains(parameter.name)) unexplained.insert(name + ": " + db::to_string(parameter));
        }
      }
    }
    EXPECT_THAT(unexplained, IsEmpty()) << page.id;
  }
}

TEST(Specs, EveryExampleCompiles) {
  int examples = 0;
  for (const db::Page& page : opencl_specs().pages) {
    visit_page(page, [&](const Block& block) {
      if (block.language != "opencl") return;
      ++examples;
      EXPECT_THAT(compile_errors(plain_text(block.text), "-cl-std=CL1.2 " + block.flags), IsEmpty()) << page.id;
    });
  }
  EXPECT_GT(examples, 250);
}

TEST(Specs, ConstantsHaveTheCompilersValues) {
  const auto assertion = [](const std::string& name, const std::string& value) {
    return fmt::format("_Static_assert(({0}) == ({1}) && sizeof(+({0})) == sizeof({1}), \"{0}\");\n", name, value);
  };
  std::string source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + assertion("FLT_MIN", "0x1p-125f");
  for (const auto& [name, symbol] : opencl_specs().symbols) {
    if (!symbol.value.empty()) source += assertion(name, symbol.value);
  }
  EXPECT_GT(split_lines(source).size(), 250);
  EXPECT_THAT(compile_errors(source, "-cl-std=CL3.0"), testing::ElementsAre(testing::EndsWith("FLT_MIN")));
}

TEST(Specs, EveryMathFunctionHasABoundForEachTypeAndADomain) {
  for (const db::Page& page : opencl_specs().pages) {
    if (page.category != "Math" && page.category != "Fast math") continue;
    for (const std::string& name : page.names) {
      const db::Symbol& symbol = opencl_specs().symbols.at(name);
      EXPECT_GT(std::ranges::count(symbol.facts, db::Fact::Kind::domain, &db::Fact::kind), 0) << name;
      for (const db::Overload& overload : symbol.overloads) {
        const std::string& type = overload.signature.result;
        const auto bounds_it = [&](const db::Fact& fact) {
          return fact.kind == db::Fact::Kind::accuracy && fact.get("mode").empty() &&
                 (fact.types.empty() || contains(fact.types, type));
        };
        if (contains(Strings{"half", "float", "double"}, type)) {
          EXPECT_TRUE(std::ranges::any_of(symbol.facts, bounds_it)) << name << " " << type;
        }
      }
    }
  }
}

using Numbers = std::vector<double>;
using MpfrCall = std::function<void(mpfr_ptr result, mpfr_ptr x, mpfr_ptr y, mpfr_ptr z)>;

MpfrCall of_one(int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t)) {
  return [f](mpfr_ptr r, mpfr_ptr x, mpfr_ptr, mpfr_ptr) { f(r, x, MPFR_RNDN); };
}
MpfrCall of_two(int (*f)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t)) {
  return [f](mpfr_ptr r, mpfr_ptr x, mpfr_ptr y, mpfr_ptr) { f(r, x, y, MPFR_RNDN); };
}
MpfrCall with_integer(int (*f)(mpfr_ptr, mpfr_srcptr, long, mpfr_rnd_t)) {
  return [f](mpfr_ptr r, mpfr_ptr x, mpfr_ptr n, mpfr_ptr) { f(r, x, mpfr_get_si(n, MPFR_RNDN), MPFR_RNDN); };
}

/// A half_ function has the special values of the function without the prefix.
const std::map<std::string, MpfrCall>& mpfr_twins() {
  static const std::map<std::string, MpfrCall> twins{
      {"acos", of_one(mpfr_acos)},
      {"acosh", of_one(mpfr_acosh)},
      {"acospi", of_one(mpfr_acospi)},
      {"asin", of_one(mpfr_asin)},
      {"asinh", of_one(mpfr_asinh)},
      {"asinpi", of_one(mpfr_asinpi)},
      {"atan", of_one(mpfr_atan)},
      {"atanh", of_one(mpfr_atanh)},
      {"atanpi", of_one(mpfr_atanpi)},
      {"atan2", of_two(mpfr_atan2)},
      {"atan2pi", of_two(mpfr_atan2pi)},
      {"cbrt", of_one(mpfr_cbrt)},
      {"ceil", of_one(mpfr_rint_ceil)},
      {"copysign", of_two(mpfr_copysign)},
      {"cos", of_one(mpfr_cos)},
      {"cosh", of_one(mpfr_cosh)},
      {"cospi", of_one(mpfr_cospi)},
      {"divide", of_two(mpfr_div)},
      {"erf", of_one(mpfr_erf)},
      {"erfc", of_one(mpfr_erfc)},
      {"exp", of_one(mpfr_exp)},
      {"exp2", of_one(mpfr_exp2)},
      {"exp10", of_one(mpfr_exp10)},
      {"expm1", of_one(mpfr_expm1)},
      {"fabs", of_one(mpfr_abs)},
      {"fdim", of_two(mpfr_dim)},
      {"floor", of_one(mpfr_rint_floor)},
      {"fmax", of_two(mpfr_max)},
      {"fmin", of_two(mpfr_min)},
      {"fmod", of_two(mpfr_fmod)},
      {"hypot", of_two(mpfr_hypot)},
      {"ldexp", with_integer(mpfr_mul_2si)},
      {"log", of_one(mpfr_log)},
      {"log2", of_one(mpfr_log2)},
      {"log10", of_one(mpfr_log10)},
      {"log1p", of_one(mpfr_log1p)},
      {"pow", of_two(mpfr_pow)},
      {"pown", with_integer(mpfr_pow_si)},
      {"powr", of_two(mpfr_powr)},
      {"remainder", of_two(mpfr_remainder)},
      {"remquo", of_two(mpfr_remainder)},
      {"rint", of_one(mpfr_rint)},
      {"rootn", with_integer(mpfr_rootn_si)},
      {"round", of_one(mpfr_rint_round)},
      {"rsqrt", of_one(mpfr_rec_sqrt)},
      {"sin", of_one(mpfr_sin)},
      {"sincos", of_one(mpfr_sin)},
      {"sinh", of_one(mpfr_sinh)},
      {"sinpi", of_one(mpfr_sinpi)},
      {"sqrt", of_one(mpfr_sqrt)},
      {"tan", of_one(mpfr_tan)},
      {"tanh", of_one(mpfr_tanh)},
      {"tanpi", of_one(mpfr_tanpi)},
      {"tgamma", of_one(mpfr_gamma)},
      {"trunc", of_one(mpfr_rint_trunc)},
      {"modf", of_one(mpfr_frac)},
      {"fma", [](auto r, auto x, auto y, auto z) { mpfr_fma(r, x, y, z, MPFR_RNDN); }},
      {"recip", [](auto r, auto x, auto, auto) { mpfr_ui_div(r, 1, x, MPFR_RNDN); }},
      {"frexp",
       [](auto r, auto x, auto, auto) {
         mpfr_exp_t exponent = 0;
         mpfr_frexp(&exponent, r, x, MPFR_RNDN);
       }},
      {"lgamma",
       [](auto r, auto x, auto, auto) {
         int sign = 0;
         mpfr_lgamma(r, &sign, x, MPFR_RNDN);
       }},
      {"lgamma_r",
       [](auto r, auto x, auto, auto) {
         int sign = 0;
         mpfr_lgamma(r, &sign, x, MPFR_RNDN);
       }},
  };
  return twins;
}

double call_mpfr(const MpfrCall& twin, Numbers arguments) {
  arguments.resize(4);
  std::array<__mpfr_struct, 4> values{};
  for (std::size_t i = 0; i < values.size(); ++i) {
    mpfr_init2(&values.at(i), 53);
    mpfr_set_d(&values.at(i), arguments[i], MPFR_RNDN);
  }
  twin(&values[3], values.data(), &values[1], &values[2]);
  const double result = mpfr_get_d(&values[3], MPFR_RNDN);
  for (__mpfr_struct& value : values) mpfr_clear(&value);
  return result;
}

/// Every combination of a few values of each kind, for the inputs of a scalar overload.
std::vector<Numbers> probes_for(const db::Signature& signature) {
  std::vector<Numbers> probes(1);
  for (const db::Parameter& parameter : signature.parameters) {
    if (has_text(parameter.type, "*")) continue;
    const Numbers values = parameter.type == "int"
                               ? Numbers{0, 1, -1, 2, -2, 3, -3}
                               : Numbers{0.0,  -0.0, 0.25, -0.25, 0.5, -0.5,     1,         -1,          1.5,
                                         -1.5, 2,    -2,   3,     -3,  HUGE_VAL, -HUGE_VAL, std::nan("")};
    for (const Numbers& shorter : std::exchange(probes, {})) {
      for (const double value : values) probes.emplace_back(shorter).push_back(value);
    }
  }
  return probes;
}

double stated_result(const db::Fact& row, const db::Signature& signature, const Numbers& arguments) {
  const std::string result = row.get("result");
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (result == signature.parameters[i].name) return arguments[i];
    if (result == "-" + signature.parameters[i].name) return -arguments[i];
  }
  return numbers::parse_number(result).value_or(-12345);
}

/// Returns the rows that MPFR contradicts, or that no probe reaches.
Strings rows_unlike_mpfr(const db::Symbol& symbol, const MpfrCall& twin) {
  const db::Signature& signature = symbol.overloads.front().signature;
  std::vector<Numbers> probes = probes_for(signature);
  Strings rows;
  for (const db::Fact& row : symbol.facts) {
    if (row.kind != db::Fact::Kind::special) continue;
    const std::vector<numbers::NumberSet> sets = numbers::parse_argument_patterns(row.get("arguments"));
    bool agrees = true;
    // The first row that matches applies.
    const auto reached = std::erase_if(probes, [&](const Numbers& probe) {
      if (!std::ranges::equal(sets, probe, &numbers::NumberSet::contains)) return false;
      const double stated = stated_result(row, signature, probe);
      const double exact = call_mpfr(twin, probe);
      agrees = agrees && (std::isnan(exact) ? std::isnan(stated)
                                            : stated == exact && std::signbit(stated) == std::signbit(exact));
      return true;
    });
    if (!agrees || reached == 0)
      rows.push_back(fmt::format("{}({}){}", symbol.name, row.get("arguments"), agrees ? " is unreached" : ""));
  }
  return rows;
}

TEST(Specs, SpecialValuesAgreeWithMpfr) {
  Strings differing;
  for (const auto& [name, twin] : mpfr_twins()) {
    int found = 0;
    for (const std::string& spelling : {name, "half_" + name}) {
      const auto symbol = opencl_specs().symbols.find(spelling);
      if (symbol == opencl_specs().symbols.end()) continue;
      found += static_cast<int>(std::ranges::count(symbol->second.facts, db::Fact::Kind::special, &db::Fact::kind));
      append(differing, rows_unlike_mpfr(symbol->second, twin));
    }
    EXPECT_GT(found, 0) << name;
  }
  // OpenCL gives NaN for powr(1, NaN), where MPFR gives 1, and -inf for rsqrt(-0), where MPFR gives +inf.
  EXPECT_THAT(differing,
              testing::UnorderedElementsAre("powr(any; nan)", "half_powr(any; nan)", "rsqrt(-0)", "half_rsqrt(-0)"));
}

}  // namespace
}  // namespace clptx::article
