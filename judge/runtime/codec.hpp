#pragma once

#include <cstdlib>
#include <new>
#include <string>
#include <string_view>
#include <vector>

#include "sdk/decode.hpp"
#include "sdk/encode.hpp"

namespace judge::sdk {

/// The operations on one C++ type. Keeping them in the runner leaves a solution's compilation
/// with nothing to instantiate but the call.
struct Codec {
  std::size_t size;
  void (*construct)(void* storage, const Value& value);
  void (*encode)(const void* object, std::string& out);
  void (*destroy)(void* object);
};

template <class Type, int depth_left = 3>
Codec codec_at_depth(int depth) {
  if constexpr (depth_left > 0) {
    if (depth > 0) return codec_at_depth<std::vector<Type>, depth_left - 1>(depth - 1);
  }
  return {
      sizeof(Type),  // NOLINT(bugprone-sizeof-expression): a tree is a pointer
      [](void* storage, const Value& value) { read(value, *new (storage) Type()); },
      [](const void* object, std::string& out) { write(out, *static_cast<const Type*>(object)); },
      [](void* object) { static_cast<Type*>(object)->~Type(); }};
}

/// `type` is spelled as in a signature, such as "vector<vector<int>>".
inline Codec codec_for(std::string_view type) {
  constexpr std::string_view opener = "vector<";
  int depth = 0;
  for (; type.starts_with(opener); ++depth) {
    type = type.substr(opener.size(), type.size() - opener.size() - 1);
  }
  if (type == "int") return codec_at_depth<int>(depth);
  if (type == "string") return codec_at_depth<std::string>(depth);
  if (type == "long long") return codec_at_depth<long long, 2>(depth);
  if (type == "bool") return codec_at_depth<bool, 2>(depth);
  if (type == "char") return codec_at_depth<char, 2>(depth);
  return codec_at_depth<TreeNode*, 2>(depth);
}

/// Objects of run-time types, each in its own allocation so that the sanitizer guards it.
class Objects {
 public:
  explicit Objects(std::size_t most) {
    codecs_.reserve(most);
    pointers_.reserve(most);
  }
  Objects(const Objects&) = delete;
  Objects& operator=(const Objects&) = delete;

  ~Objects() {
    for (std::size_t index = 0; index < pointers_.size(); ++index) {
      codecs_[index].destroy(pointers_[index]);
      ::operator delete(pointers_[index]);
    }
  }

  /// The caller must construct the object.
  void* add_storage(const Codec& codec) {
    codecs_.push_back(codec);
    return pointers_.emplace_back(::operator new(codec.size));
  }

  /// For storage in which no object came to be.
  void drop_last() {
    ::operator delete(pointers_.back());
    pointers_.pop_back();
    codecs_.pop_back();
  }

  void** pointers() { return pointers_.data(); }

 private:
  std::vector<Codec> codecs_;
  std::vector<void*> pointers_;
};

}  // namespace judge::sdk
