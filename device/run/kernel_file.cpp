#include "device/run/kernel_file.h"

#include "device/run/image_text.h"
#include "device/run/opencl_build.h"
#include "device/run/ptx_build.h"
#include "languages/opencl/document.h"
#include "languages/ptx/document.h"

namespace clptx::run {

using lang::opencl::Syntax;

namespace {

using ParameterKind = KernelParameter::Kind;

KernelParameter opencl_parameter(const Syntax& variable, const lang::compiler::Names& names) {
  const std::string& type = variable.type();
  KernelParameter parameter{.name = variable.text(),
                            .declared_type = type,
                            .type = opencl_number_type(std::string(numbers::base_type(type))),
                            .is_read_only = contains(split(type), "const") || contains(split(type), "__constant") ||
                                            type.starts_with("read_only "),
                            .layout = struct_layout(type, names)};
  if (type.ends_with('*')) {
    parameter.kind = has_text(type, "__local") ? ParameterKind::local : ParameterKind::buffer;
  } else if (parameter.type) {
    parameter.size = parameter.type->size();
  } else if (parameter.layout) {
    parameter.size = parameter.layout->size;
  } else if (is_supported_image(type)) {
    parameter.kind = ParameterKind::image;
  } else if (type == "sampler_t") {
    parameter.kind = ParameterKind::sampler;
  } else if (has_text(type, "_only ") || has_text(type, "read_write ") || type == "queue_t") {
    parameter.kind = ParameterKind::unsupported;
  }
  return parameter;
}

KernelFile read_opencl_source(const std::string& source, const lang::Configuration& configuration,
                              const Strings& build_options) {
  const auto analysis = std::make_shared<lang::Analysis>(analyse_generated(source, configuration, {}));
  const lang::compiler::Unit& unit = lang::opencl::program_of(*analysis)->unit;
  KernelFile file{.build = [=](Driver& driver, const Device& device, Strings&) {
    return build_opencl(driver, device, source, *lang::opencl::program_of(*analysis), configuration, build_options);
  }};
  file.has_errors = unit.count_errors() > 0;
  Strings names;
  for (const lang::compiler::Entity& entity : unit.names.entities) {
    if (entity.kind == lang::compiler::Entity::Kind::kernel) names.push_back(entity.name);
  }
  for (const Syntax& node : lang::opencl::all_nodes(unit)) {
    if (!node.is(lang::compiler::Node::Kind::function) || !contains(names, node.text())) continue;
    const bool is_in_preamble =
        node->span.valid() && node->span.file != 0 && !unit.files[node->span.file].included_at.valid();
    file.kernels.push_back({.name = node.text(), .is_in_preamble = is_in_preamble});
    for (const std::string& size : split(unit.strings[node->callee], ","))
      file.kernels.back().required_group_size.push_back(std::strtoull(size.c_str(), nullptr, 10));
    for (const Syntax& child : node.children()) {
      if (child.is(lang::compiler::Node::Kind::variable))
        file.kernels.back().parameters.push_back(opencl_parameter(child, unit.names));
    }
  }
  return file;
}

KernelParameter ptx_parameter(const lang::ptx::Symbol& symbol) {
  const std::string type(symbol.type == nullptr ? "" : symbol.type->name);
  KernelParameter parameter{
      .name = std::string(symbol.name), .declared_type = "." + type, .type = ptx_number_type(type)};
  if (!parameter.type) {
    parameter.kind = ParameterKind::unsupported;
    return parameter;
  }
  parameter.size = parameter.type->size();
  if (symbol.length) {
    parameter.declared_type += fmt::format("[{}]", *symbol.length);
    parameter.size *= *symbol.length;
    parameter.type.reset();
  } else if (parameter.size == sizeof(std::uint64_t) && !parameter.type->format.is_floating()) {
    parameter.kind = ParameterKind::value_or_buffer;
  }
  return parameter;
}

std::vector<std::uint64_t> required_block(const lang::ptx::Module& module, const lang::ptx::Function& function) {
  std::vector<std::uint64_t> sizes;
  for (const lang::ptx::Directive& tuning :
       std::span(module.directives).subspan(function.tunings.first, function.tunings.count)) {
    if (module.text_of(tuning.range) != ".reqntid") continue;
    sizes.clear();
    for (const auto& argument : std::span(module.arguments).subspan(tuning.arguments.first, tuning.arguments.count))
      sizes.push_back(argument.value == kNone ? 0 : argument.value);
  }
  return sizes;
}

/// A compiler writes its own newest version, which an older driver refuses even if it knows every instruction.
std::string within_version(std::string text, const Device& device, Strings& notes) {
  const forms::IsaVersion taken{static_cast<int>(device.ptx_version / 10), static_cast<int>(device.ptx_version % 10)};
  const lang::ptx::Module module = lang::ptx::read_module(text);
  const auto written = module.platform.version;
  if (!written || *written <= taken) return text;
  notes.push_back(
      fmt::format("the driver takes PTX up to {0}, so .version {1} is read as {0}", taken.text(), written->text()));
  return text.replace(module.version_range.begin, module.text_of(module.version_range).size(), taken.text());
}

KernelFile read_ptx_file(const std::string& path, const std::string& text) {
  KernelFile file{.backend = driver::Backend::cuda, .build = [=](Driver& driver, const Device& device, Strings& notes) {
                    return build_ptx(driver, device, within_version(text, device, notes), path);
                  }};
  const lang::ptx::Module module = lang::ptx::read_module(text);
  file.has_errors = std::ranges::count(module.findings, Severity::error, &Finding::severity) > 0;
  for (const lang::ptx::Function& function : module.functions) {
    if (function.symbol == kNone || function.body.begin == function.body.end) continue;
    const lang::ptx::Symbol& symbol = module.symbols[function.symbol];
    if (symbol.kind != lang::ptx::SymbolKind::kernel) continue;
    file.kernels.push_back({.name = std::string(symbol.name), .required_group_size = required_block(module, function)});
    for (const lang::ptx::Symbol& parameter : module.symbols_in(function.parameters))
      file.kernels.back().parameters.push_back(ptx_parameter(parameter));
  }
  return file;
}

/// A string's text with `#line`s, so that a driver's errors show at the lines of the host file.
std::string with_host_lines(const lang::Region& region, const lang::Document& host) {
  std::string source;
  const std::string_view code = region.document->source();
  std::size_t expected = kNone;
  for (const std::string_view line : split_lines(code)) {
    const auto begin = static_cast<std::uint32_t>(line.data() - code.data());
    const std::size_t number =
        host.text()->saved_position(region.map.to_source(Span{0, begin, begin + 1}).begin).line + 1;
    // A directive cannot interrupt a spliced line or the arguments of a macro.
    const bool may_interrupt =
        source.empty() || source.ends_with(";\n") || source.ends_with("}\n") || source.ends_with("{\n");
    if (number != expected && may_interrupt && std::ranges::count(source, '(') == std::ranges::count(source, ')')) {
      source += fmt::format("#line {} {:?}\n", number, host.path());
      expected = number;
    }
    source.append(line) += '\n';
    ++expected;
  }
  return source;
}

/// Takes the string that has `kernel`, or the only one with kernels. Failing that, it lists those of all strings.
KernelFile read_host_file(const std::string& path, const lang::Language& language, const std::string& kernel,
                          lang::Configuration configuration, const Strings& build_options) {
  const auto host = language.open(normal_path(path), share_text(read_file(path)));
  if (const auto of_strings = configuration.of_strings) configuration = *of_strings;
  configuration.flags.add({"-iquote", normal_path(path).parent_path()}, "/");
  std::vector<KernelFile> programs;
  bool has_template = false;
  for (const lang::Region& region : host->regions(configuration, [](const Span& /*span*/) { return true; })) {
    const lang::Document& code = *region.document;
    if (has_text(code.source(), lang::kPlaceholderPrefix)) {
      has_template = true;
    } else if (&code.language() == &lang::opencl::language()) {
      programs.push_back(read_opencl_source(with_host_lines(region, *host), configuration, build_options));
    } else if (&code.language() == &lang::ptx::language() && has_text(code.source(), ".entry")) {
      programs.push_back(read_ptx_file(path, std::string(code.source())));
    }
  }
  std::erase_if(programs, [](const KernelFile& one) { return one.kernels.empty(); });
  KernelFile all;
  for (const KernelFile& program : programs) append(all.kernels, program.kernels);
  const auto count = std::ranges::count(
      all.kernels, kernel.empty() && !all.kernels.empty() ? all.kernels[0].name : kernel, &KernelSignature::name);
  if (count > 1)
    throw Error("{} has {} versions of that kernel, and its host program chooses between them", path, count);
  for (KernelFile& program : programs) {
    if (programs.size() == 1 && kernel.empty()) return std::move(program);
    if (std::ranges::count(program.kernels, kernel, &KernelSignature::name) > 0) return std::move(program);
  }
  if (has_template && (programs.empty() || !kernel.empty()))
    throw Error("{}: run cannot take code with placeholders, which only the host program can fill in", path);
  if (programs.empty())
    throw Error("{}: run takes OpenCL C or PTX, in a file or in a string; 'nvcc -ptx' makes PTX of a CUDA file", path);
  all.backend = programs.front().backend;
  return all;
}

}  // namespace

KernelFile read_kernel_file(const std::string& path, const lang::Language& language, const std::string& kernel,
                            const lang::Configuration& configuration, const Strings& build_options) {
  if (&language == &lang::opencl::language())
    return read_opencl_source(include_lines({path}), configuration, build_options);
  if (&language != &lang::ptx::language()) return read_host_file(path, language, kernel, configuration, build_options);
  if (!build_options.empty()) throw Error("{}: PTX takes no build options", path);
  return read_ptx_file(path, read_file(path));
}

}  // namespace clptx::run
