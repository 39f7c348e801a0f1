// Evaluates calls of CUDA intrinsics. An argument is a number, a list of them, an enumerator or another such call.

#include <cmath>

#include "device/run/intrinsic.h"
#include "support/c_lexer.h"

namespace clptx::run {
namespace {

constexpr int kDeepestCall = 64;

/// A value of a C type.
struct CValue {
  NumberType type;
  std::vector<Bits> elements;

  [[nodiscard]] Exact at(std::size_t i) const { return value_of_bits(elements[i], type.format); }
};

CValue scalar_value(const std::string& c_type, const Format& format, Bits bits) { return {{c_type, format}, {bits}}; }

CValue read_c_number(const std::string& text) {
  const std::string word = lower_case(join(split(text), ""));
  const std::string digits = word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
  const bool is_named = digits == "infinity" || digits == "nan";
  if (!is_named && (digits.empty() || (!is_digit(digits[0]) && digits[0] != '.')))
    throw Error("'{}' is neither a number nor a call of a CUDA intrinsic", text);
  if (is_named || digits.find_first_of(digits.starts_with("0x") ? "p" : ".e") != std::string::npos) {
    const Format& format = is_named || word.ends_with('f') ? numbers::kFloat : numbers::kDouble;
    return scalar_value(std::string(format.name), format, parse_literal(word, format));
  }
  char* end = nullptr;
  errno = 0;
  const Bits magnitude = std::strtoull(digits.c_str(), &end, 0);
  const std::string_view suffix = end;
  if (errno != 0 || suffix.find_first_not_of("ul") != std::string_view::npos) throw Error("'{}' is not a number", text);
  // As in C, a constant has the first type that holds it, and only a hexadecimal or octal one turns unsigned for that.
  const bool may_be_unsigned = has_text(suffix, "u") || digits[0] == '0';
  const int bits = !has_text(suffix, "l") && magnitude <= (may_be_unsigned ? UINT32_MAX : INT32_MAX) ? 32 : 64;
  const bool is_unsigned = has_text(suffix, "u") || magnitude >> (bits - 1) != 0;
  const Format format = numbers::ptx_format(fmt::format("{}{}", is_unsigned ? 'u' : 's', bits)).value_or(Format());
  return scalar_value(std::string(format.name), format,
                      numbers::low_bits(word[0] == '-' ? -magnitude : magnitude, bits));
}

/// As C converts an argument, except that an integer stands for the bits of 8-bit floats, whose C types are integers.
Bits converted_argument(const CValue& value, const NumberType& type) {
  const Format& format = type.format;
  if (format.is_floating() && format.bits == 8 && value.elements.size() == 1 && !value.type.format.is_floating())
    return value.elements.front();
  if (std::ssize(value.elements) != type.width) throw Error("a {} is {}", type.name, counted(type.width, "number"));
  Bits bits = 0;
  for (int i = 0; i < type.width; ++i) {
    const Exact number = value.at(i);
    const Exact whole = std::trunc(number);
    if (!format.is_floating() && value.type.format.is_floating() &&
        numbers::round_to(whole, format, numbers::Rounding::toward_zero) != whole)
      throw Error("{} does not fit in {}", full_text(number), type.name);
    const Bits element =
        format.is_floating() ? numbers::rounded_bits(number, format) : numbers::bits_of_value(whole, format);
    bits |= (value.type.format == format ? value.elements[i] : element) << (i * format.bits);
  }
  return bits;
}

class IntrinsicEvaluator {
 public:
  IntrinsicEvaluator(PtxMachine& machine, const db::Database& database) : machine_(machine), database_(database) {}

  CValue value_of(const std::string& text, int depth = 0) {
    if (depth > kDeepestCall) throw Error("its calls are nested too deeply");
    const std::optional<CallText> call = CallText::parse(text);
    if (!call) return read_c_number(text);
    std::vector<CValue> arguments;
    Strings words;
    for (const std::string& argument : call->arguments) {
      const std::string word = enumerator_word(argument);
      if (word.empty()) arguments.push_back(value_of(argument, depth + 1));
      if (!word.empty()) words.push_back(word);
    }
    if (call->name.empty() && arguments.size() == 1) return arguments.front();
    if (call->name.empty() || call->name == "make_float2") return list_of(arguments);
    const std::optional<db::Symbol> symbol = database_.symbol(db::qualified(db::Dialect::cuda, call->name));
    if (!symbol) throw Error("'{}' is no CUDA intrinsic", call->name);
    return result_of(nearest_overload({.symbol = &*symbol, .words = words}, arguments), arguments);
  }

  /// The instruction that gave the last value.
  std::optional<LiteralInstruction> last;

