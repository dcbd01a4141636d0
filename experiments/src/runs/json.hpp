// Reading the JSON that we store. A campaign has up to millions of lines, hence simdjson.
#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>
#include <simdjson.h>

#include <unwed/core/error.hpp>
#include <unwed/internal/text.hpp>

namespace unwed {

using Json = simdjson::dom::element;

/// Returns `read(json)`. Throws UsageError, saying that the text is not `what`.
template <class Read>
auto read_json(std::string_view text, std::string_view what, Read read) {
  thread_local simdjson::dom::parser parser;
  try {
    return read(parser.parse(text.data(), text.size()).value());
  } catch (const simdjson::simdjson_error& error) {
    throw UsageError(fmt::format("this is not {} ({})", what, error.what()));
  }
}

template <class Type>
Type value_at(Json object, std::string_view key) {
  Type value{};
  if (object[key].get(value) != simdjson::SUCCESS)
    throw UsageError(fmt::format("the field '{}' is missing or of the wrong kind", key));
  return value;
}

inline bool has(Json object, std::string_view key) {
  return object[key].error() == simdjson::SUCCESS;
}

inline std::string text_at(Json object, std::string_view key) {
  return std::string(value_at<std::string_view>(object, key));
}

inline std::string text_or_empty(Json object, std::string_view key) {
  return has(object, key) ? text_at(object, key) : "";
}

inline std::vector<std::string> texts_or_none(Json object, std::string_view key) {
  std::vector<std::string> texts;
  if (!has(object, key)) return texts;
  for (const Json text : value_at<simdjson::dom::array>(object, key))
    texts.emplace_back(text.get_string().value());
  return texts;
}

template <class Number = std::uint64_t>
Number number_at(Json object, std::string_view key) {
  const auto number = value_at<std::uint64_t>(object, key);
  if (number > std::numeric_limits<Number>::max())
    throw UsageError(fmt::format("the field '{}' is too large", key));
  return static_cast<Number>(number);
}

/// A number that is stored as a string, so that no reader rounds it.
template <class Number>
Number spelt_number_at(Json object, std::string_view key) {
  const auto number = parse_number<Number>(value_at<std::string_view>(object, key));
  if (!number) throw UsageError(fmt::format("the field '{}' is not a number", key));
  return *number;
}

template <class Enum>
Enum enum_at(Json object, std::string_view key, Enum last) {
  const auto name = value_at<std::string_view>(object, key);
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (to_string(static_cast<Enum>(value)) == name) return static_cast<Enum>(value);
  }
  throw UsageError(fmt::format("the field '{}' has the unknown word {}", key, quoted_text(name)));
}

inline void require_format(Json object, std::uint64_t known) {
  if (const std::uint64_t format = number_at(object, "format"); format != known)
    throw UsageError(
        fmt::format("this has format {}, and this unwed reads format {}", format, known));
}

}  // namespace unwed
