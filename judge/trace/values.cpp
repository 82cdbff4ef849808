#include "trace/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/text.hpp"
#include "sdk/value.hpp"
#include "trace/probe/log_format.hpp"

namespace judge::trace {
namespace {

using judge_probe_::Scalar;
using judge_probe_::Tag;

struct Decoded {
  std::string text;
  std::string meaning = text;
};

std::string in_quotes(std::string_view letters) {
  std::string text;
  sdk::write(text, letters);
  return text;
}

Decoded enclosed(const std::vector<Decoded>& items, char opener, char closer) {
  Decoded whole{std::string(1, opener)};
  for (const Decoded& item : items) {
    if (&item != items.data()) whole.text += ',';
    whole.text += item.text;
    if (item.meaning.empty()) continue;
    if (whole.meaning.size() > 1) whole.meaning += ',';
    whole.meaning += item.meaning;
  }
  whole.text += closer;
  whole.meaning += closer;
  return whole;
}

class Decoder {
 public:
  Decoder(std::string_view bytes, std::unordered_map<std::uint64_t, std::size_t>& addresses)
      : rest_(bytes), addresses_(addresses) {}

  Decoded value(int depth = 0) {
    constexpr int deepest = 40;
    switch (const auto tag = static_cast<Tag>(number(1)); depth < deepest ? tag : Tag::unknown) {
      case Tag::scalar:
      case Tag::scalars:
        return {scalars(tag == Tag::scalars)};
      case Tag::bits:
        return {bits()};
      case Tag::text:
        return {in_quotes(take(number(4)))};
      case Tag::list:
        return enclosed(items(depth, false), '[', ']');
      case Tag::tuple:
        return enclosed(items(depth, false), '(', ')');
      case Tag::set:
      case Tag::map:
        return enclosed(sorted(items(depth, tag == Tag::map)), '{', '}');
      case Tag::pointer:
        return {address()};
      case Tag::tree_node: {
        const std::string place = address();
        const std::string text = "node(" + value(depth + 1).text + ")";
        return {text, text + place};
      }
      case Tag::nothing:
        return {"null"};
      case Tag::too_large:
        return {std::string(too_large_text)};
      default:
        return {"?"};
    }
  }

 private:
  std::string_view take(std::size_t count) {
    const std::string_view bytes = rest_.substr(0, count);
    rest_.remove_prefix(bytes.size());
    return bytes;
  }

  std::uint64_t number(std::size_t width) {
    std::uint64_t word = 0;
    const std::string_view bytes = take(width);
    if (!bytes.empty()) std::memcpy(&word, bytes.data(), std::min(bytes.size(), sizeof word));
    return word;
  }

  bool skip(Tag tag) { return rest_.starts_with(static_cast<char>(tag)) && !take(1).empty(); }

  std::string address() {
    return fmt::format("#{}",
                       addresses_.try_emplace(number(8), addresses_.size() + 1).first->second);
  }

  std::string scalar(Scalar kind, std::size_t width) {
    const std::uint64_t word = number(width);
    const std::size_t unused_bits = 64 - (8 * width);
    switch (kind) {
      case Scalar::boolean:
        return word != 0 ? "true" : "false";
      case Scalar::character:
        // A char below the space is being used as a small number.
        return word < ' ' ? std::to_string(word)
                          : in_quotes(std::string(1, static_cast<char>(word)));
      case Scalar::natural:
        return std::to_string(word);
      case Scalar::real:
        return fmt::format("{:.10g}", width == sizeof(float)
                                          ? std::bit_cast<float>(static_cast<std::uint32_t>(word))
                                          : std::bit_cast<double>(word));
      default:
        return std::to_string(static_cast<std::int64_t>(word << unused_bits) >> unused_bits);
    }
  }

  std::string scalars(bool is_list) {
    const auto kind = static_cast<Scalar>(number(1));
    const std::size_t width = std::clamp<std::size_t>(number(1), 1, 8);
    if (!is_list) return scalar(kind, width);
    std::string text = "[";
    for (std::size_t left = number(4); left > 0 && !rest_.empty(); --left) {
      if (text.size() > 1) text += ',';
      text += scalar(kind, width);
    }
    return text + "]";
  }

  std::string bits() {
    const std::size_t count = number(4);
    const std::string_view bytes = take((count + 7) / 8);
    std::string text = "[";
    for (std::size_t bit = 0; bit < std::min(count, 8 * bytes.size()); ++bit) {
      if (bit > 0) text += ',';
      text += ((bytes[bit / 8] >> (bit % 8)) & 1) != 0 ? "true" : "false";
    }
    return text + "]";
  }

  /// Merely looking a key up adds it to a map, so an entry with an empty value means nothing.
  Decoded entry(int depth) {
    const Decoded key = value(depth + 1);
    const Decoded mapped = value(depth + 1);
    skip(Tag::end);
    bool is_empty = false;
    for (const char* empty : {"0", "false", "\"\"", "[]", "{}"})
      is_empty = is_empty || mapped.meaning == empty;
    return {key.text + ":" + mapped.text, is_empty ? "" : key.meaning + ":" + mapped.meaning};
  }

  std::vector<Decoded> items(int depth, bool are_entries) {
    std::vector<Decoded> found;
    while (!rest_.empty() && !skip(Tag::end))
      found.push_back(are_entries && skip(Tag::tuple) ? entry(depth) : value(depth + 1));
    return found;
  }

  /// A hash table's order can differ after a change and its undo.
  static std::vector<Decoded> sorted(std::vector<Decoded> items) {
    std::sort(items.begin(), items.end(), [](const Decoded& left, const Decoded& right) {
      const auto first = leading_integer(left.text);
      const auto second = leading_integer(right.text);
      return first != second ? first < second : left.text < right.text;
    });
    return items;
  }

  std::string_view rest_;
  std::unordered_map<std::uint64_t, std::size_t>& addresses_;
};

}  // namespace

int ValueTable::add(std::string_view bytes) {
  const auto [known, is_new] = by_bytes_.try_emplace(bytes, static_cast<int>(values_.size()));
  if (is_new) {
    Decoded decoded = Decoder(bytes, addresses_).value();
    const int identity =
        identities_.try_emplace(std::move(decoded.meaning), known->second).first->second;
    values_.push_back({std::move(decoded.text), identity});
  }
  return known->second;
}

}  // namespace judge::trace
