#pragma once

#include <fmt/core.h>

#include <map>

#include "tutor/repairs/repair.hpp"

// Writes expressions with the parentheses that they need, and no others.
namespace judge::tutor {

constexpr int tightest = 20;

inline int precedence(const std::string& operation) {
  static const std::map<std::string, int> levels{
      {"*", 12},  {"/", 12}, {"%", 12}, {"+", 11}, {"-", 11}, {"<<", 10},
      {">>", 10}, {"<", 9},  {"<=", 9}, {">", 9},  {">=", 9}, {"==", 8},
      {"!=", 8},  {"&", 7},  {"^", 6},  {"|", 5},  {"&&", 4}, {"||", 3}};
  const auto found = levels.find(operation);
  return found == levels.end() ? 1 : found->second;
}

inline bool is_binary(const Syntax& node) {
  return node.kind == "BinaryOperator" || node.kind == "CompoundAssignOperator" ||
         (node.kind == "CXXOperatorCallExpr" && node.children.size() == 3 && node.name != "[]" &&
          node.name != "()");
}

/// An expression as text, with how tightly its outermost operator binds.
struct Term {
  std::string code;
  int binding = tightest;

  std::string within(int outer) const { return binding < outer ? "(" + code + ")" : code; }
};

inline Term joined(const Term& left, const std::string& operation, const Term& right) {
  const int level = precedence(operation);
  return {fmt::format("{} {} {}", left.within(level), operation, right.within(level + 1)), level};
}

/// What an operator is mistaken for.
struct OperatorSwap {
  std::string_view from;
  std::string_view likely;
  std::string_view others;
};

constexpr OperatorSwap operator_swaps[] = {{"<", "<=", "> != >= =="},
                                           {"<=", "<", ">= == >"},
                                           {">", ">=", "< != <= =="},
                                           {">=", ">", "<= == <"},
                                           {"==", "!=", ">= <= > <"},
                                           {"!=", "==", "< >"},
                                           {"+", "-", "* |"},
                                           {"-", "+", ""},
                                           {"*", "+", "/"},
                                           {"/", "%", "*"},
                                           {"%", "/", ""},
                                           {"&&", "||", ""},
                                           {"||", "&&", ""},
                                           {"&", "|", "^"},
                                           {"|", "&", "^"},
                                           {"^", "|", "&"},
                                           {"<<", ">>", ""},
                                           {">>", "<<", ""},
                                           {"=", "+=", "|= =="},
                                           {"+=", "=", "-="},
                                           {"-=", "+=", "="},
                                           {"|=", "=", "^= &="},
                                           {"&=", "|=", "^="},
                                           {"*=", "+=", "="}};

}  // namespace judge::tutor
