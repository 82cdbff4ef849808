#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kit/signature.hpp"

// LeetCode's notation, as people paste it. Inside the judge an input is the canonical text of the
// list of arguments, such as "[[1,2],3]", and an answer is the canonical text of its value.
namespace judge::kit {

constexpr std::size_t max_input_bytes = std::size_t{4} << 20;

/// Reads the arguments of one call: in order or by name, on one line or many. Throws InputError.
std::string parse_input(std::string_view text, const Signature& signature);

/// Reads the arguments of one or more calls, one after another.
std::vector<std::string> parse_inputs(std::string_view text, const Signature& signature);

std::string parse_answer(std::string_view text, const Signature& signature);

/// "nums = [1,2], k = 3", which `parse_input` reads back.
std::string describe_input(std::string_view input, const Signature& signature);

}  // namespace judge::kit
