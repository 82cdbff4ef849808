#pragma once

#include "log_format.hpp"

extern "C" void* __asan_region_is_poisoned(void*, unsigned long);

// Turns any value into bytes. It runs unoptimised after most statements, so whatever is contiguous
// is copied whole, and the judge does the formatting.
#pragma clang attribute push(__attribute__((__no_sanitize__("address", "undefined"))), \
                             apply_to = function)
namespace judge_probe_ {

static char snapshot[max_value_bytes];
static unsigned long snapshot_bytes = 0;  ///< Over `max_value_bytes` if the value did not fit.
static unsigned long pieces_written = 0;  ///< A measure of the time that recording has taken.

inline void put_tag(char tag) {
  ++pieces_written;
  if (++snapshot_bytes <= max_value_bytes) snapshot[snapshot_bytes - 1] = tag;
}

inline void put_bytes(const void* bytes, unsigned long count) {
  pieces_written += 1 + (count / 256);
  snapshot_bytes += count;
  if (snapshot_bytes > max_value_bytes) return;
  __builtin_memcpy(snapshot + snapshot_bytes - count, bytes, count);
}

inline void put_count(unsigned count) {
  snapshot_bytes += sizeof count;
  if (snapshot_bytes > max_value_bytes) return;
  __builtin_memcpy(snapshot + snapshot_bytes - sizeof count, &count, sizeof count);
}

inline void put_scalars(Tag tag, Scalar kind, char width, const void* first, unsigned long count) {
  put_tag(tag);
  put_tag(static_cast<char>(kind));
  put_tag(width);
  if (tag == scalars) put_count(count);
  put_bytes(first, count * width);
}

inline void put_text(const char* letters, unsigned long count) {
  put_tag(text);
  put_count(count);
  put_bytes(letters, count);
}

inline void put_bits(const void* words, unsigned long count) {
  put_tag(bits);
  put_count(count);
  put_bytes(words, (count + 7) / 8);
}

inline void put_pointer(const void* address, bool is_tree) {
  void* const target = const_cast<void*>(address);
  if (address == nullptr) return put_tag(nothing);
  is_tree = is_tree && __asan_region_is_poisoned(target, sizeof(TreeNode)) == nullptr;
  put_tag(is_tree ? tree_node : pointer);
  put_bytes(&address, sizeof address);
  if (is_tree) put_scalars(scalar, Scalar::integer, 4, &static_cast<TreeNode*>(target)->val, 1);
}

template <class Type>
constexpr bool is_number = (std::is_arithmetic_v<Type> || __is_enum(Type)) && sizeof(Type) <= 8;

template <class Type>
constexpr Scalar kind_of = __is_same(const Type, const bool)   ? Scalar::boolean
                           : __is_same(const Type, const char) ? Scalar::character
                           : std::is_floating_point_v<Type>    ? Scalar::real
                           : std::is_unsigned_v<Type>          ? Scalar::natural
                                                               : Scalar::integer;

template <class Type>
void put(const Type& value);

template <class Item>
void put_array(const Item* first, unsigned long count) {
  if constexpr (is_number<Item>) {
    put_scalars(scalars, kind_of<Item>, sizeof(Item), first, count);
  } else {
    put_tag(list);
    for (; count > 0 && snapshot_bytes <= max_value_bytes; --count) judge_probe_::put(*first++);
    put_tag(end);
  }
}

/// The learner's structs are given a member that calls this.
template <class... Fields>
void put_fields_(const Fields&... fields) {
  put_tag(tuple);
  (judge_probe_::put(fields), ...);
  put_tag(end);
}

/// Reaches the protected container of a stack or a queue.
template <class Adaptor>
struct Opened : Adaptor {
  static constexpr auto container = &Opened::c;
};

template <class Type>
void put(const Type& value) {
  if constexpr (is_number<Type>) {
    put_scalars(scalar, kind_of<Type>, sizeof value, &value, 1);
  } else if constexpr (__is_same(Type, std::string) || __is_same(Type, std::string_view)) {
    put_text(value.data(), value.size());
  } else if constexpr (__is_same(Type, std::vector<bool>)) {
    put_bits(value.begin()._M_p, value.size());
  } else if constexpr (std::is_array_v<Type>) {
    judge_probe_::put_array(+value, std::extent_v<Type>);
  } else if constexpr (std::is_pointer_v<Type>) {
    put_pointer((const void*)value, __is_same(const std::remove_pointer_t<Type>, const TreeNode));
  } else if constexpr (requires { value.judge_put_(); }) {
    value.judge_put_();
  } else if constexpr (requires { *value.data(), value.size(); }) {
    judge_probe_::put_array(value.data(), value.size());
  } else if constexpr (requires { value.first, value.second; }) {
    judge_probe_::put_fields_(value.first, value.second);
  } else if constexpr (requires { value.begin() != value.end(); }) {
    constexpr bool is_map = requires { typename Type::mapped_type; };
    constexpr bool is_set = requires { typename Type::key_type; };
    put_tag(is_map ? map : is_set ? set : list);
    for (const auto& item : value) {
      pieces_written += 8;  // An iterator is slow.
      if (snapshot_bytes > max_value_bytes) break;
      judge_probe_::put(item);
    }
    put_tag(end);
  } else if constexpr (requires { value.to_ullong(); }) {
    put_bits(&value, value.size());
  } else if constexpr (requires { typename Type::container_type; }) {
    judge_probe_::put(value.*Opened<Type>::container);
  } else if constexpr (requires { std::tuple_size<Type>::value; }) {
    std::apply([](const auto&... fields) { judge_probe_::put_fields_(fields...); }, value);
  } else if constexpr (requires { value.has_value(), *value; }) {
    value.has_value() ? judge_probe_::put(*value) : put_tag(nothing);
  } else {
    put_tag(unknown);
  }
}

using Writer = void (*)(const void*);

template <class Type>
void write_object(const void* object) {
  judge_probe_::put(*static_cast<const Type*>(object));
}

/// An array ends where the sanitizer's red zone begins.
template <class Item>
void write_array(const void* first) {
  const void* const zone = __asan_region_is_poisoned(const_cast<void*>(first), max_value_bytes);
  if (zone == nullptr) {
    snapshot_bytes = max_value_bytes + 1;
    return;
  }
  const unsigned long bytes = static_cast<const char*>(zone) - static_cast<const char*>(first);
  judge_probe_::put_array(static_cast<const Item*>(first), bytes / sizeof(Item));
}

/// Returns false, and leaves only a tag that says so, if the value is too large.
inline bool take_snapshot(Writer writer, const void* object) {
  snapshot_bytes = 0;
  writer(object);
  if (snapshot_bytes <= max_value_bytes) return true;
  snapshot_bytes = 0;
  put_tag(too_large);
  return false;
}

}  // namespace judge_probe_
#pragma clang attribute pop