 private:
  static CValue list_of(const std::vector<CValue>& values) {
    CValue list{.type = {"list", numbers::kDouble, static_cast<int>(values.size())}};
    for (const CValue& value : values) list.elements.push_back(converted_argument(value, {"double", numbers::kDouble}));
    return list;
  }

  /// A number without a type of its own suits halves and bfloat16 alike, and then the first overload wins.
  static Intrinsic nearest_overload(Intrinsic candidate, const std::vector<CValue>& arguments) {
    Intrinsic best = candidate;
    int best_score = -1;
    for (; candidate.overload < candidate.symbol->overloads.size(); ++candidate.overload) {
      const std::vector<db::Parameter>& parameters = candidate.signature().parameters;
      if (parameters.size() != arguments.size() + candidate.words.size() || !candidate.takes_its_words()) continue;
      int score = 0;
      for (std::size_t i = 0; i < arguments.size(); ++i) {
        const NumberType type = candidate.number_type(parameters[i].type).value_or(NumberType());
        const NumberType& given = arguments[i].type;
        score += (type.width == given.width ? 4 : 0) + (type.format == given.format ? 2 : 0) +
                 (type.format.is_floating() == given.format.is_floating() ? 1 : 0);
        if (given.format.is_floating() && !type.format.is_floating() && given.width == 1) score -= 4;
      }
      if (score > best_score) best = candidate;
      best_score = std::max(best_score, score);
    }
    if (best_score < 0) throw Error("it is declared as {}", db::to_string(best.signature()));
    return best;
  }

  CValue result_of(const Intrinsic& intrinsic, const std::vector<CValue>& arguments) {
    const db::Signature& signature = intrinsic.signature();
    const auto type_of = [&](const std::string& c_type) {
      const std::optional<NumberType> type = intrinsic.number_type(c_type);
      if (!type) throw Error("eval cannot give a value to the {} of {}", c_type, db::to_string(signature));
      return *type;
    };
    std::vector<Bits> passed;
    passed.reserve(arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i)
      passed.push_back(converted_argument(arguments[i], type_of(signature.parameters[i].type)));
    CValue result{.type = type_of(signature.result)};
    const Bits bits = intrinsic.call(machine_, passed, last);
    const int size = result.type.format.bits;
    for (int i = 0; i < result.type.width; ++i) result.elements.push_back(numbers::low_bits(bits >> (i * size), size));
    return result;
  }

  PtxMachine& machine_;
  const db::Database& database_;
};

/// The name with each rounding suffix that it can have.
Strings rounding_intrinsics(const std::string& name, const db::Database& database) {
  const std::optional<db::Symbol> symbol = database.symbol(db::qualified(db::Dialect::cuda, name));
  const db::NamePart* mode = symbol ? symbol->part("mode") : nullptr;
  if (mode == nullptr) throw Error("--all-roundings needs an intrinsic with a choice of rounding, such as __fadd_rn");
  const std::string stem = name.substr(0, name.size() - mode->text.size());
  return {stem + "_rn", stem + "_rz", stem + "_rd", stem + "_ru"};
}

Evaluation evaluate_calls(const EvaluationRequest& request) {
  const db::Database& database = request.configuration.database;
  const std::string text(trim(request.text.substr(0, request.text.find_last_not_of("; \t\r\n") + 1)));
  const std::string name(CLexer(text).next().text);
  PtxMachine machine(request, {});
  IntrinsicEvaluator evaluator(machine, database);
  const auto compute = [&](const std::string& variant) {
    const CValue value = evaluator.value_of(variant + text.substr(name.size()));
    return EvaluatedVariant{variant,
                            {{.type = value.type.name,
                              .format = value.type.format,
                              .bits = {value.elements.begin(), value.elements.end()}}}};
  };
  Evaluation evaluation{.written = compute(name)};
  if (request.all_roundings) {
    for (const std::string& variant : rounding_intrinsics(name, database))
      evaluation.roundings.push_back(compute(variant));
    if (evaluator.last) evaluation.exact = exact_texts(*evaluator.last);
  }
  machine.sign(evaluation);
  return evaluation;
}

}  // namespace

bool is_nvidia_code(std::string_view text, const db::Database& database) {
  CLexer lexer(text);
  const std::string name(lexer.next().text);
  return starts_with_mnemonic(text) ||
         (lexer.next().is('(') && database.has(db::qualified(db::Dialect::cuda, name)) && !database.has(name));
}

Evaluation evaluate_intrinsic(const EvaluationRequest& request) try {
  if (!request.build_options.empty()) throw Error("build options are for OpenCL C, and this is CUDA");
  return evaluate_calls(request);
} catch (const platform::WorkerLost&) {
  throw;
} catch (const Error& error) {
  throw Error("cannot evaluate '{}': {}", request.text, error.what());
}

}  // namespace clptx::run
